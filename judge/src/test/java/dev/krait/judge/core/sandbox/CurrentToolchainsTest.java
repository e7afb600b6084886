package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Current releases of Go, Python and Node ask more of the sandbox than Debian's. .ci/run installs them. */
@Tag("slow")
class CurrentToolchainsTest {
    private static final String DEEP_MEMO = """
            import functools, sys
            assert sys.version_info >= (3, 14)
            sys.setrecursionlimit(10**6)
            f = functools.lru_cache(None)(lambda n: n and f(n - 1))
            print(42 + f(50000))
            """;
    private static final String POOLS = """
            import multiprocessing
            if __name__ == "__main__":
                with multiprocessing.Pool(2) as a, multiprocessing.get_context("forkserver").Pool(1) as b:
                    print(sum(a.map(abs, [20, 1]) + b.map(abs, [21])))
            """;
    private static final String MEMORY_USAGE =
            "if (parseInt(process.versions.node) >= 24 && process.memoryUsage().rss > 0) console.log('42');";

    private static Path tools() {
        String folder = System.getenv("CURRENT_TOOLCHAINS");
        Programs.requireThat(folder != null, "CURRENT_TOOLCHAINS does not name a folder with go, python3 and node");
        return Path.of(folder);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void pythonAndNodeProgramsAreAccepted(Isolation mode, @TempDir Path root) {
        Programs.require("unshare");
        Krait.requireIsolation(Isolation.NAMESPACES);
        Krait.requireIsolation(mode);
        Tree tree = new Tree(root).test("p/1", 21, 42);
        tree.write("programs/memo.py", DEEP_MEMO);
        tree.write("programs/pools.py", POOLS);
        tree.write("programs/usage.js", MEMORY_USAGE);
        ProcessBuilder command = Krait.process(
                "grade", tree.path("p"), tree.path("programs"), "--time-limit=5", "--isolation", mode, "--json=-");
        command.environment().put("PATH", tools() + ":/usr/bin:/bin");
        // With only one user mapped, runs keep the test's identity, and can reach tools in its home folder.
        command.command().addAll(0, List.of("unshare", "--map-root-user"));
        assertThat(Programs.run(command).json().get("results"))
                .hasSize(3)
                .allSatisfy(result -> assertThat(result.get("verdict").asText())
                        .as(result.toString())
                        .isEqualTo("AC"));
    }

    /** Current Go compiles each standard package that a program imports, so this one imports none. */
    @Test
    void goBuildsAndRunsAProgram() {
        Path go = Folders.real(tools().resolve("go"));
        RunSpec spec = new RunSpec(
                List.of(go.toString(), "run", "-gcflags=all=-N -l", "main.go"),
                Map.of(
                        "CGO_ENABLED",
                        "0",
                        "GO111MODULE",
                        "off",
                        "GOTOOLCHAIN",
                        "local",
                        "GOROOT",
                        go.getParent().getParent().toString()),
                List.of(Folders.real(tools().resolve(".."))),
                FileSet.of("main.go", "package main\nfunc main() { println(min(42, 43)) }\n".getBytes(UTF_8)),
                List.of(),
                Limits.of(Duration.ofMinutes(1), 2048 * Quantities.MIB, Quantities.MIB)
                        .withDisk(256 * Quantities.MIB));
        try (Sandbox sandbox = Krait.sandbox(Isolation.NAMESPACES)) {
            assertThat(sandbox.run(spec, Content.empty()).describe()).isEqualTo("exited with status 0:\n42");
        }
    }
}

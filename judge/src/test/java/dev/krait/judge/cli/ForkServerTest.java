package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a Python solution's third test on, each is a fork of one interpreter. */
@Tag("slow")
class ForkServerTest {
    private static final int TESTS = 8;

    private Tree tree;

    @BeforeEach
    void write(@TempDir Path folder) {
        Krait.requireIsolation(Isolation.NAMESPACES);
        tree = new Tree(folder);
        IntStream.rangeClosed(1, TESTS).forEach(number -> tree.test("p/" + number, number, "fine"));
    }

    private JsonNode check(String source, Object... options) {
        Stream<Object> command = Stream.of(
                "check",
                tree.path("p"),
                tree.write("a.py", source),
                "--all-tests",
                "--jobs",
                1,
                "--isolation",
                "namespaces");
        return Krait.json(Stream.concat(command, Stream.of(options)).toArray()).result();
    }

    private static List<String> verdicts(JsonNode result) {
        return result.get("tests").findValuesAsText("verdict");
    }

    /** Each test looks for what the one before it left, and then leaves all that it can. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "pass",
                "os.kill(server, signal.SIGSTOP)",
                "os.kill(server, signal.SIGKILL)",
                "os.kill(server, signal.SIGINT)",
                "os.fork() or time.sleep(20)"
            })
    void nothingPassesFromOneTestToTheNext(String parting) {
        JsonNode result = check("""
                import builtins, math, os, resource, signal, sys, time
                number = int(input())
                others = [int(name) for name in os.listdir("/proc") if name.isdigit() and int(name) not in (1, os.getpid())]
                assert len(others) == (1 if number > 2 else 0), others
                assert sorted(os.listdir(".")) == [".krait", "main.py"] and not os.listdir("/tmp") and os.path.getsize("main.py") > 99
                assert not hasattr(builtins, "left") and math.pi > 3 and "LEFT" not in os.environ and os.umask(0o77) == 0o22
                assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] > 50 and len(os.listdir("/proc/self/fd")) == 4
                assert os.getpid() < 9 and os.fstat(2).st_size == 0
                builtins.left, math.pi, os.environ["LEFT"] = 1, 0, "1"
                for name in ("left", "/tmp/left", "main.py"):
                    open(name, "w").close()
                resource.setrlimit(resource.RLIMIT_NOFILE, (50, 50))
                print("fine", flush=True)
                print("left", file=sys.stderr)
                for server in others:
                    try:
                        open(f"/proc/{server}/mem", "r+b")
                        sys.exit("the server can be changed")
                    except OSError:
                        pass
                    %s
                """.formatted(parting));
        assertThat(verdicts(result)).as(result.toString()).hasSize(TESTS).containsOnly("AC");
    }

    @Test
    void aForkBehavesAsAFreshInterpreter() {
        JsonNode result = check("""
                import atexit, os, random, sys, threading, time
                assert __name__ == "__main__" and sys.argv == ["./main.py"] and os.path.samefile(sys.path[0], ".")
                assert os.getppid() == 1 and os.getsid(0) == os.getpid() and sys._getframe().f_back is None
                assert open("/dev/stdin").read() == sys.stdin.read() != ""
                atexit.register(print, "ne")
                threading.Thread(target=lambda: (time.sleep(0.01), print("fi", end=""))).start()
                """);
        assertThat(verdicts(result)).as(result.toString()).containsOnly("AC");
        JsonNode random = check("import random\nprint(random.getrandbits(60))\n");
        assertThat(random.get("tests").findValuesAsText("message"))
                .hasSize(TESTS)
                .doesNotHaveDuplicates();
    }

    @Test
    void eachForkHasItsOwnLimitsAndMeasurement() {
        JsonNode result = check("""
                number = int(input())
                while number == 3:
                    pass
                held = b"x" * {4: 100, 5: 40}.get(number, 0) * 2**20
                print("fine")
                exit(3 if number == 7 else 0)
                """, "--time-limit", 0.3, "--memory-limit", 64);
        assertThat(verdicts(result)).containsExactly("AC", "AC", "TLE", "MLE", "AC", "AC", "RTE", "AC");
        assertThat(result.at("/tests/4/memory_kib").asLong()).isBetween(40_000L, 60_000L);
        assertThat(result.at("/tests/5/memory_kib").asLong()).isBetween(1_000L, 20_000L);
    }
}

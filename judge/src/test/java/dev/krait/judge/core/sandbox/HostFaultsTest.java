package dev.krait.judge.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Landlock on unusual hosts, each made with a tmpfs in a private mount namespace. */
@Tag("slow")
class HostFaultsTest {
    private Tree tree;

    @BeforeEach
    void start(@TempDir Path root) {
        Programs.require("unshare");
        Krait.requireIsolation(Isolation.NAMESPACES);
        Krait.requireIsolation(Isolation.LANDLOCK);
        tree = new Tree(root);
        tree.write("temporary/.keep", "");
    }

    private JsonNode checkAfter(String setup, Path source) {
        ProcessBuilder command = Krait.process(
                "check", tree.path("p"), source, "--all-tests", "--jobs=1", "--isolation=landlock", "--json=-");
        command.command()
                .addAll(
                        0,
                        List.of("unshare", "--map-root-user", "--mount", "sh", "-ec", setup + "; exec \"$@\"", "sh"));
        command.environment().put("TMPDIR", tree.path("temporary").toString());
        tree.openToAll();
        return Programs.run(command).result();
    }

    @Test
    void aFullDiskIsAJudgeErrorThatNamesItEvenIfTheProgramFreesTheSpace() {
        Programs.require("gcc");
        tree.test("p/1", "scratch-file 1", "done")
                .test("p/2", "kill-itself 0", "done")
                .test("p/3", "scratch-file 20", "done");
        JsonNode tests = checkAfter(
                        "mount -t tmpfs -o size=8m small \"$TMPDIR\"", Krait.FIXTURES.resolve("programs/ordinary.c"))
                .get("tests");
        assertThat(tests.findValuesAsText("verdict")).containsExactly("AC", "RTE", "JE");
        assertThat(tests.get(2).get("message").asText()).contains(tree.path("temporary") + " is full");
    }

    @Test
    void nodeStartsWhereOpensslsSettingsAreALink() {
        Programs.require("node");
        tree.test("p/1", 21, 42);
        JsonNode result = checkAfter(
                "mount -t tmpfs settings /etc/ssl; touch /etc/ssl/real.cnf; ln -s real.cnf /etc/ssl/openssl.cnf",
                tree.write("a.js", "console.log('42')"));
        assertThat(result.get("verdict").asText()).as(result.toString()).isEqualTo("AC");
    }
}

package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Krait in a process of its own, with a small heap or a small disk, or killed. */
@Tag("slow")
class ScarceResourcesTest {
    private static final String FLOOD =
            "#include <stdio.h>\nchar b[1000000];int main(){for(int i=0;i<1000000;i++)b[i]=i%%2?' ':'1';"
                    + "for(int i=0;i<%d;i++)fwrite(b,1,1000000,stdout);puts(\"%s\");}";

    @TempDir
    Path folder;

    private Tree tree;

    @BeforeEach
    void layOut() {
        tree = new Tree(folder);
        tree.write("tmp/.keep", "");
        tree.write("s/right.c", Tree.DOUBLER);
        tree.openToAll();
    }

    private ProcessBuilder krait(Object... arguments) {
        ProcessBuilder command = Krait.process(arguments).directory(folder.toFile());
        command.environment().put("TMPDIR", tree.path("tmp").toString());
        return command;
    }

    /** The disk is a file system that only this command sees. */
    private Outcome withSmallDisk(String size, ProcessBuilder command) {
        Programs.require("unshare");
        String mount = "mount -t tmpfs -o size=" + size + " none \"$TMPDIR\" && exec \"$@\"";
        String namespaces = System.getProperty("user.name").equals("root") ? "-m" : "-cm";
        command.command().addAll(0, List.of("unshare", namespaces, "--keep-caps", "sh", "-c", mount, "sh"));
        return Programs.run(command);
    }

    private static Map<String, String> verdicts(Outcome outcome) {
        Map<String, String> verdicts = new TreeMap<>();
        outcome.results()
                .forEach((name, result) ->
                        verdicts.put(name, result.get("verdict").asText()));
        return verdicts;
    }

    @Test
    void anOutputLargerThanTheHeapIsComparedAndExplained() {
        tree.write(
                "p/problem.yaml", "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 10, output: 100}\n");
        tree.in("p/data/secret").test("1", 1, "1 ".repeat(25_000_000) + "yes");
        tree.write("big/right.c", FLOOD.formatted(50, "yes"));
        tree.write("big/short.c", FLOOD.formatted(50, "yes no"));
        tree.write("big/wrong.c", FLOOD.formatted(50, "no"));
        ProcessBuilder command = krait("grade", "p", "big", "--json", "-", "--html", "r.html");
        command.command().add(1, "-Xmx48m");
        Outcome outcome = Programs.run(command).expect(0);
        assertThat(verdicts(outcome)).isEqualTo(Map.of("right", "AC", "short", "WA", "wrong", "WA"));
        assertThat(outcome.results().get("wrong").get("message").asText()).endsWith("expected \"yes\", got \"no\"");
        assertThat(outcome.results().get("short").get("explanation").asText()).contains("goes on with \"no\"");
    }

    @Test
    void manyWrongOutputsFitOnASmallDisk() {
        IntStream.range(0, 10).forEach(i -> tree.test("p/" + i, i, 2 * i));
        tree.write("s/flood.c", FLOOD.formatted(7, ""));
        Outcome outcome = withSmallDisk("24m", krait("grade", "p", "s", "--all-tests", "--json", "-"))
                .expect(0);
        assertThat(verdicts(outcome)).isEqualTo(Map.of("right", "AC", "flood", "WA"));
    }

    @Test
    void aFullDiskIsOneSubmissionsJudgeError() {
        tree.write(
                "p/problem.yaml", "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 10, output: 100}\n");
        tree.test("p/data/secret/1", 1, 2);
        tree.write("s/z-flood.c", FLOOD.formatted(40, ""));
        tree.zip("s/large.zip", "a.c", Tree.DOUBLER, "video.mp4", "0".repeat(30 << 20));
        // Each file takes a page of the disk, however small it is.
        tree.zip(
                "s/many.zip",
                IntStream.range(0, 8000)
                        .boxed()
                        .flatMap(i -> Stream.of(i + ".txt", "0"))
                        .toArray(String[]::new));
        Outcome outcome = withSmallDisk("24m", krait("grade", "p", "s", "--jobs", 1, "--json", "-"))
                .expect(3);
        assertThat(verdicts(outcome)).isEqualTo(Map.of("right", "AC", "z-flood", "JE", "large", "JE", "many", "JE"));
        assertThat(outcome.results().get("z-flood").get("message").asText())
                .contains(tree.path("tmp").toString());
    }

    private Optional<Path> unpackedAnswer() {
        return Folders.filesUnder(tree.path("tmp")).stream()
                .filter(file -> file.endsWith("1.ans"))
                .findFirst();
    }

    @Test
    void aLaterRunRemovesTheScratchOfAKilledOneAndNoOther() throws Exception {
        tree.zip("p.zip", "1.in", "1\n", "1.ans", "2\n");
        tree.write("sleeps.c", "#include <unistd.h>\nint main(){sleep(25);}");
        Process sleeping =
                krait("check", "p.zip", "sleeps.c", "--time-limit", 30).start();
        try {
            Programs.await(
                    "it has started a launcher",
                    () -> sleeping.children().findAny().isPresent());
            Programs.await("it has unpacked the problem", () -> unpackedAnswer().isPresent());
            Path test = unpackedAnswer().orElseThrow();
            Programs.run(krait("check", "p.zip", "s/right.c")).expect(0);
            assertThat(test).exists();
        } finally {
            sleeping.destroyForcibly().waitFor();
        }
        Programs.run(krait("check", "p.zip", "s/right.c")).expect(0);
        assertThat(tree.path("tmp").toFile().list()).containsExactly(".keep");
    }

    @Test
    void aReportToStandardOutputFollowsTheTextEvenInAFile() {
        tree.test("p/1", 1, 2);
        Programs.run(krait("grade", "p", "s", "--json", "/dev/stdout")
                        .redirectOutput(tree.path("all").toFile()))
                .expect(0);
        assertThat(tree.read("all"))
                .startsWith("Contestant")
                .contains("Isolation:", "\"format\": 1")
                .endsWith("}\n");
    }
}

package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ExportTest {
    private static final String DOUBLE =
            "#include <stdio.h>\nint main(void) { int n; scanf(\"%%d\", &n); %s; printf(\"%%d\\n\", 2 * n); }\n";

    private Tree root;

    @BeforeEach
    void layOut(@TempDir Path folder) {
        root = new Tree(folder);
    }

    /** Exports, and unpacks the zip's one folder with its modes. */
    private Tree export(Tree problem, String... said) throws IOException {
        assertThat(Krait.run("export", problem.root(), "--out", root.path("out.zip"))
                        .expect(0)
                        .out())
                .contains("Wrote")
                .contains(said);
        Tree elsewhere = root.in("elsewhere");
        try (ZipFile zip = ZipFile.builder().setPath(root.path("out.zip")).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                assertThat(entry.isUnixSymlink()).isFalse();
                Path file = elsewhere.write(
                        entry.getName(), zip.getInputStream(entry).readAllBytes());
                assertThat(file.toFile().setExecutable((entry.getUnixMode() & 0100) != 0))
                        .isTrue();
            }
        }
        return elsewhere.in(problem.root().getFileName().toString());
    }

    private List<String> results(Tree problem, String... keys) {
        JsonNode report = Krait.run("grade", problem.root(), root.path("class"), "--json", "-")
                .expect(0)
                .json();
        List<String> results = new ArrayList<>();
        report.get("results")
                .forEach(result -> results.add(
                        Stream.of(keys).map(key -> result.get(key).asText()).collect(Collectors.joining(" "))));
        return results;
    }

    @Test
    void bundlesTheSolverAndScriptsJavaAndIsTheSameEveryTime() throws Exception {
        Tree problem = root.in("p").problem("uuid: 00000000-0000-0000-0000-000000000001");
        root.script("solver/run", "read n; echo $((2 * n))");
        problem.write(
                "generators/generators.yaml",
                "solution: /../solver # outside\ndata: {secret: {data: {a: {in: '4'}}}}\n");
        problem.write("output_validator/Check.java", """
                package own;
                class Aside { public static void main(String[] a) { System.exit(1); } }
                public class Check { public static void main(String[] a) throws Exception {
                    byte[] answer = java.nio.file.Files.readAllBytes(java.nio.file.Path.of(a[1]));
                    System.exit(java.util.Arrays.equals(answer, System.in.readAllBytes()) ? 42 : 43);
                } }
                """);
        problem.write("statement/problem.en.md", "Double it.\r\n");
        problem.write(".replaced/old.in", "1");
        problem.write("statement/problem.en.md~", "litter");
        problem.write("data/secret/a.in", "4\n");
        Files.createSymbolicLink(problem.path("data/secret/a.ans"), problem.write("generators/eight", "8\n"));
        Files.createSymbolicLink(problem.path("statement/note.txt"), root.write("note", "outside\n"));

        Tree exported = export(problem, "output_validator needs Java", "Markdown", "statement/note.txt");
        assertThat(exported.contents())
                .containsEntry("statement/problem.en.md", "Double it.\n")
                .containsEntry("problem.yaml", problem.read("problem.yaml"))
                .doesNotContainKeys(".replaced/old.in", "statement/problem.en.md~");
        assertThat(exported.read("generators/generators.yaml"))
                .startsWith("solution: /generators/reference/solver # outside");
        Krait.run("generate", exported.root(), "--check").expect(0);
        root.write("class/right.c", DOUBLE.formatted(""));
        root.write("class/wrong.c", DOUBLE.formatted("n++"));
        assertThat(results(exported, "verdict")).containsExactly("AC", "WA");

        Files.setLastModifiedTime(problem.path("problem.yaml"), FileTime.fromMillis(0));
        for (int time = 0; time < 2; time++) {
            Krait.run("export", problem.root(), "--out", problem.path("again.kpp"))
                    .expect(0);
            assertThat(problem.path("again.kpp")).hasSameBinaryContentAs(root.path("out.zip"));
        }
    }

    @Test
    void aPlainFolderKeepsItsOrderAndLimits() throws IOException {
        Tree problem = root.in("p").test("sample/1", 1, 2).test("test 2", 2, 4).test("test 10", 10, 20);
        Tree exported = export(problem, "no statement");
        assertThat(exported.in("data").contents().keySet())
                .filteredOn(name -> name.endsWith(".in"))
                .containsExactlyInAnyOrder("sample/1.in", "secret/1-test_2.in", "secret/2-test_10.in");
        assertThat(exported.read("problem.yaml"))
                .contains("problem_format_version: 2025-09", "time_limit: 2\n", "memory: 256\n");
    }

    @Test
    void convertsALegacyPackage() throws IOException {
        Tree problem = root.in("p")
                .test("data/sample/1", 1, 2)
                .test("data/secret/a/1", 3, "6.4")
                .test("data/secret/b", 4, 8);
        problem.write(
                "problem.yaml",
                "author: Ada Example and Bo Example\nsource: Cup\nsource_url: https://cup.example\nkeywords: easy math\nvalidator_flags: case_sensitive\n");
        problem.write(".timelimit", "1.5");
        problem.write("problem_statement/problem.tex", "\\problemname{Twice}");
        problem.write("problem_statement/problem.sv.tex", "\\problemname{Dubbelt}");
        problem.write("data/secret/a/testdata.yaml", "output_validator_flags: float_absolute_tolerance 0.5");
        problem.write("data/secret/b.hint", "Even.\n");
        problem.write("data/secret/b.desc", "Four.\n");
        problem.write("submissions/time_limit_exceeded/slow.c", DOUBLE.formatted("for (;;)"));

        Tree exported = export(problem, "submissions.yaml");
        assertThat(exported.read("problem.yaml"))
                .contains(
                        "en: Twice",
                        "sv: Dubbelt",
                        "[Ada Example, Bo Example]",
                        "url: https://cup.example",
                        "[easy, math]")
                .contains("time_limit: 1.5", "time_resolution: 0.1", "ac_to_time_limit: 5")
                .doesNotContain("validator_flags");
        assertThat(exported.contents())
                .containsKeys("statement/problem.en.tex", "statement/problem.sv.tex")
                .containsEntry(
                        "data/secret/b.yaml",
                        "output_validator_args: [case_sensitive]\nhint: Even.\ndescription: Four.\n")
                .doesNotContainKeys("data/secret/a/testdata.yaml", "data/secret/b.hint");
        assertThat(exported.read("submissions/submissions.yaml"))
                .contains("time_limit_exceeded:", "WA", "required: [TLE]");
        root.write("class/right.c", DOUBLE.formatted(""));
        assertThat(results(exported, "verdict")).containsExactly("AC");
    }

    private Tree scored(String top, String secret, String group) {
        Tree problem = root.in("p")
                .test("data/sample/1", 1, 2)
                .test("data/secret/a/1", 2, 4)
                .test("data/secret/a/2", 3, 6)
                .test("data/secret/b/1", 4, 8);
        problem.write("problem.yaml", "type: scoring\nlimits: {time_limit: 5}");
        problem.write("data/testdata.yaml", "{" + top + "}");
        problem.write("data/sample/testdata.yaml", "{accept_score: 0, grader_flags: first_error}");
        problem.write("data/secret/testdata.yaml", "{accept_score: 30, " + secret + "}");
        problem.write("data/secret/a/testdata.yaml", "{accept_score: 20, " + group + "}");
        return problem;
    }

    /** The scores are those of a right program, and of ones that fail the sample, a/2 and b/1. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "on_reject: continue, grader_flags: ignore_sample | grader_flags: accept_if_any_accepted | grader_flags: min | 50,50,30,20",
                "on_reject: break | on_reject: continue, grader_flags: always_accept | grader_flags: sum always_accept | 70,0,50,40",
                "grader_flags: always_accept | on_reject: break | grader_flags: min | 50,0,0,20",
                "on_reject: break | on_reject: break | grader_flags: sum | 70,0,0,0"
            })
    void legacyScoresStayTheSame(String top, String secret, String group, String scores) throws IOException {
        Tree problem = scored(top, secret.contains("grader_flags") ? secret : secret + ", grader_flags: sum", group);
        for (int fails : new int[] {0, 1, 3, 4}) {
            root.write("class/fails" + fails + ".c", DOUBLE.formatted("n += n == " + fails));
        }
        assertThat(results(export(problem, "BAPCtools takes none"), "score"))
                .containsExactly(scores.split(","))
                .isEqualTo(results(problem, "score"));
    }

    @Test
    void whatCannotBeExpressedIsRefusedAndTheOldFileStays() {
        Path out = root.write("out.zip", "the old one");
        Tree problem = scored(
                "on_reject: continue, grader_flags: ignore_sample", "grader_flags: always_accept", "grader_flags: max");
        Krait.run("export", problem.root(), "--out", out).isRefusal("data/secret/a", "max has no equivalent");
        problem.write("problem.yaml", "limits: {time_limit: 5}");
        Krait.run("export", problem.root(), "--out", out).isRefusal("ignore_sample has no equivalent");

        Tree checked = root.in("q").test("data/secret/1", 1, 2);
        checked.write("problem.yaml", "validation: custom\nlimits: {time_limit: 5}");
        checked.write("output_validators/a.py", "exit(42)");
        checked.write("output_validators/b.py", "exit(42)");
        Krait.run("export", checked.root(), "--out", out).isRefusal("several output validators");
        Krait.run("export", checked.root(), "--out", root.path("out.tar")).isRefusal(".zip or .kpp");
        assertThat(out).hasContent("the old one");
    }

    @Test
    void aLegacyValidatorMayStillScoreWhatItRejects() throws IOException {
        Programs.require("python3");
        Tree problem = scored(
                "on_reject: continue, grader_flags: ignore_sample", "grader_flags: always_accept", "grader_flags: min");
        problem.write("problem.yaml", "type: scoring\nvalidation: custom score\nlimits: {time_limit: 5}");
        problem.write("output_validators/check.py", """
                import sys
                right = input() == open(sys.argv[2]).read().strip()
                print(7 * right, file=open(sys.argv[3] + "score.txt", "w"))
                sys.exit(42 if right else 43)
                """);
        root.write("class/fails3.c", DOUBLE.formatted("n += n == 3"));
        root.write("class/right.c", DOUBLE.formatted(""));
        assertThat(results(export(problem, "run by a script"), "verdict", "score"))
                .containsExactly("WA 7", "AC 14");
    }
}

package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class GenerateTest {
    private static final String HEAD = "solution: /solver\ndata:\n";

    private Tree problem;

    /** The generator prints its arguments, the validator wants a number first, and the solver doubles it. */
    @BeforeEach
    void layOut(@TempDir Path root) {
        problem = new Tree(root).in("p").problem("");
        problem.script(
                "generators/gen.py/run",
                "[ $1 = crash ] && { echo broken >&2; exit 9; }\n[ $1 = quiet ] || echo \"$@\"");
        problem.script(
                "input_validators/number/run",
                "read n rest; [ \"$n\" -le ${1:-9999999999} ] && exit 42; echo too large >&2; exit 43");
        problem.script("solver/run", "read n rest; [ $n = 13 ] && exit 5; echo $((2 * n))");
    }

    private Outcome generate(String yaml, Object... options) {
        problem.write("generators/generators.yaml", yaml);
        return Krait.run(Stream.concat(Stream.of("generate", problem.root()), Stream.of(options))
                .toArray());
    }

    private Map<String, String> inputs(Tree folder) {
        Map<String, String> inputs = new TreeMap<>(folder.contents());
        inputs.keySet().removeIf(name -> !name.endsWith(".in"));
        return inputs;
    }

    @Test
    void derivesTheSeedsOfBapcTools() {
        generate(HEAD + "  secret: {data: {r: {generate: 'gen.py {seed} 5 -10 10', count: 3}}}")
                .expect(0);
        assertThat(inputs(problem.in("data/secret")))
                .isEqualTo(Map.of(
                        "r-1.in",
                        "1913251760 5 -10 10\n",
                        "r-2.in",
                        "1887245750 5 -10 10\n",
                        "r-3.in",
                        "259458141 5 -10 10\n"));
        assertThat(problem.read("data/secret/r-3.ans")).isEqualTo(2 * 259458141 + "\n");
    }

    @Test
    void theSaltAndTheCountGoIntoTheSeed() throws Exception {
        generate("random_salt: pepper\n" + HEAD
                        + "  secret: {data: {r: {generate: 'gen.py {seed} {count}', count: [7]}}}")
                .expect(0);
        byte[] hash = MessageDigest.getInstance("SHA-512").digest("pepper:6gen.py {seed} 7".getBytes(UTF_8));
        assertThat(problem.read("data/secret/r-7.in"))
                .isEqualTo((ByteBuffer.wrap(hash).getInt(60) & Integer.MAX_VALUE) + " 7\n");
    }

    @Test
    void numbersListsCopiesFilesAndWritesGroupSettings() {
        problem.write("generators/manual/a.in", "\ufeff4\r\n");
        generate(HEAD + """
                  sample:
                    data:
                      - '': {in: 1, ans: 2}
                  secret:
                    data:
                      - small:
                          test_group.yaml: {input_validator_args: ['9']}
                          include: []
                          data:
                            - copied: {copy: manual/a}
                            - many: {generate: 'gen.py {count}', count: 2..=9}
                      - large:
                          data: {b: gen.py 100 "x  y"}
                """).expect(0);
        assertThat(inputs(problem.in("data")))
                .hasSize(11)
                .containsEntry("sample/01.in", "1\n")
                .containsEntry("secret/1-small/02-copied.in", "4\n")
                .containsEntry("secret/1-small/10-many-9.in", "9\n")
                .containsEntry("secret/2-large/b.in", "100 x  y\n");
        assertThat(problem.read("data/secret/1-small/test_group.yaml")).contains("input_validator_args", "'9'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b: gen.py crash | exited with status 9",
                "b: {in: '13'} | the reference solver",
                "b: {in: '4', ans: '9'} | does not match the given answer",
                "b: {in: '10', yaml: {input_validator_args: ['9']}} | too large",
                "b: absent.py 1 | absent.py, which does not exist",
                "b: {copy: absent} | absent.in",
                "../b: gen.py 1 | not a usable name",
                "b: {generate: gen.py 1, data: {}} | is for a group",
                "b: {generate: gen.py 1, count: [2, 2]} | each of them once",
                "b: gen.py \"1 | quote that is not closed",
                "b: {generate: gen.py quiet} | prints nothing",
                "b: {generate: gen.py crash, retries: 2} | at try 2",
                "b: {ans: '1'} | gives no input",
                "b: {in: '1', solution: null} | needs its .ans",
                "b: {in: '1', in.download: {link: ans}} | link must be in,",
                "b: {copy: ../../outside} | in the package",
                "b: {generate: gen.py 1, count: 999999} | count must be"
            })
    void aFailedRunSaysWhyAndLeavesTheOldDataWhole(String entry, String message) {
        generate(HEAD + "  secret: {data: {a: gen.py 1}}").expect(0);
        problem.write("generators/generators.yaml", HEAD + "  secret: {data: {a: gen.py 2, " + entry + "}}");
        Map<String, String> before = problem.contents();
        Krait.run("generate", problem.root()).isRefusal("generators.yaml:3", message);
        assertThat(problem.contents()).isEqualTo(before);
    }

    @Test
    void checkWritesNothingAndRebuildingLosesNothing() {
        String yaml = HEAD + "  secret: {data: {a: gen.py 1}}";
        generate(yaml).expect(0);
        generate(yaml, "--check").expect(0);
        problem.write("data/secret/a.ans", "3\n");
        problem.write("data/secret/own.in", "typed by hand");
        problem.write("data/secret/.gitignore", "hidden");
        problem.write("data/sample/1.in", "not in the file");
        Map<String, String> before = problem.contents();
        assertThat(generate(yaml, "--check").expect(1).out())
                .contains("differs: data/secret/a.ans", "not generated: data/secret/own.in");
        assertThat(problem.contents()).isEqualTo(before);
        generate(yaml).expect(0);
        assertThat(problem.in("data").contents())
                .containsEntry("secret/a.ans", "2\n")
                .containsKeys("secret/.gitignore", "sample/1.in")
                .doesNotContainKey("secret/own.in");
        assertThat(problem.in(".replaced").contents().values()).containsExactly("typed by hand");
    }

    @Test
    void dataThatAKilledRunMovedAwayIsBackBeforeAnythingIsGenerated() throws IOException {
        generate(HEAD + "  secret: {data: {a: gen.py 1}}").expect(0);
        problem.write("data/secret/a.png", "picture");
        Files.move(problem.path("data"), problem.path(".krait-old-data"));
        generate(HEAD + "  secret: {data: {a: {copy: ../data/secret/a}, b: gen.py 2}}")
                .expect(0);
        assertThat(problem.in("data/secret").contents()).containsOnlyKeys("a.in", "a.ans", "a.png", "b.in", "b.ans");
    }

    @Test
    void aMissingSolverIsNamed() {
        generate("solution: /../../reference/gone\ndata: {secret: {data: {a: gen.py 1}}}")
                .isRefusal("reference/gone", "is missing");
    }

    @Test
    void randomTestsDependOnTheSeedAloneAndAreDistinct() {
        problem.script("generators/digit/run", "echo $(($1 % 40 + 20))");
        String yaml =
                HEAD + "  secret: {data: {few: {data: {a: 'digit {seed}'}}, other: {data: {b: 'gen.py {seed} b'}}}}";
        Tree out = new Tree(problem.root().getParent());
        String report = generate(yaml, "--random", 30, "--out", out.path("first"), "--group", "secret/few", "--jobs", 1)
                .expect(0)
                .out();
        String seed = report.lines().findFirst().orElseThrow().replace("Seed: ", "");
        generate(yaml, "--random", 30, "--out", out.path("second"), "--group", "secret/few", "--seed", seed)
                .expect(0);
        assertThat(out.in("second").contents())
                .hasSize(60)
                .isEqualTo(out.in("first").contents());
        assertThat(inputs(out.in("first")).values()).doesNotHaveDuplicates();
        inputs(out.in("first"))
                .forEach((name, input) -> assertThat(out.read("first/" + name.replace(".in", ".ans")))
                        .isEqualTo(2 * Integer.parseInt(input.strip()) + "\n"));
        assertThat(problem.path("data")).doesNotExist();
        generate(yaml, "--random", 41, "--out", out.path("third"), "--group", "secret/few")
                .isRefusal("only 40 distinct inputs");
        generate(yaml, "--random", 1, "--out", out.path("third"), "--group", "secret/none")
                .isRefusal("secret/few, secret/other");
        assertThat(out.path("third")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Count.java | public class Count { static int calls; public static void main(String[] a) { try { System.out.println(++calls); System.exit(0); } catch (Throwable t) { System.out.println(9); } } }",
                "Raw.java | class Raw { public static void main(String[] a) throws Exception { new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {49, 10}); } }",
                "Late.java | class Late { public static void main(String[] a) { new Thread(() -> System.out.println(1)).start(); } }",
                "Writes.java | class Writes { public static void main(String[] a) throws Exception { try (var w = new java.io.PrintWriter(\"testcase.in\")) { w.println(1); } } }",
                "count.c | int puts(const char *); int calls; int main() { puts(calls++ ? \"2\" : \"1\"); }",
                "marks.c | int mkdir(const char *, int), puts(const char *); int main() { puts(mkdir(\"../tmp/mark\", 448) ? \"2\" : \"1\"); }",
                "count.py | import math; math.calls = getattr(math, 'calls', 0) + 1; print(math.calls)",
                "late.py | import threading; threading.Timer(0.01, lambda: print(1)).start()",
                "writes.py | print(9); print(1, file=open('testcase.in', 'w'))"
            })
    void aGeneratorThatIsCalledAgainBehavesAsAFreshOneWould(String name, String source) {
        Programs.require("python3");
        problem.write("generators/" + name, source);
        generate(HEAD + "  secret: {data: {a: {generate: '" + name + " {count}', count: 3}}}", "--jobs", 1)
                .expect(0);
        assertThat(inputs(problem.in("data")).values()).containsExactly("1\n", "1\n", "1\n");
    }
}

package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What BAPCtools' generators.yaml offers beyond commands and counts. */
@Tag("slow")
class GeneratorsYamlTest {
    private Tree problem;

    /** The generator prints each argument in brackets, and the solver counts the bytes of its input. */
    @BeforeEach
    void layOut(@TempDir Path root) {
        problem = new Tree(root).in("p").problem("");
        problem.script("generators/echo/run", "printf '[%s]' \"$@\"; echo");
        problem.script("input_validators/any/run", "[ \"$1\" = strict ] && exit 43; exit 42");
        problem.script("solver/run", "echo $(wc -c)");
    }

    private Outcome generate(String yaml, Object... options) {
        problem.write("generators/generators.yaml", "solution: /solver\n" + yaml);
        return Krait.run(Stream.concat(Stream.of("generate", problem.root()), Stream.of(options))
                .toArray());
    }

    private Map<String, String> data() {
        return problem.in("data").contents();
    }

    @Test
    void splitsCommandsAsAShellDoesAndWarnsOfWhatItDoesNotActOn() {
        problem.write("generators/manual/old.in", "copied\n");
        Outcome outcome = generate("""
                visualizer: /draw
                version: 2025-12
                data:
                  sample:
                    data:
                      shown: {in.statement: s, in.download: {link: in.statement}}
                      linked: {in: four, ans.download: {link: ans}, hint: Count., desc: Short.}
                  secret:
                    colour: red
                    data:
                      words: |
                        echo a\\ b "c\\d\\"" '\\' "" #e
                          {count} {name}
                      brief: manual/old.in
                      matched: {in: "ab\\ncd", cuont: 2, match: {in: ['^(?P<x_y>c)d$', 'b.c', 'd\\Z'], ans: '^6$'}}
                """).expect(0);
        assertThat(data())
                .containsEntry("secret/words.in", "[a b][c\\d\"][\\][][#e][{count}][testcase]\n")
                .containsEntry("secret/brief.in", "copied\n")
                .containsEntry("sample/shown.in.download", "s\n")
                .containsEntry("sample/linked.ans.download", "5\n")
                .containsEntry("sample/linked.hint", "Count.\n")
                .doesNotContainKeys("sample/shown.in", "sample/shown.ans");
        assertThat(outcome.err())
                .contains(
                        "visualizer is not run", "colour is not a known key", "cuont is not a known key", "has {count}")
                .containsOnlyOnce("has no match")
                .contains("secret/matched.in has no match for d");
    }

    @Test
    void includesAreMadeOnceAndValidatedWhereTheyLand() {
        problem.script("generators/noise/run", "od -An -N8 -tx8 /dev/urandom");
        String yaml = """
                data:
                  invalid_input: {test_group.yaml: {input_validator_args: [strict]}, data: [c: {in: x}]}
                  invalid_output: {data: [b: {in: x, ans: y, out: z}]}
                  secret:
                    data:
                      - small: {data: [a: noise], include: [first]}
                      - large: {include: [small, sample], test_group.yaml: {input_validator_args: [%s]}}
                  sample: {data: [first: echo 1]}
                """;
        generate(yaml.formatted("lax")).expect(0);
        assertThat(data().keySet().stream().filter(name -> name.endsWith(".in")))
                .containsExactlyInAnyOrder(
                        "sample/1-first.in",
                        "secret/1-small/1-first.in",
                        "secret/1-small/2-a.in",
                        "secret/2-large/1-first.in",
                        "secret/2-large/2-a.in",
                        "invalid_output/3-b.in",
                        "invalid_input/4-c.in");
        assertThat(problem.read("data/secret/2-large/2-a.in")).isEqualTo(problem.read("data/secret/1-small/2-a.in"));
        generate(yaml.formatted("strict")).isRefusal("secret/2-large/1-first", "not valid");
    }

    @Test
    void anInteractiveProblemGetsEmptyAnswersAndItsSamplesATranscript() {
        problem.problem("type: interactive");
        problem.script("output_validator/run", "cat $1; read reply; [ $reply = 8 ] && exit 42; exit 43");
        problem.script("solver/run", "read n; echo $((2 * n))");
        String yaml = "data: {sample: {data: {a: {in: '%d'}}}, secret: {data: {b: {in: '5'}}}}";
        generate(yaml.formatted(4)).expect(0);
        assertThat(data())
                .isEqualTo(Map.of(
                        "sample/a.in",
                        "4\n",
                        "sample/a.ans",
                        "",
                        "sample/a.interaction",
                        "<4\n>8\n",
                        "secret/b.in",
                        "5\n",
                        "secret/b.ans",
                        ""));
        generate(yaml.formatted(3)).isRefusal("sample/a", "is not accepted");
    }

    @Test
    void scriptsFindTheCompilersThatTheFormatPromises() {
        Programs.require("python3", "gcc", "g++");
        problem.script(
                "generators/tools/run", "for tool in java javac python3 cc c++; do command -v $tool || exit 1; done");
        generate("data: {secret: {data: {a: tools}}}").expect(0);
        assertThat(problem.read("data/secret/a.in"))
                .hasLineCount(5)
                .startsWith(Path.of(System.getProperty("java.home")).toString());
    }

    @Test
    void aGeneratorThatFailsGetsTheNextSeed() {
        problem.script("generators/fussy/run", "[ $(($1 % 4)) = 3 ] && echo $1");
        Tree out = new Tree(problem.root().resolveSibling("out"));
        String yaml = "retries: 4\ndata: {secret: {data: {a: {generate: 'fussy {seed}', count: 4}}}}";
        generate(yaml).expect(0);
        generate(yaml, "--random", 4, "--out", out.root()).expect(0);
        assertThat(Stream.of(data(), out.contents())
                        .flatMap(files -> files.entrySet().stream())
                        .filter(file -> file.getKey().endsWith(".in")))
                .hasSize(8)
                .allMatch(file -> Long.parseLong(file.getValue().strip()) % 4 == 3);
    }

    @Test
    void generatorsFindTheirPartsAndLearnWhereTheyRun() {
        Programs.require("python3");
        Programs.require("gcc");
        problem.write("generators/lone.py", "import sys, shared as s\nprint(s.WORD)");
        problem.write("generators/shared.py", "from deeper import WORD");
        problem.write("generators/deeper.py", "WORD = 'imported'");
        problem.write("generators/start.py", "print(open('word.txt').read())");
        problem.write("generators/lists/word.txt", "listed");
        problem.write("generators/generator/validation.h", "#include <stdio.h>");
        problem.write(
                "generators/generator/v.c", "#include \"validation.h\"\nint main(int n, char **a) { puts(a[0]); }");
        generate("""
                generators: {named: [start.py, lists/word.txt]}
                data: {secret: {data: {a: lone.py, b: named, c: generator}}}
                """).expect(0);
        assertThat(data()).containsEntry("secret/a.in", "imported\n").containsEntry("secret/b.in", "listed\n");
        assertThat(problem.read("data/secret/c.in")).contains("/generator/");
    }

    @Test
    void picturesLastAsLongAsTheirTestsAndSettingsKeepTheirLayout() {
        String yaml =
                "data: {secret: {test_group.yaml: {args: [x], full_feedback: true}, data: {a: echo 1, b: echo %d}}}";
        generate(yaml.formatted(2)).expect(0);
        String settings = "full_feedback: true # why not\nargs:\n- 'x'\n";
        problem.write("data/secret/test_group.yaml", settings);
        problem.write("data/secret/a.svg", "of a");
        problem.write("data/secret/b.svg", "of b");
        generate(yaml.formatted(2), "--check").expect(0);
        generate(yaml.formatted(3)).expect(0);
        assertThat(data())
                .containsEntry("secret/test_group.yaml", settings)
                .containsKey("secret/a.svg")
                .doesNotContainKey("secret/b.svg");
    }

    @Test
    void theFormOf2022NumbersEachListAndKeepsUnlistedTests() {
        problem.write("problem.yaml", "name: Old");
        problem.write("data/sample/1.in", "unlisted\n");
        problem.write("data/secret/2-own.in", "own\n");
        Outcome outcome = generate("""
                gitignore_generated: false
                data:
                  sample: {type: directory, data: [s: echo 0]}
                  secret:
                    type: directory
                    testdata.yaml: {input_validator_flags: lax}
                    data:
                      - a: {input: echo 1}
                      - own:
                      - more: {type: directory, include: [secret/1-a]}
                """).expect(0);
        assertThat(data())
                .containsEntry("sample/1.in", "unlisted\n")
                .containsEntry("sample/1-s.in", "[0]\n")
                .containsEntry("secret/2-own.ans", "4\n")
                .containsEntry("secret/3-more/1-a.in", "[1]\n")
                .containsKeys("secret/1-a.in", "secret/testdata.yaml");
        assertThat(outcome.err())
                .contains("does not list 1 file, from data/sample/1.in on")
                .hasLineCount(1);
    }
}

package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class StaticValidatorTest {
    /** Rejects a source that has the word which it is given. It imports a module, for a submission to shadow. */
    private static final String VALIDATOR = """
            import shlex, sys
            language, entry, feedback, word = sys.argv[1:]
            open(feedback + "teammessage.txt", "w").write(f"{language} {entry}")
            sys.exit(43 if word in open(entry).read() else 42)
            """;

    private Tree tree;
    private Tree problem;

    @BeforeEach
    void submissions(@TempDir Path folder) {
        tree = new Tree(folder);
        problem = tree.in("p");
        tree.write("class/adds.py", "n = int(input())\nprint(n + n if n < 3 else 0)");
        tree.write("class/multiplies.py", "print(2 * int(input()))");
    }

    private List<String> grade(String... options) {
        Object[] arguments = Stream.concat(Stream.of("grade", problem.root(), tree.path("class")), Stream.of(options))
                .toArray();
        return Krait.json(arguments).results().values().stream()
                .map(result -> result.get("verdict").asText() + " "
                        + result.get("score").asInt())
                .toList();
    }

    @Test
    void rejectedSourcesFailAPassFailProblemThoughTheyShadowTheValidatorsImports() {
        problem.problem("").test("data/secret/1", 1, 2);
        problem.write(
                "data/secret/test_group.yaml", "static_validation_score: pass-fail\nstatic_validator_args: ['*']");
        problem.write("static_validator/v.py", VALIDATOR);
        problem.script("static_validator/run", "exec python3 \"$(dirname \"$0\")/v.py\" \"$@\"");
        tree.write("class/shadows/main.py", "import sys\nif len(sys.argv) > 1: import shlex\nprint(2 * int(input()))");
        tree.write("class/shadows/shlex.py", "raise SystemExit(42)");

        assertThat(grade()).containsExactly("AC 100", "WA 0", "WA 0");
        assertThat(grade("--score", "per-test")).containsExactly("AC 100", "WA 0", "WA 0");
        assertThat(Krait.run("check", problem.root(), tree.path("class/multiplies.py"))
                        .out())
                .contains(
                        "secret/static validation: the static validator rejected the sources", "python3 multiplies.py");
    }

    @Test
    void itsPointsComeOutOfTheGroupsAndAGroupNeedsNoOtherTest() {
        problem.problem("type: scoring").test("data/secret/a/1", 1, 2).test("data/secret/a/2", 5, 10);
        problem.write(
                "data/secret/a/test_group.yaml",
                "{max_score: 70, score_aggregation: sum, static_validation_score: 10, static_validator_args: ['*']}");
        problem.write(
                "data/secret/b/test_group.yaml",
                "{max_score: 30, static_validation_score: pass-fail, static_validator_args: [if]}");
        problem.write("static_validator/v.py", VALIDATOR);

        assertThat(grade()).containsExactly("WA " + (10 + 30), "WA " + (60 + 30));
    }
}

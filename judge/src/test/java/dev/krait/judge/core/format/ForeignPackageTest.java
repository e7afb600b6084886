package dev.krait.judge.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Validation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignPackageTest extends Reading {
    @Test
    void aCmsPackageGivesItsTestsAndLimitsAndNamesWhatIsIgnored() {
        tree.write(
                "task.yaml", "name: sum\ntime_limit: 0.5\nmemory_limit: 64\ninfile: input.txt\nscore_type: GroupMin");
        write("input/input0.txt, output/output0.txt, att/input1.txt, att/output1.txt, gen/GEN");

        Problem problem = problem();

        assertThat(tests(problem)).singleElement().asString().endsWith(": input/input0.txt > output/output0.txt");
        assertThat(problem.limits().time()).isEqualTo(Duration.ofMillis(500));
        assertThat(problem.limits().memory()).isEqualTo(64L << 20);
        assertThat(problem.validation().comparisonFor(problem.tests().get(0)).caseSensitive())
                .isTrue();
        assertThat(warnings.get(0))
                .contains("task.yaml", "CMS", "ignored: subtasks and points, infile, score_type, gen/GEN");
    }

    @Test
    void aSio2PackageCountsInMillisecondsAndKibibytes() {
        tree.write("config.yml", "title: Sum\ntime_limit: 1500\nmemory_limit: 65536\nscores: {1: 100}");
        write("in/sum1a.in, out/sum1a.out, prog/sum.cpp");

        Problem problem = problem();

        assertThat(problem.limits().time()).isEqualTo(Duration.ofMillis(1500));
        assertThat(problem.limits().memory()).isEqualTo(64L << 20);
        assertThat(warnings.get(0)).contains("SIO2", "scores");
    }

    @Test
    void aDmojPackageHasItsTestsInAnArchiveAndIsOneProblem() {
        tree.write(
                "init.yml",
                "archive: sum.zip\nchecker: standard\ntest_cases: [{in: sum.1.in, out: sum.1.out, points: 5}]");
        tree.zip("sum.zip", "sum.1.in", "1 2", "sum.1.out", "3");

        assertThat(problems(tree.root())).flatMap(Reading::tests).containsExactly("sum.1: 1 2 > 3");
        assertThat(warnings.get(0)).contains("DMOJ", "subtasks");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "task.yaml | n_input: 1 | check/checker.cpp | a checker (check/checker.cpp)",
                "task.yaml | n_input: 1 | cor/manager.cpp | an interactor (cor/manager.cpp)",
                "config.yml | title: Sum | prog/sumchk.cpp | a checker (prog/sumchk.cpp)",
                "config.yml | title: Sum | prog/sumsoc.cpp | an interactor (prog/sumsoc.cpp)",
                "init.yml | test_cases: [{batched: [{checker: c.py}]}] | c.py | a checker (checker: c.py)",
                "init.yml | {test_cases: [], interactive: {files: i.cpp}} | i.cpp | an interactor (interactive: a program)"
            })
    void aCheckerOrInteractorIsRefusedUnlessAnOptionSuppliesOne(
            String file, String settings, String program, String message) {
        tree.write(file, settings);
        write("in/1.in, out/1.out, " + program);
        Optional<Path> supplied = Optional.of(tree.path(program));
        Optional<Validation> validation = message.startsWith("a checker")
                ? Validation.ofTestlib(supplied, Optional.empty())
                : Validation.ofTestlib(Optional.empty(), supplied);
        Overrides option =
                new Overrides(Optional.empty(), Map.of(), Optional.empty(), validation, ComparisonChoice.NONE, false);

        assertThatThrownBy(this::problem).hasMessageContaining(message);
        assertThat(new ProblemReader(scratch, warnings::add)
                        .read(new ProblemFinder.Location("p", tree.root(), false), option)
                        .tests())
                .hasSize(1);
    }

    @Test
    void anotherProgramsFileOfTheSameNameIsNoPackage() {
        tree.write("config.yml", "theme: dark");
        tree.write("problem.xml", "<note/>");
        write("in/1.in, out/1.out");

        assertThat(problem().tests()).hasSize(1);
        assertThat(warnings).noneMatch(warning -> warning.contains("package"));
    }
}

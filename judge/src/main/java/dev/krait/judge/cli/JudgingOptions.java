package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.tools.grading.GradeTool;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code grade} and {@code check} share. */
final class JudgingOptions {
    static final String PER_TEST = "per-test";

    @Mixin
    SolutionOptions solution = new SolutionOptions();

    @Option(
            names = "--all-tests",
            order = 40,
            description = "Run even the tests that can no longer change the score or verdict.")
    boolean allTests;

    @Option(
            names = "--score",
            paramLabel = PER_TEST,
            order = 41,
            description = "Equal points for each test, on a problem with no scores of its own.")
    @Nullable
    String score;

    void check() {
        solution.check();
        checkScore(score);
    }

    GradeTool tool(Judge judge) {
        return new GradeTool(
                judge,
                solution.overrides(judge, score != null),
                new Grader.Options(allTests, Optional.ofNullable(solution.build.form)),
                solution.build.libraries);
    }

    static void checkScore(@Nullable String score) {
        if (score != null && !score.equals(PER_TEST)) {
            throw new InputException("--score takes " + PER_TEST + ", not \"" + score + "\"");
        }
    }
}

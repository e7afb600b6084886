package dev.krait.judge.cli;

import dev.krait.judge.files.InputException;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code grade} and {@code check} share. */
final class JudgingOptions {
    private static final String PER_TEST = "per-test";

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    ValidatorOptions validators = new ValidatorOptions();

    @Mixin
    LibraryOptions libraries = new LibraryOptions();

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

    @Option(
            names = "--form",
            paramLabel = "FORM",
            order = 42,
            description = "class or program, in place of what the source suggests.")
    @Nullable
    Form form;

    void check() {
        limits.check();
        if (score != null && !score.equals(PER_TEST)) {
            throw new InputException("--score takes " + PER_TEST + ", not \"" + score + "\"");
        }
    }

    Problem read(Workbench workbench, ProblemFinder.Location location) {
        Problem problem = workbench.reader().read(location, validators.validation());
        return limits.apply(score == null ? problem : problem.scoredPerTest());
    }

    Grader.Options grading() {
        return new Grader.Options(allTests, Optional.ofNullable(form));
    }
}

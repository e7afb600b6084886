package dev.krait.judge.core.grade;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.format.Expectation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Derives the time limit of a package that states none from its example submissions, as the format sets down. */
public final class TimeLimits {
    /** How long an example may run while the limit is unknown. */
    public static final Duration MEASURING = Duration.ofSeconds(60);

    private TimeLimits() {}

    /** The problem with a stated limit. One with no usable example gets the default. */
    public static Problem settle(Problem problem, Grader grader, Consumer<String> warnings) {
        if (problem.timing().stated()) {
            return problem;
        }
        List<Example> examples = ExampleReader.read(problem, ignored -> {}).stream()
                .filter(example -> !problem.groups().isEmpty()
                        && example.expectations().stream().anyMatch(Expectation::isLowerBound))
                .toList();
        List<Result> results = run(examples, problem.withTimeLimit(MEASURING), grader, true);
        results.stream()
                .filter(result -> result.verdict() == Verdict.JE || result.verdict() == Verdict.CE)
                .forEach(result -> warnings.accept(result.submission().source().place()
                        + ": has no say in the time limit, as it gets " + result.verdict()));
        Optional<Duration> slowest = IntStream.range(0, examples.size())
                .boxed()
                .flatMap(i ->
                        slowestThatMustPass(examples.get(i), results.get(i))
                                .map(test -> withoutFactor(results.get(i), test))
                                .stream())
                .max(Comparator.naturalOrder());
        Duration limit =
                slowest.map(problem.timing()::limitFor).orElse(problem.limits().time());
        warnings.accept(problem.folder() + ": states no time limit; using " + Quantities.time(limit)
                + slowest.map(time -> ", derived from its slowest example, which took " + Quantities.time(time))
                        .orElse(""));
        return problem.withTimeLimit(limit);
    }

    /** The time that a test took, divided by the factor of the submission's language. */
    private static Duration withoutFactor(Result result, TestResult test) {
        double factor = result.problem()
                .limits()
                .timeFactors()
                .getOrDefault(result.language().orElse(""), 1.0);
        return Quantities.ofSeconds(Quantities.seconds(test.usage().cpu()) / factor);
    }

    public static List<Result> run(List<Example> examples, Problem problem, Grader grader, boolean allTests) {
        List<Submission> submissions = examples.stream()
                .map(example -> new Submission(example.name(), problem, Source.of(example)))
                .toList();
        return grader.grade(submissions, new Grader.Options(allTests, Optional.empty()));
    }

    /** The slowest run to which the limit must leave a margin. */
    public static Optional<TestResult> slowestThatMustPass(Example example, Result result) {
        return result.tests().stream()
                .filter(test -> test.verdict() != Verdict.TLE && test.verdict() != Verdict.JE)
                .filter(test -> example.expectations().stream()
                        .anyMatch(rule ->
                                rule.isLowerBound() && rule.covers(test.test().name())))
                .max(Comparator.comparing(test -> test.usage().cpu()));
    }
}

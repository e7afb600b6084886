package dev.krait.judge.tools.author;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.format.Expectation;
import dev.krait.judge.core.format.JudgingKeys;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.TimeLimits;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.score.CustomGrader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs the example submissions on every test, and checks their expectations and the time limit's margins. */
record ExampleCheck(Judge judge, Findings findings) {
    /** The runs get the limit with its margin, so that one run shows both the verdict and the margin. */
    Verification run(Problem read) {
        read.definition().ifPresent(file -> findings.guard(() -> JudgingKeys.checkLanguages(file, judge.languages())));
        List<Example> examples = ExampleReader.read(read, findings::warning).stream()
                .filter(example -> isJudgeable(example, read))
                .toList();
        if (examples.stream().noneMatch(Example::isAccepted)) {
            read.definition()
                    .ifPresentOrElse(
                            definition -> findings.warning(definition.file()
                                    + ": has no solution that runs here, so the answers are not checked"),
                            () -> findings.error(
                                    read.folder().resolve("submissions/accepted") + ": holds no submission"));
        }
        for (Example example : examples) {
            Source source = judge.builder().withChoice(Source.of(example), read);
            if (!source.rivals().isEmpty()) {
                findings.warning(example.path() + ": holds several programs; only "
                        + source.entry().orElseThrow() + " is judged");
            }
        }
        Problem problem =
                TimeLimits.settle(CustomGrader.withMaxScore(read, judge.builder()), judge.grader(), ignored -> {});
        Duration extended = times(problem.limits().time(), problem.timing().exceededMargin());
        List<Result> results = grade(examples, problem.withTimeLimit(extended));
        if (problem.scoring().partial()
                && results.stream()
                        .flatMap(result -> result.tests().stream())
                        .anyMatch(ExampleCheck::hasIgnoredScore)) {
            findings.warning(problem.folder() + ": the output validator writes a score for an output that it rejects; "
                    + "the score is ignored here, but other judges may give a judge error");
        }
        List<Verification.Judged> judged = new ArrayList<>();
        List<Duration> slowest = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            Duration limit = problem.limits().timeFor(results.get(i).language().orElse(""));
            Result result = underLimit(results.get(i), limit);
            boolean asExpected = ExpectationCheck.isMet(example, result, findings);
            judged.add(new Verification.Judged(example, result, asExpected));
            TimeLimits.slowestThatMustPass(example, result).ifPresent(test -> {
                slowest.add(test.usage().cpu());
                // A derived limit has its margin by construction, and a second measurement could only add noise.
                if (read.timing().stated()) {
                    checkLowerMargin(problem, limit, example, test);
                }
            });
            if (asExpected) {
                checkUpperMargin(problem, limit, example, results.get(i));
            }
        }
        return new Verification(
                problem.name(),
                findings,
                Optional.of(problem),
                judged,
                slowest.stream().max(Comparator.naturalOrder()));
    }

    private static boolean hasIgnoredScore(TestResult test) {
        return test.verdict() == Verdict.WA
                && test.evidence().feedback().keySet().stream()
                        .anyMatch(name -> name.matches("score(_multiplier)?\\.txt"));
    }

    /** An example that only has to time out is stopped at its first TLE. */
    private List<Result> grade(List<Example> examples, Problem problem) {
        List<Example> slow = examples.stream()
                .filter(example -> example.expectations().stream()
                        .anyMatch(rule -> rule.overall().equals(Set.of(Verdict.TLE))))
                .toList();
        Map<String, Result> results = new HashMap<>();
        TimeLimits.run(slow, problem, judge.grader(), false).stream()
                .filter(result -> result.verdict() == Verdict.TLE)
                .forEach(result -> results.put(result.submission().contestant().name(), result));
        List<Example> others = examples.stream()
                .filter(example -> !results.containsKey(example.name()))
                .toList();
        TimeLimits.run(others, problem, judge.grader(), true)
                .forEach(result -> results.put(result.submission().contestant().name(), result));
        return examples.stream()
                .map(example -> requireNonNull(results.get(example.name())))
                .toList();
    }

    private boolean isJudgeable(Example example, Problem problem) {
        Source source = Source.of(example);
        boolean outputs =
                problem.type() == ProblemType.SUBMIT_ANSWER && !judge.builder().isProgram(source);
        Optional<String> lack = outputs ? Optional.empty() : judge.builder().lackOfLanguage(source);
        if (lack.isPresent()) {
            findings.warning(example.path() + ": left out: " + lack.get());
        } else if (example.expectations().isEmpty()) {
            findings.warning(example.path()
                    + ": nothing is expected of it; use a folder such as wrong_answer, or submissions.yaml");
        }
        return lack.isEmpty();
    }

    private static Duration times(Duration time, double factor) {
        return Quantities.ofSeconds(Quantities.seconds(time) * factor);
    }

    private Result underLimit(Result result, Duration limit) {
        List<TestResult> tests = result.tests().stream()
                .map(test -> test.verdict() != Verdict.JE && test.usage().cpu().compareTo(limit) > 0
                        ? test.timedOut(limit)
                        : test)
                .toList();
        return tests.isEmpty()
                ? result
                : Result.of(
                        result.submission(),
                        result.language(),
                        result.form(),
                        tests,
                        CustomGrader.of(result.problem(), judge.builder()));
    }

    /** The legacy format uses its margins to derive a limit, and does not apply them to a stated one. */
    private void lacksMargin(Problem problem, String message) {
        if (problem.version() == Version.LEGACY) {
            findings.warning(message);
        } else {
            findings.error(message);
        }
    }

    private void checkLowerMargin(Problem problem, Duration limit, Example example, TestResult slowest) {
        double margin = problem.timing().acceptedMargin();
        if (times(slowest.usage().cpu(), margin).compareTo(limit) > 0) {
            lacksMargin(
                    problem,
                    example.path() + ": takes "
                            + Quantities.time(slowest.usage().cpu()) + " on "
                            + slowest.test().name() + ", so the time limit of "
                            + Quantities.time(limit) + " lacks its margin of "
                            + Quantities.number(margin, 3)
                            + " times that");
        }
    }

    private void checkUpperMargin(Problem problem, Duration limit, Example example, Result extended) {
        for (Expectation rule : example.expectations()) {
            List<TestResult> tests = extended.tests().stream()
                    .filter(test -> rule.covers(test.test().name()))
                    .toList();
            if (rule.isUpperBound() && tests.stream().noneMatch(test -> test.verdict() == Verdict.TLE)) {
                Duration most = tests.stream()
                        .map(test -> test.usage().cpu())
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                lacksMargin(
                        problem,
                        example.path() + ": takes at most " + Quantities.time(most)
                                + ", and so exceeds the time limit of "
                                + Quantities.time(limit) + " by less than the margin of "
                                + Quantities.number(problem.timing().exceededMargin(), 3) + " times");
            }
        }
    }
}

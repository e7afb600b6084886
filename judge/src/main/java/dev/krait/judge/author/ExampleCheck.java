package dev.krait.judge.author;

import dev.krait.judge.files.Quantities;
import dev.krait.judge.format.Example;
import dev.krait.judge.format.ExampleReader;
import dev.krait.judge.format.Expectation;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.TestResult;
import dev.krait.judge.grade.TimeLimits;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Source;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Runs the example submissions on every test, and holds them to their expectations and the time limit's margins. */
final class ExampleCheck {
    private final Grader grader;
    private final Languages languages;
    private final Findings findings;

    ExampleCheck(Grader grader, Languages languages, Findings findings) {
        this.grader = grader;
        this.languages = languages;
        this.findings = findings;
    }

    /** The runs get the limit with its margin, so that one run shows both the verdict and the margin. */
    Verification run(Problem read) {
        List<Example> examples = ExampleReader.read(read.folder(), findings::warning).stream()
                .filter(this::isJudgeable)
                .toList();
        if (examples.stream().noneMatch(Example::isAccepted)) {
            findings.error(read.folder().resolve("submissions/accepted") + ": holds no submission");
        }
        Problem problem = TimeLimits.settle(read, grader, ignored -> {});
        Duration extended = times(problem.limits().time(), problem.timing().exceededMargin());
        List<Result> results = TimeLimits.run(examples, problem.withTimeLimit(extended), grader);
        List<Verification.Judged> judged = new ArrayList<>();
        List<Duration> slowest = new ArrayList<>();
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            Result result = underLimit(results.get(i), problem.limits().time());
            boolean asExpected = meetsExpectations(example, result);
            judged.add(new Verification.Judged(example, result, asExpected));
            TimeLimits.slowestThatMustPass(example, result).ifPresent(test -> {
                slowest.add(test.usage().cpu());
                checkLowerMargin(problem, example, test);
            });
            if (asExpected) {
                checkUpperMargin(problem, example, results.get(i));
            }
        }
        return new Verification(
                problem.name(),
                findings,
                Optional.of(problem),
                judged,
                slowest.stream().max(Comparator.naturalOrder()));
    }

    private boolean isJudgeable(Example example) {
        boolean known = example.language().isPresent()
                || Source.of(example).files().keySet().stream()
                        .anyMatch(name -> languages.ofFile(name).isPresent());
        if (!known) {
            findings.warning(example.path() + ": left out, as it is no source in a known language");
        } else if (example.expectations().isEmpty()) {
            findings.warning(example.path()
                    + ": nothing is expected of it; use a folder such as wrong_answer, or submissions.yaml");
        }
        return known;
    }

    private static Duration times(Duration time, double factor) {
        return Quantities.ofSeconds(Quantities.seconds(time) * factor);
    }

    private static Result underLimit(Result result, Duration limit) {
        List<TestResult> tests = result.tests().stream()
                .map(test -> test.verdict() != Verdict.JE && test.usage().cpu().compareTo(limit) > 0
                        ? test.timedOut(limit)
                        : test)
                .toList();
        return tests.isEmpty() ? result : Result.of(result.submission(), result.language(), result.form(), tests);
    }

    private boolean meetsExpectations(Example example, Result result) {
        if (result.verdict() == Verdict.JE) {
            findings.judgeError(example.path() + ": could not be judged: " + result.message());
            return false;
        }
        List<String> complaints = result.verdict() == Verdict.CE
                ? List.of("does not build:\n" + result.message())
                : example.expectations().stream()
                        .flatMap(rule -> complaint(rule, result).stream())
                        .distinct()
                        .toList();
        complaints.forEach(complaint -> findings.error(example.path() + ": " + complaint));
        return complaints.isEmpty();
    }

    private static Optional<String> complaint(Expectation rule, Result result) {
        List<TestResult> tests = result.tests().stream()
                .filter(test -> rule.covers(test.test().name()))
                .toList();
        String where = rule.scope().map(glob -> " in " + glob.text()).orElse("");
        if (tests.isEmpty()) {
            return Optional.of("submissions.yaml expects something" + where + ", which matches no test");
        }
        Optional<TestResult> forbidden = tests.stream()
                .filter(test -> !rule.permitted().contains(test.verdict().coarse()))
                .findFirst();
        if (forbidden.isPresent()) {
            TestResult test = forbidden.get();
            return Optional.of(
                    "gets " + test.verdict() + " on " + test.test().name() + ", where only " + either(rule.permitted())
                            + " is permitted" + (test.message().isEmpty() ? "" : ": " + test.message()));
        }
        if (tests.stream()
                .noneMatch(test -> rule.required().contains(test.verdict().coarse()))) {
            return Optional.of("must get " + either(rule.required()) + " on some test" + where + ", and does not");
        }
        if (!rule.message().isEmpty()
                && tests.stream().noneMatch(test -> test.message().contains(rule.message()))) {
            return Optional.of("no test" + where + " gives the message \"" + rule.message() + "\"");
        }
        return rule.score().isEmpty() ? Optional.empty() : scoreComplaint(rule, result, where);
    }

    private static Optional<String> scoreComplaint(Expectation rule, Result result, String where) {
        Map<String, Double> scores = new TreeMap<>(result.groups());
        scores.put(TestGroup.SECRET, result.score());
        scores.keySet()
                .removeIf(name -> !rule.scope().map(glob -> glob.matches(name)).orElse(name.equals(TestGroup.SECRET)));
        if (scores.isEmpty() || !result.problem().scoring().partial()) {
            return Optional.of("submissions.yaml expects a score" + where + ", where none is given");
        }
        String range = rule.score().stream()
                .distinct()
                .map(bound -> Quantities.number(bound, 6))
                .collect(Collectors.joining(" to "));
        return scores.values().stream()
                .filter(score -> score < rule.score().get(0) - 1e-6
                        || score > rule.score().get(1) + 1e-6)
                .findFirst()
                .map(score -> "scores " + Quantities.number(score, 6) + where + ", where " + range + " is expected");
    }

    private static String either(Set<Verdict> verdicts) {
        return verdicts.stream().sorted().map(Verdict::name).collect(Collectors.joining(" or "));
    }

    private void checkLowerMargin(Problem problem, Example example, TestResult slowest) {
        double margin = problem.timing().acceptedMargin();
        if (times(slowest.usage().cpu(), margin).compareTo(problem.limits().time()) > 0) {
            findings.error(example.path() + ": takes "
                    + Quantities.time(slowest.usage().cpu()) + " on "
                    + slowest.test().name() + ", so the time limit of "
                    + Quantities.time(problem.limits().time()) + " lacks its margin of " + Quantities.number(margin, 3)
                    + " times that");
        }
    }

    private void checkUpperMargin(Problem problem, Example example, Result extended) {
        for (Expectation rule : example.expectations()) {
            List<TestResult> tests = extended.tests().stream()
                    .filter(test -> rule.covers(test.test().name()))
                    .toList();
            if (rule.isUpperBound() && tests.stream().noneMatch(test -> test.verdict() == Verdict.TLE)) {
                Duration most = tests.stream()
                        .map(test -> test.usage().cpu())
                        .max(Comparator.naturalOrder())
                        .orElseThrow();
                findings.error(example.path() + ": takes at most " + Quantities.time(most)
                        + ", and so passes the time limit of "
                        + Quantities.time(problem.limits().time()) + " by less than the margin of "
                        + Quantities.number(problem.timing().exceededMargin(), 3) + " times");
            }
        }
    }
}

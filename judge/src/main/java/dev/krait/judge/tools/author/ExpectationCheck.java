package dev.krait.judge.tools.author;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.Expectation;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Checks an example submission's result against what the package expects. */
final class ExpectationCheck {
    private ExpectationCheck() {}

    static boolean isMet(Example example, Result result, Findings findings) {
        if (result.verdict() == Verdict.JE) {
            findings.judgeError(example.path() + ": could not be judged: " + result.message());
            return false;
        }
        if (example.expectations().stream()
                .anyMatch(rule -> rule.overall().contains(result.verdict().coarse()))) {
            return meetsLegacyScore(example, result, findings);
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

    /** A heuristic solution may be accepted with less than the best score, so that is only a warning. */
    private static boolean meetsLegacyScore(Example example, Result result, Findings findings) {
        Optional<LegacyGrader> grader = result.problem().scoring().grader();
        boolean partial = example.name().startsWith("partially_accepted/");
        if (!result.problem().scoring().partial() || grader.isEmpty() || result.verdict() != Verdict.AC) {
            if (partial && !result.problem().scoring().partial()) {
                findings.error(example.path() + ": is partially_accepted, but the problem's type is not scoring");
                return false;
            }
            return true;
        }
        Map<String, Double> scores = new HashMap<>(result.groups());
        scores.put("", result.score());
        grader.get().root().all().forEach(group -> {
            Double score = scores.get(group.name());
            if (score != null
                    && (score < group.rules().least() - 1e-6
                            || score > group.rules().most() + 1e-6)) {
                findings.error(example.path() + ": scores " + Quantities.number(score, 6) + " in data/" + group.name()
                        + ", which is outside its range");
            }
        });
        boolean best = Math.abs(result.score() - grader.get().best()) < 1e-6;
        if (partial && best) {
            findings.error(example.path() + ": gets the best score, which a partially accepted solution must not");
        } else if (example.isAccepted() && !best && Double.isFinite(grader.get().best())) {
            findings.warning(example.path() + ": scores " + Quantities.number(result.score(), 6)
                    + ", short of the best score; it may belong in partially_accepted");
        }
        return !(partial && best);
    }

    private static Optional<String> complaint(Expectation rule, Result result) {
        if (rule.permitted().isEmpty() && !rule.overall().isEmpty()) {
            return Optional.of("gets " + result.verdict() + ", where " + either(rule.overall()) + " is expected"
                    + (result.message().isEmpty() ? "" : ": " + result.message()));
        }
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
}

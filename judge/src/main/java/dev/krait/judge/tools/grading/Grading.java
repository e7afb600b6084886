package dev.krait.judge.tools.grading;

import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.intake.Skipped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** All that one run of {@code grade} or {@code check} found, as the reports take it. */
public record Grading(Isolation isolation, List<Problem> problems, List<Result> results, List<Skipped> skipped) {
    /** One contestant's results. */
    public record Row(Contestant contestant, List<Result> results) {
        public List<Result> tries(Problem problem) {
            return results.stream()
                    .filter(result -> result.problem().name().equals(problem.name()))
                    .toList();
        }

        /** Of several results for one problem, the one that counts. */
        public Optional<Result> best(Problem problem) {
            return tries(problem).stream()
                    .max(Result.WORST_FIRST.thenComparing(result -> result.verdict() == Verdict.JE));
        }

        /** The course system marked a submission as late. */
        public boolean late() {
            return results.stream().anyMatch(result -> result.submission().late());
        }
    }

    public Grading with(List<Result> others) {
        return new Grading(isolation, problems, others, skipped);
    }

    /** In the order of the results. */
    public List<Row> rows() {
        Map<Contestant, List<Result>> grouped = results.stream()
                .collect(Collectors.groupingBy(
                        result -> result.submission().contestant(), LinkedHashMap::new, Collectors.toList()));
        return grouped.entrySet().stream()
                .map(entry -> new Row(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The result that counts for each contestant and problem. */
    public List<Result> best() {
        return rows().stream()
                .flatMap(row -> problems.stream().flatMap(problem -> row.best(problem).stream()))
                .toList();
    }

    /** After a judge error the total may be short, and is no grade. */
    public boolean isSettled(Row row) {
        return row.results().stream().noneMatch(result -> result.verdict() == Verdict.JE);
    }

    public double total(Row row) {
        return problems.stream()
                .flatMap(problem -> row.best(problem).stream())
                .mapToDouble(Result::score)
                .sum();
    }
}

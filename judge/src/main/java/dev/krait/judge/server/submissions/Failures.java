package dev.krait.judge.server.submissions;

import dev.krait.judge.core.compare.Difference;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.ResultView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.Query;

/** Stores and reads the evidence of failed test runs. A query returns only the rows of one audience. */
public final class Failures {
    public record Key(long judging, Audience audience, int failure) {}

    record Row(
            int failure,
            String test,
            Verdict verdict,
            String message,
            Optional<String> explanation,
            Optional<String> sourceFile,
            int sourceLine,
            Optional<String> picture) {}

    record Excerpt(int failure, String name, String content) {}

    record Line(int failure, String side, @Nested Difference.Line line) {}

    private Failures() {}

    public static void replace(Handle handle, long judging, Map<Audience, List<ResultView.Failure>> failures) {
        handle.createUpdate("delete from failures where judging = :judging")
                .bind("judging", judging)
                .execute();
        failures.forEach((audience, list) -> {
            for (int i = 0; i < list.size(); i++) {
                insert(handle, new Key(judging, audience, i), list.get(i));
            }
        });
    }

    private static void insert(Handle handle, Key key, ResultView.Failure failure) {
        Optional<Explanation.Place> place = failure.explanation().flatMap(Explanation::place);
        handle.createUpdate("""
                insert into failures (judging, audience, failure, test, verdict, message,
                    explanation, source_file, source_line, picture)
                values (:judging, :audience, :failure, :test, :verdict, :message, :text, :file, :line, :picture)
                """)
                .bindMethods(key)
                .bindMethods(failure)
                .bind("text", failure.explanation().map(Explanation::text))
                .bind("file", place.map(Explanation.Place::file))
                .bind("line", place.map(Explanation.Place::line))
                .execute();
        PreparedBatch excerpts = handle.prepareBatch("""
                insert into excerpts (judging, audience, failure, ordinal, name, content)
                values (:judging, :audience, :failure, :ordinal, :name, :content)
                """);
        failure.texts()
                .forEach((name, content) -> excerpts.bindMethods(key)
                        .add(Map.of("ordinal", excerpts.size(), "name", name, "content", content)));
        excerpts.execute();
        PreparedBatch lines = handle.prepareBatch("""
                insert into difference_lines (judging, audience, failure, side, ordinal,
                    number, differs, before, marked, after)
                values (:judging, :audience, :failure, :side, :ordinal, :number, :differs, :before, :marked, :after)
                """);
        failure.difference()
                .ifPresent(difference -> Map.of("expected", difference.expected(), "got", difference.got())
                        .forEach((side, list) -> list.forEach(line -> lines.bindMethods(key)
                                .bindMethods(line)
                                .add(Map.of("side", side, "ordinal", lines.size())))));
        lines.execute();
    }

    static List<ResultView.Failure> read(Handle handle, long judging, Audience audience) {
        BiFunction<String, String, Query> select = (table, order) -> handle.select("select * from " + table
                        + " where judging = :judging and audience = :audience order by " + order)
                .bind("judging", judging)
                .bind("audience", audience);
        Map<Integer, List<Excerpt>> excerpts = select.apply("excerpts", "ordinal")
                .mapTo(Excerpt.class)
                .collect(Collectors.groupingBy(Excerpt::failure));
        Map<Integer, List<Line>> lines = select.apply("difference_lines", "ordinal")
                .mapTo(Line.class)
                .collect(Collectors.groupingBy(Line::failure));
        return select.apply("failures", "failure")
                .mapTo(Row.class)
                .map(row -> failure(
                        row,
                        excerpts.getOrDefault(row.failure(), List.of()),
                        lines.getOrDefault(row.failure(), List.of())))
                .list();
    }

    private static ResultView.Failure failure(Row row, List<Excerpt> excerpts, List<Line> lines) {
        Optional<Explanation.Place> place = row.sourceFile().map(file -> new Explanation.Place(file, row.sourceLine()));
        Function<String, List<Difference.Line>> side = name -> lines.stream()
                .filter(line -> line.side().equals(name))
                .map(Line::line)
                .toList();
        Map<String, String> texts = new LinkedHashMap<>();
        excerpts.forEach(excerpt -> texts.put(excerpt.name(), excerpt.content()));
        return new ResultView.Failure(
                row.test(),
                row.verdict(),
                row.message(),
                row.explanation().map(text -> new Explanation(text, place)),
                lines.isEmpty()
                        ? Optional.empty()
                        : Optional.of(new Difference(side.apply("expected"), side.apply("got"))),
                row.picture(),
                texts);
    }
}

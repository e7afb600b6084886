package dev.krait.judge.server.submissions;

import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.explain.Listing;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.ResultView;
import dev.krait.judge.core.view.Views;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.db.Database;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Stores results as rows, and builds from those rows what an audience may see. */
public final class Results {
    private final Database database;

    record GroupScore(String name, double score) {}

    private final OfferedLanguages languages;

    public Results(Database database, OfferedLanguages languages) {
        this.languages = languages;
        this.database = database;
    }

    public static void insert(Handle handle, long judging, StoredResult result) {
        handle.createUpdate("""
                insert into results (judging, language, chosen_program, form, score, max_score,
                    time_limit_ms, memory_limit, tests, log, explanation, failed_test, secret_groups)
                values (:judging, :language, :chosenProgram, :form, :score, :maxScore, :timeLimit, :memoryLimit,
                    :tests, :log, :explanation, :failedTest, :secretGroups)
                """)
                .bind("judging", judging)
                .bindMethods(result.summary())
                .execute();
        PreparedBatch groups = handle.prepareBatch(
                "insert into group_scores (judging, ordinal, name, score) values (:judging, :ordinal, :name, :score)");
        result.groups()
                .forEach((name, score) ->
                        groups.add(Map.of("judging", judging, "ordinal", groups.size(), "name", name, "score", score)));
        groups.execute();
        PreparedBatch runs = handle.prepareBatch("""
                insert into test_runs (judging, ordinal, name, verdict, cpu_ns, wall_ns, memory,
                    full_feedback, note, team_note, unit_test)
                values (:judging, :ordinal, :name, :verdict, :cpuNs, :wallNs, :memory, :fullFeedback, :note, :teamNote,
                    :unitTest)
                """);
        result.runs()
                .forEach(run -> runs.bind("judging", judging).bindMethods(run).add());
        runs.execute();
        Failures.replace(handle, judging, result.failures());
    }

    /** The files are the submission's. Empty if an upgrade found the result damaged, and kept only its verdict. */
    public Optional<ResultView> view(StoredSubmission.Judgement judgement, FileSet files, Audience audience) {
        return database.find(
                        StoredResult.Summary.class,
                        "select * from results where judging = :id",
                        sql -> sql.bindMethods(judgement))
                .map(summary -> database.read(handle -> view(handle, judgement, summary, files, audience)));
    }

    private ResultView view(
            Handle handle,
            StoredSubmission.Judgement judgement,
            StoredResult.Summary summary,
            FileSet files,
            Audience audience) {
        Map<String, Double> groups = new LinkedHashMap<>();
        handle.select("select * from group_scores where judging = :id order by ordinal")
                .bindMethods(judgement)
                .mapTo(GroupScore.class)
                .forEach(group -> groups.put(group.name(), group.score()));
        List<ResultView.Test> tests = handle.select("select * from test_runs where judging = :id order by ordinal")
                .bindMethods(judgement)
                .mapTo(StoredResult.TestRun.class)
                .map(run -> run.seenBy(audience))
                .list();
        List<ResultView.Failure> failures =
                summary.failedTest().isEmpty() ? List.of() : Failures.read(handle, judgement.id(), audience);
        Optional<Explanation.Place> place = failures.stream()
                .findFirst()
                .flatMap(ResultView.Failure::explanation)
                .flatMap(Explanation::place);
        // With no tests at all, the judge failed before it had read the problem or the sources.
        List<String> sources = summary.tests() == 0 ? List.of() : files.names();
        Optional<String> form = summary.form().filter(Form.CLASS::equals).map(Form::toString);
        return new ResultView(
                judgement.verdict(),
                Words.score(summary.score(), summary.maxScore().orElse(Double.POSITIVE_INFINITY)),
                Stream.of(summary.language().map(languages::nameOf), summary.chosenProgram(), form)
                        .flatMap(Optional::stream)
                        .toList(),
                audience.maySeeTest(!summary.secretGroups()) ? groups : Map.of(),
                Views.notice(
                        judgement.verdict(),
                        summary.explanation(),
                        failures.isEmpty() && summary.failedTest().isPresent()),
                audience.maySeeLog(judgement.verdict()) ? summary.log() : "",
                failures,
                summary.timeLimit(),
                summary.memoryLimit(),
                tests,
                summary.tests() - tests.size(),
                Views.sources(
                        sources.stream()
                                .map(name -> Listing.of(name, files.bytes(name).orElseThrow())),
                        place),
                Views.filesLeftOut(sources.size()));
    }
}

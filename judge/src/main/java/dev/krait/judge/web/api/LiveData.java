package dev.krait.judge.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.krait.judge.contest.Contest;
import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.Selection;
import dev.krait.judge.contest.Store;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.web.http.Visit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What happens in a contest, as its caller may see it. */
final class LiveData {
    static final String ZIP = "application/zip";
    static final String ZIP_NAME = "files.zip";

    private LiveData() {}

    /** Results are never final, as an admin can always rejudge. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record State(
            Optional<String> started,
            Optional<String> frozen,
            Optional<String> ended,
            Optional<String> thawed,
            Optional<String> finalized,
            Optional<String> endOfUpdates) {
        /** The Contest API knows no thaw before the end, so such a contest is shown as never frozen. */
        static State of(ContestView view) {
            Contest contest = view.contest();
            Optional<Instant> frozen = contest.freezesAt()
                    .filter(time -> !view.now().isBefore(time)
                            && contest.thawed().map(contest.end()::isBefore).orElse(true));
            return new State(
                    Optional.of(contest.start())
                            .filter(time -> contest.hasStarted(view.now()))
                            .map(Wire::time),
                    frozen.map(Wire::time),
                    Optional.of(contest.end())
                            .filter(time -> contest.hasEnded(view.now()))
                            .map(Wire::time),
                    frozen.flatMap(time -> contest.thawed()).map(Wire::time),
                    Optional.empty(),
                    Optional.empty());
        }
    }

    @JsonInclude(JsonInclude.Include.ALWAYS)
    record SubmissionInfo(
            String id,
            String languageId,
            String problemId,
            String teamId,
            String time,
            String contestTime,
            Optional<String> entryPoint,
            List<FileLink> files)
            implements Element {
        static SubmissionInfo of(Contest contest, Entry entry) {
            return new SubmissionInfo(
                    Long.toString(entry.id()),
                    entry.language(),
                    entry.problem(),
                    Configuration.idOf(entry.account()),
                    Wire.time(entry.time()),
                    Wire.contestTime(contest, entry.time()),
                    entry.entryPoint(),
                    List.of(new FileLink(pathOf(entry) + "/files", ZIP_NAME, ZIP)));
        }
    }

    record FileLink(String href, String filename, String mime) {}

    /** The run time is for admins, since it tells of secret tests. */
    @JsonInclude(JsonInclude.Include.ALWAYS)
    record Judgement(
            String id,
            String submissionId,
            Optional<Verdict> judgementTypeId,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<BigDecimal> score,
            String startTime,
            String startContestTime,
            Optional<String> endTime,
            Optional<String> endContestTime,
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<BigDecimal> maxRunTime)
            implements Element {
        /** The current verdict, or else the judging that is running. */
        static Optional<Judgement> of(ContestView view, Entry entry) {
            return entry.judgement()
                    .map(done -> of(view, entry, done.id(), done.started()))
                    .or(() -> entry.pending()
                            .flatMap(open -> open.started().map(time -> of(view, entry, open.id(), time))));
        }

        private static Judgement of(ContestView view, Entry entry, long id, Instant started) {
            Contest contest = view.contest();
            Optional<Entry.Judgement> current = entry.judgement();
            return new Judgement(
                    Long.toString(id),
                    Long.toString(entry.id()),
                    current.map(Entry.Judgement::verdict),
                    current.map(done -> Wire.score(done.verdict() == Verdict.JE ? 0 : done.score())),
                    Wire.time(started),
                    Wire.contestTime(contest, started),
                    current.map(done -> Wire.time(done.ended())),
                    current.map(done -> Wire.contestTime(contest, done.ended())),
                    current.filter(done -> view.viewer().admin()).map(done -> Wire.seconds(done.cpu())));
        }
    }

    /** Relative to the API's address. */
    static String pathOf(Entry entry) {
        return "contests/" + entry.contest() + "/submissions/" + entry.id();
    }

    static Stream<SubmissionInfo> submissions(Listing.Query query) {
        return entries(query.store(), query.view(), query.number("id"))
                .map(entry -> SubmissionInfo.of(query.view().contest(), entry));
    }

    static Stream<Judgement> judgements(Listing.Query query) {
        OptionalLong judging = query.number("id");
        OptionalLong submission = judging.isPresent()
                ? query.store().submissions().ofJudging(judging.getAsLong())
                : query.number("submission_id");
        return entries(query.store(), query.view(), submission)
                .map(entry -> Judgement.of(query.view(), entry))
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** The earliest first. One whose problem has left the contest would refer to nothing, and is left out. */
    private static Stream<Entry> entries(Store store, ContestView view, OptionalLong only) {
        List<Entry> entries = view.viewer().admin()
                ? store.submissions().selected(new Selection(view.id(), "", "", "", only), 0, Integer.MAX_VALUE)
                : store.submissions().own(view);
        Set<String> problems = view.problems().stream().map(ContestProblem::id).collect(Collectors.toSet());
        return entries.stream()
                .filter(entry -> problems.contains(entry.problem()) && entry.id() == only.orElse(entry.id()))
                .sorted(Comparator.comparingLong(Entry::id));
    }

    static void sendFiles(Visit visit) {
        Entry entry = entries(visit.store(), visit.contest(), OptionalLong.of(visit.id("submission")))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("submission"));
        FileSet files = visit.store().submissions().files(entry);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : files.names()) {
                ZipEntry file = new ZipEntry(name);
                file.setTime(entry.time().toEpochMilli());
                zip.putNextEntry(file);
                zip.write(files.bytes(name).orElseThrow());
            }
        } catch (IOException e) {
            throw new JudgeException("cannot pack submission " + entry.id(), e);
        }
        visit.download(ZIP_NAME, ZIP, new ByteArrayInputStream(bytes.toByteArray()));
    }
}

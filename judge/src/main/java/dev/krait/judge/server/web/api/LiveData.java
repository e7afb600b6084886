package dev.krait.judge.server.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.submissions.SourceArchive;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.SubmissionFilter;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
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

/** What happens in a contest, as its caller may see it. */
record LiveData(Submissions submissions) {
    static final String ZIP = "application/zip";
    static final String ZIP_NAME = "files.zip";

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
                            .map(ApiJson::time),
                    frozen.map(ApiJson::time),
                    Optional.of(view.closes()).filter(time -> view.hasEnded()).map(ApiJson::time),
                    frozen.flatMap(time -> contest.thawed()).map(ApiJson::time),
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
            List<FileLink> files) {
        static SubmissionInfo of(Contest contest, StoredSubmission submission) {
            return new SubmissionInfo(
                    Long.toString(submission.id()),
                    submission.language(),
                    submission.problem(),
                    Configuration.idOf(submission.account()),
                    ApiJson.time(submission.time()),
                    ApiJson.contestTime(contest, submission.time()),
                    submission.entryPoint(),
                    List.of(new FileLink(pathOf(submission) + "/files", ZIP_NAME, ZIP)));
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
            @JsonInclude(JsonInclude.Include.NON_ABSENT) Optional<BigDecimal> maxRunTime) {
        /** The current verdict, or else the judging that is running. */
        static Optional<Judgement> of(ContestView view, StoredSubmission submission) {
            return submission
                    .judgement()
                    .map(done -> of(view, submission, done.id(), done.startedAt()))
                    .or(() -> submission
                            .pending()
                            .flatMap(open -> open.startedAt().map(time -> of(view, submission, open.id(), time))));
        }

        private static Judgement of(ContestView view, StoredSubmission submission, long id, Instant started) {
            Contest contest = view.contest();
            Optional<StoredSubmission.Judgement> current = submission.judgement();
            return new Judgement(
                    Long.toString(id),
                    Long.toString(submission.id()),
                    current.map(StoredSubmission.Judgement::verdict),
                    current.map(done -> ApiJson.score(done.verdict() == Verdict.JE ? 0 : done.score())),
                    ApiJson.time(started),
                    ApiJson.contestTime(contest, started),
                    current.map(done -> ApiJson.time(done.endedAt())),
                    current.map(done -> ApiJson.contestTime(contest, done.endedAt())),
                    current.filter(done -> AccessPolicy.audience(view) == Audience.JUDGES)
                            .map(done -> ApiJson.seconds(done.cpu())));
        }
    }

    /** Relative to the API's address. */
    static String pathOf(StoredSubmission submission) {
        return "contests/" + submission.contest() + "/submissions/" + submission.id();
    }

    Stream<SubmissionInfo> submissions(ApiCollection.Query query) {
        return visible(query.view(), query.number("id"))
                .map(submission -> SubmissionInfo.of(query.view().contest(), submission));
    }

    Stream<Judgement> judgements(ApiCollection.Query query) {
        OptionalLong judging = query.number("id");
        OptionalLong only =
                judging.isPresent() ? submissions.ofJudging(judging.getAsLong()) : query.number("submission_id");
        return visible(query.view(), only)
                .map(submission -> Judgement.of(query.view(), submission))
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** The earliest first. One whose problem has left the contest would refer to nothing, and is left out, as is one that is ignored. */
    private Stream<StoredSubmission> visible(ContestView view, OptionalLong only) {
        List<StoredSubmission> found = AccessPolicy.isStaff(view)
                ? submissions.matching(SubmissionFilter.of(view.id(), "", "", only), 0, Integer.MAX_VALUE)
                : submissions.own(view);
        Set<String> problems = view.problems().stream().map(ContestProblem::id).collect(Collectors.toSet());
        return found.stream()
                .filter(submission -> problems.contains(submission.problem())
                        && !submission.ignored()
                        && submission.id() == only.orElse(submission.id()))
                .sorted(Comparator.comparingLong(StoredSubmission::id));
    }

    void sendFiles(Request request) {
        ContestView view = request.contest();
        StoredSubmission submission = visible(view, OptionalLong.of(request.id("submission")))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("submission"));
        FileSet files = submissions.files(new Submissions.InContest(submission, view));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SourceArchive archive = new SourceArchive(bytes)) {
            archive.add("", files, submission.time());
        } catch (IOException e) {
            throw new JudgeException("cannot pack submission " + submission.id(), e);
        }
        request.download(ZIP_NAME, ZIP, new ByteArrayInputStream(bytes.toByteArray()));
    }
}

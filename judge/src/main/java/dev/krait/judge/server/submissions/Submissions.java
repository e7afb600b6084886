package dev.krait.judge.server.submissions;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.db.Database;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** Reads stored submissions. */
public final class Submissions {
    private final Database database;
    private final Contests contests;

    /** A submission with its contest, as one viewer may see them. */
    public record InContest(StoredSubmission submission, ContestView view) {}

    record File(String name, Optional<byte[]> bytes) {}

    public Submissions(Database database, Contests contests) {
        this.database = database;
        this.contests = contests;
    }

    /** Refuses one that the viewer may not see, as if it did not exist. */
    public InContest get(Account viewer, long id) {
        return database.read(handle -> find(handle, id))
                .map(submission -> new InContest(submission, contests.view(viewer, submission.contest())))
                .filter(found -> isVisible(found.view(), found.submission()))
                .orElseThrow(() -> Refusal.notFound("submission"));
    }

    public static Optional<StoredSubmission> find(Handle handle, long id) {
        return handle.select(StoredSubmission.SELECT + " where s.id = :id")
                .bind("id", id)
                .mapTo(StoredSubmission.class)
                .findOne();
    }

    private static boolean isVisible(ContestView view, StoredSubmission submission) {
        return AccessPolicy.maySeeSubmission(view, submission.account(), submission.problem());
    }

    /** The viewer's own, the latest first. */
    public List<StoredSubmission> own(ContestView view) {
        return list("where s.account = :viewer.id and s.contest = :id order by s.id desc", sql -> sql.bindMethods(view))
                .stream()
                .filter(submission -> isVisible(view, submission))
                .toList();
    }

    /** Anyone's, the latest first. For admins only. */
    public List<StoredSubmission> matching(SubmissionFilter filter, long offset, int limit) {
        return list(
                filter.where() + " order by s.id desc limit :limit offset :offset",
                sql -> sql.bindMethods(filter).bind("limit", limit).bind("offset", offset));
    }

    /** The present state of submissions that have already passed the access check. */
    public List<StoredSubmission> reload(Collection<Long> ids) {
        return list("where s.id in (<ids>)", sql -> sql.bindList("ids", ids));
    }

    private List<StoredSubmission> list(String conditions, UnaryOperator<Query> bind) {
        return database.list(StoredSubmission.class, StoredSubmission.SELECT + conditions, bind);
    }

    public long count(SubmissionFilter filter) {
        return database.find(long.class, "select count(*)" + filter.sql(), sql -> sql.bindMethods(filter))
                .orElseThrow();
    }

    /** The ids of the languages that anyone has used in the contest. */
    public List<String> languages(ContestView view) {
        String query = "select distinct language from submissions where contest = :id order by language";
        return database.list(String.class, query, sql -> sql.bindMethods(view));
    }

    /** The id of the submission that a judging belongs to. */
    public OptionalLong ofJudging(long judging) {
        String query = "select max(submission) from judgings where id = :id";
        return database.find(OptionalLong.class, query, sql -> sql.bind("id", judging))
                .orElseThrow();
    }

    public FileSet files(StoredSubmission submission) {
        String query = "select name, bytes from submission_files where submission = :id";
        List<File> files = database.list(File.class, query, sql -> sql.bindMethods(submission));
        return new FileSet(files.stream()
                .collect(Collectors.toMap(
                        File::name, file -> new FileSet.Entry(file.bytes().orElse(new byte[0]), false))));
    }

    /** Tells the scoreboards, in the transaction that stores a submission or gives it a verdict. */
    public static void markChanged(Handle handle, long submission) {
        handle.createUpdate("update submissions set revision = (select revision from site) where id = :id")
                .bind("id", submission)
                .execute();
    }
}

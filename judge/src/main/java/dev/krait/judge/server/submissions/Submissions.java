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
                .flatMap(submission ->
                        contests.find(viewer, submission.contest()).map(view -> new InContest(submission, view)))
                .filter(found -> AccessPolicy.maySeeWorkOf(
                        found.view(), found.submission().account()))
                .orElseThrow(() -> Refusal.notFound("submission"));
    }

    public static Optional<StoredSubmission> find(Handle handle, long id) {
        return handle.select(StoredSubmission.SELECT + " where s.id = :id")
                .bind("id", id)
                .mapTo(StoredSubmission.class)
                .findOne();
    }

    /** The viewer's own, the latest first. */
    public List<StoredSubmission> own(ContestView view) {
        return by(view, view.viewer());
    }

    /** One account's, the latest first. The caller has checked that the viewer may see them. */
    public List<StoredSubmission> by(ContestView view, Account author) {
        return list(
                "where s.account = :author and s.contest = :id order by s.id desc",
                sql -> sql.bindMethods(view).bind("author", author.id()));
    }

    /** The language of the account's latest submission in any contest. */
    public Optional<String> lastLanguage(Account account) {
        String query =
                "select language from submissions where id = (select max(id + 0) from submissions where account = :id)";
        return database.find(String.class, query, sql -> sql.bindMethods(account));
    }

    /** Anyone's, the latest first. For staff only. */
    public List<StoredSubmission> matching(SubmissionFilter filter, long offset, int limit) {
        return list(
                filter.where() + filter.order() + " limit :limit offset :offset",
                sql -> sql.bindMethods(filter).bind("limit", limit).bind("offset", offset));
    }

    /** The present state of submissions that have already passed the access check. */
    public List<StoredSubmission> reload(Collection<Long> ids) {
        return list("where s.id in (<ids>)", sql -> sql.bindList("ids", ids));
    }

    private List<StoredSubmission> list(String conditions, UnaryOperator<Query> bind) {
        return database.list(StoredSubmission.class, StoredSubmission.SELECT + conditions, bind);
    }

    /** It stops counting at the limit, so that it takes no longer as submissions pile up. */
    public long count(SubmissionFilter filter, long limit) {
        String query = "select count(*) from (select 1" + filter.sql() + " limit :limit) found";
        return database.find(long.class, query, sql -> sql.bindMethods(filter).bind("limit", limit))
                .orElseThrow();
    }

    /** An ignored submission is kept, and counts for neither a score nor a try. */
    public void setIgnored(StoredSubmission submission, boolean ignored) {
        database.changeActivity(handle -> {
            handle.execute("update submissions set ignored = ? where id = ?", ignored, submission.id());
            markChanged(handle, submission.id());
        });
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

    /** Refuses them while their problem is closed to the viewer. */
    public FileSet files(InContest found) {
        found.view().requireOpen(found.submission().problem());
        return files(found.submission().id());
    }

    /** With no check of who asks. */
    public FileSet files(long submission) {
        return readFiles(database, "submission_files where submission", submission);
    }

    /** From a table of files, named with the column that holds their owner. */
    public static FileSet readFiles(Database database, String tableAndOwner, long id) {
        List<File> files = database.list(
                File.class, "select name, bytes from " + tableAndOwner + " = :id", sql -> sql.bind("id", id));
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

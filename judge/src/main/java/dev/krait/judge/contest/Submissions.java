package dev.krait.judge.contest;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.report.page.Audience;
import dev.krait.judge.report.page.ResultView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Takes submissions in, and gives them out to their authors and to admins. */
public final class Submissions {
    public static final int MOST_PENDING = 50;
    private static final Pattern ENTRY_POINT = Pattern.compile("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$./ -]{0,199}");

    private final Database database;
    private final Contests contests;
    private final JobQueue queue;

    /** What is handed in. An entry point names the class or file to start. */
    public record HandedIn(String problem, String language, Optional<String> entryPoint, FileSet files) {}

    Submissions(Database database, Contests contests, JobQueue queue) {
        this.database = database;
        this.contests = contests;
        this.queue = queue;
    }

    /**
     * Returns once the submission and its job are committed together. Its time is the view's, which is to be taken
     * after the files have arrived. The more a contestant has waiting, the longer their next one waits.
     */
    public Entry submit(ContestView view, HandedIn handed) {
        check(view, handed);
        long account = view.viewer().id();
        Entry entry = database.write(handle -> {
            long waiting = Rows.number(handle, """
                    select count(*) from submissions s
                    left join judgings j on j.submission = s.id and j.state = 'current'
                    where s.account = ? and j.id is null
                    """, account);
            if (waiting >= MOST_PENDING && !view.viewer().admin()) {
                throw new Refusal(
                        Refusal.Kind.TOO_MANY,
                        "You have " + MOST_PENDING + " submissions waiting. Submit again when some have been judged.");
            }
            long id = Rows.number(
                    handle,
                    "insert into submissions (contest, problem, account, language, entry_point, submitted_at) values (?, ?, ?, ?, ?, ?) returning id",
                    view.id(),
                    handed.problem(),
                    account,
                    handed.language(),
                    handed.entryPoint().orElse(null),
                    view.now().toEpochMilli());
            handed.files()
                    .entries()
                    .forEach((name, file) ->
                            handle.execute("insert into submission_files values (?, ?, ?)", id, name, file.bytes()));
            long judging = Rows.number(
                    handle, "insert into judgings (submission, state) values (?, 'queued') returning id", id);
            Scoreboards.noteChange(handle, id);
            queue.add(handle, List.of(new JobQueue.Job(judging, handed.language(), -(int)
                    Math.min(waiting, MOST_PENDING))));
            return new Entry(
                    id,
                    view.id(),
                    handed.problem(),
                    view.viewer(),
                    handed.language(),
                    handed.entryPoint(),
                    view.now(),
                    Optional.empty(),
                    Optional.of(new Entry.Pending(judging, Optional.empty(), List.of(), "")));
        });
        queue.wake();
        return entry;
    }

    public static void requireOpen(ContestView view) {
        if (!view.takesSubmissions()) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN,
                    view.contest().hasStarted(view.now()) ? "The contest is over." : "The contest has not started.");
        }
    }

    private static void check(ContestView view, HandedIn handed) {
        requireOpen(view);
        Edition edition = view.problem(handed.problem()).edition();
        if (!edition.allows(handed.language())) {
            throw new InputException("This problem takes only " + String.join(", ", edition.languages()) + ".");
        }
        if (handed.files().size() == 0) {
            throw new InputException("There is no source: it is missing or empty.");
        }
        SourceFiles.requireSize(handed.files().size(), edition.sourceLimit());
        if (handed.entryPoint().filter(ENTRY_POINT.asMatchPredicate().negate()).isPresent()) {
            throw new InputException("The entry point must name a class or a file.");
        }
    }

    /** For its author, as long as they may read its problem there, and for admins. */
    public Entry get(Account viewer, long id) {
        return database.read(handle -> find(handle, id)
                        .filter(entry -> viewer.admin()
                                || (entry.account().id() == viewer.id()
                                        && shows(contests.view(handle, viewer, entry.contest()), entry))))
                .orElseThrow(() -> Refusal.notFound("submission"));
    }

    static Optional<Entry> find(Handle handle, long id) {
        return Rows.first(handle, Entry::read, Entry.QUERY + " where s.id = ?", id);
    }

    private static boolean shows(ContestView view, Entry entry) {
        return view.viewer().admin()
                || view.find(entry.problem()).filter(ContestProblem::readable).isPresent();
    }

    /** The viewer's own, the latest first. */
    public List<Entry> own(ContestView view) {
        return database
                .read(handle -> Rows.all(
                        handle,
                        Entry::read,
                        Entry.QUERY + " where s.account = ? and s.contest = ? order by s.id desc",
                        view.viewer().id(),
                        view.id()))
                .stream()
                .filter(entry -> shows(view, entry))
                .toList();
    }

    /** Anyone's, the latest first. For admins only. */
    public List<Entry> selected(Selection selection, long skipped, int most) {
        List<Object> arguments = new ArrayList<>();
        String query = Entry.QUERY + selection.where(arguments) + " order by s.id desc limit ? offset ?";
        arguments.addAll(List.of(most, skipped));
        return database.read(handle -> Rows.all(handle, Entry::read, query, arguments.toArray()));
    }

    public long count(Selection selection) {
        List<Object> arguments = new ArrayList<>();
        String query = "select count(*)" + Entry.TABLES + selection.where(arguments);
        return database.read(handle -> Rows.number(handle, query, arguments.toArray()));
    }

    /** The ids of those that anyone has used in the contest. */
    public List<String> languages(ContestView view) {
        return database.read(handle -> Rows.all(
                handle,
                row -> row.getString(1),
                "select distinct language from submissions where contest = ? order by language",
                view.id()));
    }

    /** The id of the submission that a judging is of. */
    public OptionalLong ofJudging(long judging) {
        return database.read(handle -> Rows.first(
                        handle,
                        row -> OptionalLong.of(row.getLong(1)),
                        "select submission from judgings where id = ?",
                        judging))
                .orElse(OptionalLong.empty());
    }

    /** How entries that were already given out stand now. */
    public List<Entry> again(Collection<Long> ids) {
        return database.read(handle -> handle.createQuery(Entry.QUERY + " where s.id in (<ids>)")
                .bindList("ids", ids)
                .map((row, context) -> Entry.read(row))
                .list());
    }

    public FileSet files(Entry entry) {
        return new FileSet(database
                .read(handle -> Rows.all(
                        handle,
                        row -> Map.entry(
                                row.getString(1),
                                new FileSet.Entry(Objects.requireNonNullElse(row.getBytes(2), new byte[0]), false)),
                        "select name, bytes from submission_files where submission = ?",
                        entry.id()))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public ResultView report(Entry.Judgement judgement, Audience audience) {
        return Reports.decode(database.read(handle -> Rows.first(
                        handle,
                        row -> row.getBytes(1),
                        "select bytes from reports where judging = ? and audience = ?",
                        judgement.id(),
                        audience.name()))
                .orElseThrow());
    }
}

package dev.krait.judge.server.queue;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Homework;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;

/** Checks a new submission, stores it and queues it. The pages and the API both submit through here. */
public final class Submitter {
    static final int MAX_PENDING = 50;
    private static final Pattern ENTRY_POINT = Pattern.compile("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$./ -]{0,199}");
    /** The Contest API requires that these have no entry point. */
    private static final Set<String> WITHOUT_ENTRY_POINT = Set.of("c", "cpp");

    private final Database database;
    private final JobQueue queue;
    private final OfferedLanguages languages;

    /**
     * What a contestant sends.
     *
     * @param detectLanguage the files' names override the language, which may be just a form's default
     * @param entryPoint the class or file to start
     */
    public record NewSubmission(
            String problem,
            String language,
            boolean detectLanguage,
            Optional<String> entryPoint,
            List<SourceFiles.Upload> uploads) {}

    public Submitter(Database database, JobQueue queue, OfferedLanguages languages) {
        this.database = database;
        this.queue = queue;
        this.languages = languages;
    }

    /** What was sent, once it has been checked. */
    record Checked(Language language, FileSet files, Optional<String> entryPoint) {}

    /**
     * Returns once the submission and its job are committed together. Its time is the view's, so the view must be made
     * after the files have arrived.
     */
    public StoredSubmission submit(ContestView view, NewSubmission sent) {
        Checked checked = check(view, sent);
        StoredSubmission stored = database.writeActivity(handle -> store(handle, view, sent.problem(), checked));
        queue.wake();
        return stored;
    }

    /** Where the names of the files fit several languages, such as Python and PyPy, the one that was named stands. */
    private Language language(NewSubmission sent, ProblemVersion version, FileSet files) {
        if (version.takesOutputs()) {
            return languages.require(SubmissionRules.OUTPUTS);
        }
        Language named = languages.require(sent.language());
        return languages
                .known()
                .ofSubmission(files.names(), sent.problem())
                .filter(found -> sent.detectLanguage() && !found.sharesExtensionWith(named))
                .map(found -> languages.require(found.id()))
                .orElse(named);
    }

    Checked check(ContestView view, NewSubmission sent) {
        AccessPolicy.requireMaySubmit(view);
        ProblemVersion version = view.problem(sent.problem()).version();
        FileSet files = SourceFiles.of(sent.uploads(), version);
        Language language = language(sent, version, files);
        Optional<String> entryPoint = sent.entryPoint()
                .filter(given -> !version.takesOutputs())
                .flatMap(given -> entryPoint(given, language, files));
        if (!version.allows(language)) {
            throw new InputException(
                    version.languages().isEmpty()
                            ? "This problem takes a program."
                            : "This problem takes only " + languages.namesOf(version.languages()) + ".");
        }
        if (files.size() == 0) {
            throw new InputException("There is no source: it is missing or empty.");
        }
        if (entryPoint.filter(ENTRY_POINT.asMatchPredicate().negate()).isPresent()) {
            throw new InputException("The entry point must name a class or a file.");
        }
        return new Checked(language, files, entryPoint);
    }

    private StoredSubmission store(Handle handle, ContestView view, String problem, Checked sent) {
        int priority = priority(handle, view.viewer());
        requireTryLeft(handle, view, problem);
        long id = handle.select("""
                insert into submissions (contest, problem, account, language, entry_point, submitted_at, revision)
                values (:id, :subject, :viewer.id, :language, :entryPoint, :now, (select revision from site)) returning id
                """)
                .bindMethods(view)
                .bind("subject", problem)
                .bind("language", sent.language().id())
                .bind("entryPoint", sent.entryPoint().orElse(null))
                .mapTo(long.class)
                .one();
        sent.files()
                .entries()
                .forEach((name, file) -> handle.execute(
                        "insert into submission_files (submission, name, bytes) values (?, ?, ?)",
                        id,
                        name,
                        file.bytes()));
        long judging = handle.select("insert into judgings (submission, state) values (?, 'queued') returning id", id)
                .mapTo(long.class)
                .one();
        handle.execute("update problems set submissions = submissions + 1 where id = ?", problem);
        queue.add(
                handle, List.of(new JobQueue.Job(JobQueue.taskOf(sent.language().id()), judging, priority)));
        return Submissions.find(handle, id).orElseThrow();
    }

    /** Tries are counted as the standings count them. */
    private static void requireTryLeft(Handle handle, ContestView view, String problem) {
        int limit = view.contest().homework().map(Homework::maxTries).orElse(0);
        if (limit == 0 || AccessPolicy.mayExceedLimits(view.viewer())) {
            return;
        }
        int used = handle.select("""
                select count(*) from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.account = :viewer.id and s.contest = :id and s.problem = :subject
                    and s.submitted_at >= :contest.start and not s.ignored and coalesce(j.verdict, '') <> 'CE'
                """)
                .bindMethods(view)
                .bind("subject", problem)
                .mapTo(int.class)
                .one();
        if (used >= limit) {
            throw new Refusal(
                    Refusal.Kind.FORBIDDEN, "You have no try left on this problem: the limit is " + limit + ".");
        }
    }

    /** The more submissions an account has waiting, the longer its next one waits. At the limit, it is refused. */
    private static int priority(Handle handle, Account account) {
        int waiting = handle.select("""
                select count(*) from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.account = :id and j.id is null
                """).bindMethods(account).mapTo(int.class).one();
        if (waiting >= MAX_PENDING && !AccessPolicy.mayExceedLimits(account)) {
            throw new Refusal(
                    Refusal.Kind.TOO_MANY,
                    "You have " + MAX_PENDING + " submissions waiting. Submit again when some have been judged.");
        }
        return -Math.min(waiting, MAX_PENDING);
    }

    /**
     * Where a language starts from a file, a wrong name would cost a right solution a run-time error. The sender's
     * folders are not kept, so the name is also matched without them, and without its extension.
     */
    private static Optional<String> entryPoint(String given, Language language, FileSet files) {
        if (language.sources().entries().isEmpty()) {
            return WITHOUT_ENTRY_POINT.contains(language.id()) ? Optional.empty() : Optional.of(given);
        }
        String path = "/" + given.replace('\\', '/');
        List<String> sources = files.names().stream().filter(language::isSource).toList();
        Optional<String> named = sources.stream()
                .filter(name -> path.endsWith("/" + name) || path.endsWith("/" + Folders.stem(name)))
                .max(Comparator.comparingInt(String::length));
        if (named.isEmpty() && sources.size() > 1) {
            throw new InputException("The entry point must be one of " + String.join(", ", sources) + ".");
        }
        return named;
    }
}

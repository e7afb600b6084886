package dev.krait.judge.server.queue;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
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

    /**
     * Returns once the submission and its job are committed together. Its time is the view's, so the view must be made
     * after the files have arrived.
     */
    public StoredSubmission submit(ContestView view, NewSubmission sent) {
        AccessPolicy.requireMaySubmit(view);
        ProblemVersion version = view.problem(sent.problem()).version();
        Language named = languages.require(sent.language());
        FileSet files = SourceFiles.of(sent.uploads(), version.sourceLimit());
        Language language = sent.detectLanguage()
                ? languages.require(languages
                        .known()
                        .ofSubmission(files.names(), sent.problem())
                        .orElse(named)
                        .id())
                : named;
        Optional<String> entryPoint = sent.entryPoint().flatMap(given -> entryPoint(given, language, files));
        if (!version.allows(language.id())) {
            throw new InputException("This problem takes only " + String.join(", ", version.languages()) + ".");
        }
        if (files.size() == 0) {
            throw new InputException("There is no source: it is missing or empty.");
        }
        if (entryPoint.filter(ENTRY_POINT.asMatchPredicate().negate()).isPresent()) {
            throw new InputException("The entry point must name a class or a file.");
        }
        StoredSubmission stored = database.write(handle -> {
            int priority = priority(handle, view.viewer());
            long id = handle.select("""
                    insert into submissions (contest, problem, account, language, entry_point, submitted_at)
                    values (:id, :subject, :viewer.id, :language, :entryPoint, :now) returning id
                    """)
                    .bindMethods(view)
                    .bind("subject", sent.problem())
                    .bind("language", language.id())
                    .bind("entryPoint", entryPoint.orElse(null))
                    .mapTo(long.class)
                    .one();
            files.entries()
                    .forEach((name, file) -> handle.createUpdate(
                                    "insert into submission_files (submission, name, bytes) values (:id, :name, :bytes)")
                            .bindMap(Map.of("id", id, "name", name, "bytes", file.bytes()))
                            .execute());
            long judging = handle.select("insert into judgings (submission, state) values (:id, 'queued') returning id")
                    .bind("id", id)
                    .mapTo(long.class)
                    .one();
            Submissions.markChanged(handle, id);
            queue.add(handle, List.of(new JobQueue.Job(judging, language.id(), priority)));
            return Submissions.find(handle, id).orElseThrow();
        });
        queue.wake();
        return stored;
    }

    /** The more submissions an account has waiting, the longer its next one waits. At the limit, it is refused. */
    private static int priority(Handle handle, Account account) {
        int waiting = handle.select("""
                select count(*) from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.account = :id and j.id is null
                """).bindMethods(account).mapTo(int.class).one();
        if (waiting >= MAX_PENDING && !AccessPolicy.mayExceedQueueLimit(account)) {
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

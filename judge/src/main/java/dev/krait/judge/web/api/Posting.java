package dev.krait.judge.web.api;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.ContestProblem;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Refusal;
import dev.krait.judge.contest.SourceFiles;
import dev.krait.judge.contest.Submissions;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.language.Language;
import dev.krait.judge.web.http.Visit;
import io.javalin.http.HttpStatus;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a submission in. */
final class Posting {
    /** The Contest API demands that these have none. */
    private static final Set<String> WITHOUT_ENTRY_POINT = Set.of("c", "cpp");

    private Posting() {}

    /** The problem is named inside the body, so the largest limit counts. The rest is for base64 and a zip's own parts. */
    static long mostBytes(Visit visit) {
        return Quantities.MIB
                + 2
                        * visit.contest().problems().stream()
                                .mapToLong(problem -> problem.edition().sourceLimit())
                                .max()
                                .orElse(0);
    }

    static void submit(Visit visit) {
        ContestView view = visit.contest();
        Submissions.requireOpen(view);
        Posted posted = Posted.of(visit.form());
        requireOwn(posted, view.viewer());
        ContestProblem problem = posted.field("problem", "problem_id")
                .flatMap(view::find)
                .orElseThrow(() -> new InputException("The problem must be the id of one in this contest."));
        Language language =
                visit.site().language(posted.field("language", "language_id").orElse(""));
        FileSet files = SourceFiles.of(posted.uploads(), problem.edition().sourceLimit());
        Optional<String> entryPoint = posted.field("entry_point").flatMap(given -> entryPoint(given, language, files));
        Entry entry = visit.store()
                .submissions()
                .submit(view, new Submissions.HandedIn(problem.id(), language.id(), entryPoint, files));
        visit.context().status(HttpStatus.CREATED).header("Location", "/api/" + LiveData.pathOf(entry));
        Wire.send(visit, LiveData.SubmissionInfo.of(view.contest(), entry));
    }

    private static void requireOwn(Posted posted, Account caller) {
        if (posted.field("id", "time", "contest_time").isPresent()) {
            throw new InputException("The judge sets a submission's id, time and contest_time. Leave them out.");
        }
        if (posted.field("team_id", "team")
                .filter(team -> !team.equals(Configuration.idOf(caller)))
                .isPresent()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "You can submit only for your own team.");
        }
    }

    /**
     * Where a language starts from a file, a wrong name would cost a right solution a run-time error. The sender's
     * folders are not kept, so the name is matched without them, too, and then without its extension.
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

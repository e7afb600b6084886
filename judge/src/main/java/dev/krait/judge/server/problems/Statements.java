package dev.krait.judge.server.problems;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.statement.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** Problems' statements, each rendered once for its copy in the cache. */
public final class Statements {
    private final ProblemCache cache;
    private final Judge judge;

    public Statements(ProblemCache cache, Judge judge) {
        this.cache = cache;
        this.judge = judge;
    }

    /** Warnings from its first rendering go to the log. Read its files through {@link #open}. */
    public Statement get(ProblemVersion version) {
        return get(version, Statements::log);
    }

    public Statement get(ProblemVersion version, Consumer<String> warnings) {
        try (ProblemCache.Copy copy = cache.borrow(version)) {
            return render(copy, warnings);
        }
    }

    /** One of the files that {@link Statement#files} allows contestants to have. */
    public InputStream open(ProblemVersion version, String name) {
        try (ProblemCache.Copy copy = cache.borrow(version)) {
            return Optional.ofNullable(render(copy, Statements::log).files().get(name))
                    .orElseThrow(() -> Refusal.notFound("file"))
                    .open();
        } catch (IOException e) {
            throw new JudgeException("cannot read " + name, e);
        }
    }

    private static void log(String warning) {
        LoggerFactory.getLogger(Statements.class).warn("{}", Excerpts.line(warning));
    }

    private Statement render(ProblemCache.Copy copy, Consumer<String> warnings) {
        return copy.statement(problem -> {
            String folder = Folders.real(problem.folder()).toString();
            Consumer<String> named = warning -> warnings.accept(warning.replace(folder, problem.name()));
            try (Judge own = judge.fork(List.of())) {
                return Statement.of(problem, judge.languages(), own::sandbox, judge.environment(), named);
            }
        });
    }

    /** For its limits and its kind. Its files may be gone at any moment. */
    public Problem problem(ProblemVersion version) {
        try (ProblemCache.Copy copy = cache.borrow(version)) {
            return copy.problem();
        }
    }

    /** For reading the problem's files, which stay until it is closed. */
    public ProblemCache.Copy borrow(ProblemVersion version) {
        return cache.borrow(version);
    }
}

package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.queue.JobQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "worker", description = "Judge for an online judge on another machine.")
final class WorkerCommand extends SandboxCommand {
    /** A judging holds no connection while it runs, and PostgreSQL allows only so many. */
    private static final int READERS = 3;

    @Option(
            names = "--database",
            required = true,
            paramLabel = "JDBC_URL",
            order = 10,
            description = StoreOptions.DATABASE + ", the same as the server's.")
    String url = "";

    @Option(
            names = "--languages",
            split = ",",
            paramLabel = "ID",
            order = 11,
            description = "Take only these. The default is all that work here.")
    List<String> languages = new ArrayList<>();

    @Override
    int run(Judge judge, Console console) {
        List<Language> known = judge.languages().all();
        for (String id : languages) {
            if (known.stream().noneMatch(language -> language.id().equals(id))) {
                throw new InputException("--languages: \"" + id + "\" is not one of "
                        + known.stream().map(Language::id).collect(Collectors.joining(", ")));
            }
        }
        if (isolation == Isolation.NONE) {
            judge.warn("with --isolation none, whoever can submit can run anything here, and reach the database");
        }
        try (Database database = Database.at(url, READERS);
                ProblemCache cache = new ProblemCache(database, judge)) {
            List<Language> wanted = known.stream()
                    .filter(language -> languages.isEmpty() || languages.contains(language.id()))
                    .toList();
            new LocalWorker(judge, wanted, true).run(database, new JobQueue(database), cache, console, () -> {});
        }
        return ExitStatus.DONE;
    }
}

package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.program.Toolchains;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemCache;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.queue.JobQueue;
import dev.krait.judge.server.queue.Worker;
import dev.krait.judge.server.queue.WorkerRegistry;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The worker inside {@code krait serve} or {@code krait worker}. */
final class LocalWorker {
    /** Assumed while there is no problem yet. */
    private static final long USUAL_MEMORY_LIMIT = 2048 * Quantities.MIB;

    private final Judge judge;
    private final List<String> languages;
    private final Isolation isolation;
    private final Set<String> precompiled = ConcurrentHashMap.newKeySet();

    /**
     * It takes those of the wanted languages that are installed. If the database is shared with other workers, a
     * language must also run a trial program. Otherwise a broken one had better give JE, which says how to fix it.
     */
    LocalWorker(Judge judge, List<Language> wanted, boolean shared) {
        this.judge = judge;
        try (Judge trial = judge.fork(List.of())) {
            Toolchains toolchains = trial.builder().toolchains();
            List<Language> installed =
                    wanted.stream().filter(toolchains::isInstalled).toList();

            List<Boolean> working =
                    Parallel.map(judge.jobs(), installed, language -> !shared || works(language, toolchains));
            this.languages = IntStream.range(0, installed.size())
                    .filter(working::get)
                    .mapToObj(i -> installed.get(i).id())
                    .toList();
            this.isolation = trial.isolation();
        }
        if (languages.isEmpty()) {
            throw new JudgeException("no language can be judged here; krait doctor says what is missing");
        }
    }

    private boolean works(Language language, Toolchains toolchains) {
        try {
            toolchains.vouchFor(language);
            return true;
        } catch (JudgeException e) {
            judge.warn("not taking " + language.id() + ": " + e.getMessage());
            return false;
        }
    }

    boolean takes(Language language) {
        return languages.contains(language.id());
    }

    /** Judges until the command is told to stop. */
    void run(Database database, JobQueue queue, ProblemCache cache, Console console, Runnable ready) {
        judge.fitJobs(new Problems(database)
                .versions().stream()
                        .mapToLong(ProblemVersion::memoryLimit)
                        .max()
                        .orElse(USUAL_MEMORY_LIMIT));
        String host =
                Folders.beginning(Path.of("/proc/sys/kernel/hostname"), 64).strip();
        String name = host + ":" + ProcessHandle.current().pid();
        WorkerRegistry.WorkerInfo info =
                new WorkerRegistry.WorkerInfo(name, languages, judge.jobs(), isolation.toString());
        try (Worker worker = new Worker(database, queue, cache, info, judge, this::precompile)) {
            worker.start();
            ready.run();
            console.screen()
                    .line("Judging " + String.join(", ", languages) + " as " + name + ", " + info.jobs()
                            + " at a time. Isolation: " + isolation);
            console.awaitInterrupt();
        }
    }

    private void precompile(Set<String> wantedHeaders) {
        if (precompiled.addAll(wantedHeaders)) {
            PrecompileCommand.startBehind(isolation, wantedHeaders);
        }
    }
}

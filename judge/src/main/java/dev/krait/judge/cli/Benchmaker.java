package dev.krait.judge.cli;

import dev.krait.judge.contest.Crew;
import dev.krait.judge.contest.Store;
import dev.krait.judge.contest.judging.Bench;
import dev.krait.judge.contest.judging.Worker;
import dev.krait.judge.core.Judge;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Workers;
import dev.krait.judge.language.Language;
import dev.krait.judge.program.Toolchains;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Opens sandboxes for a command that runs until it is stopped, and starts its worker. */
final class Benchmaker {
    private final Judge judge;
    private final Console console;

    private final List<Path> hidden;
    private final Set<String> precompiled = ConcurrentHashMap.newKeySet();

    Benchmaker(Judge judge, Console console, List<Path> hidden) {
        this.judge = judge;
        this.console = console;

        this.hidden = hidden;
    }

    Bench open() {
        Judge own = judge.fork(hidden);
        return new Bench(own.sandbox(), own.builder());
    }

    /**
     * A worker for those of the languages that this machine has. Where other workers may take a job, a language
     * must first run a program here; where none can, a broken one had better give JE, which says how to mend it.
     */
    Crew.Member member(List<Language> wanted, boolean proven) {
        try (Bench bench = open()) {
            Toolchains toolchains = bench.builder().toolchains();
            List<Language> installed =
                    wanted.stream().filter(toolchains::isInstalled).toList();
            List<String> ids = Workers.map(
                            judge.jobs(),
                            installed,
                            language -> !proven || works(language, toolchains)
                                    ? Optional.of(language.id())
                                    : Optional.<String>empty())
                    .stream()
                    .flatMap(Optional::stream)
                    .toList();
            if (ids.isEmpty()) {
                throw new JudgeException("no language can be judged here; krait doctor says what is missing");
            }
            String host =
                    Folders.beginning(Path.of("/proc/sys/kernel/hostname"), 64).strip();
            return new Crew.Member(
                    host + ":" + ProcessHandle.current().pid(),
                    ids,
                    judge.jobs(),
                    bench.sandbox().isolation().toString());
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

    /** Judges until the command is told to stop. */
    void work(Store store, Crew.Member member, Runnable ready) {
        try (Worker worker = new Worker(store, member, this::open, this::precompile)) {
            worker.start();
            ready.run();
            console.screen()
                    .line("Judging " + String.join(", ", member.languages()) + " as " + member.name() + ", "
                            + member.jobs() + " at a time. Isolation: " + member.isolation());
            console.awaitInterrupt();
        }
    }

    private void precompile(Bench bench) {
        Set<String> wanting = bench.builder().wantingHeaders();
        if (precompiled.addAll(wanting)) {
            PrecompileCommand.startBehind(bench.sandbox().isolation(), wanting);
        }
    }
}

package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a program may do in a shell also works in the sandbox. */
@Tag("alone")
@Tag("slow")
class OrdinaryProgramsTest {
    private static final long MIB = 1 << 20;
    private static final Limits LIMITS =
            Limits.of(Duration.ofSeconds(5), 128 * MIB, MIB).withProcesses(20);
    private static final Map<Isolation, Sandbox> SANDBOXES = new EnumMap<>(Isolation.class);
    private static FileSet program;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        Programs.require("gcc");
        Path built = folder.resolve("ordinary");
        String source = Krait.FIXTURES.resolve("programs/ordinary.c").toString();
        Programs.run(new ProcessBuilder("gcc", "-O1", "-w", "-pthread", "-o", built.toString(), source))
                .expect(0);
        program = FileSet.read(built, MIB);
    }

    @AfterAll
    static void close() {
        SANDBOXES.values().forEach(Sandbox::close);
    }

    private static RunResult run(Isolation mode, String input, Limits limits) {
        RunSpec spec = new RunSpec(List.of("./ordinary"), Map.of(), List.of(), program, List.of(), limits);
        return SANDBOXES.computeIfAbsent(mode, Krait::sandbox).run(spec, new Content.Held(input.getBytes(UTF_8)));
    }

    private static RunResult succeed(Isolation mode, String input, Limits limits) {
        RunResult result = run(mode, input, limits);
        assertThat(result.termination()).as(input + " " + result.describe()).isEqualTo(new Termination.Exited(0));
        return result;
    }

    @ParameterizedTest
    @EnumSource
    void signalsInterruptNoForkKillOrChmod(Isolation mode) {
        succeed(mode, "interrupted 300", LIMITS);
    }

    @ParameterizedTest
    @EnumSource
    void threadsThatHaveEndedDoNotCountAgainstTheCap(Isolation mode) {
        succeed(mode, "brief-threads 500", LIMITS);
    }

    @ParameterizedTest
    @EnumSource
    void aStoppedChildStaysStoppedUntilItIsContinued(Isolation mode) {
        succeed(mode, "stop 0", LIMITS);
    }

    @ParameterizedTest
    @EnumSource
    void aThreadsStackIsBoundedByMemoryAlone(Isolation mode) {
        succeed(mode, "deep-thread 500000", LIMITS);
        assertThat(run(mode, "deep-thread 10000000", LIMITS).termination())
                .isEqualTo(new Termination.Exceeded(Termination.Resource.MEMORY, LIMITS));
    }

    @ParameterizedTest
    @EnumSource
    void theMainThreadCanLearnHowLargeItsStackIs(Isolation mode) {
        succeed(mode, "stack-extent 128", LIMITS);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void ownFilesCanBeNestedChangedAndLocked(Isolation mode) {
        succeed(mode, "nest 200", LIMITS);
        succeed(mode, "own-file 0", LIMITS);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void aNamedSemaphoreIsPrivateToItsRun(Isolation mode) {
        long name = ProcessHandle.current().pid();
        succeed(mode, "semaphore " + name, LIMITS);
        succeed(mode, "semaphore " + name, LIMITS);
        assertThat(Path.of("/dev/shm/sem.krait-test-" + name)).doesNotExist();
    }

    @ParameterizedTest
    @EnumSource
    void aProgramThatKillsItselfIsNotExcused(Isolation mode) {
        assertThat(run(mode, "kill-itself 0", LIMITS).termination()).isEqualTo(new Termination.Signalled(9));
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "NONE"})
    void aRunIsTheKernelsFirstChoiceToKill(Isolation mode) {
        succeed(mode, "first-to-kill 0", LIMITS);
    }

    /** Each run works for 0.2 s and shares its core with five others, so it lasts about twice its wall limit. */
    @Test
    void successiveThreadsAndChildrenThatWaitForACoreAreNotAsleep() {
        int crowd = Math.min(64, 6 * Runtime.getRuntime().availableProcessors());
        List<Isolation> modes = List.of(Isolation.NAMESPACES, Isolation.LANDLOCK);
        modes.forEach(mode -> SANDBOXES.computeIfAbsent(mode, Krait::sandbox));
        Limits limits = LIMITS.withWall(Duration.ofMillis(600));
        Parallel.map(
                crowd,
                IntStream.range(0, crowd).boxed().toList(),
                i -> succeed(modes.get(i % 2), i % 4 < 2 ? "busy-threads 20" : "busy-children 20", limits));
    }
}

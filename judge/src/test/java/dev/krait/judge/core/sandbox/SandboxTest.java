package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.sandbox.Termination.Resource;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The launcher alone, in every mode, against a program whose costs are known. */
@Tag("alone")
@Tag("slow")
class SandboxTest {
    private static final long MIB = 1 << 20;
    private static final Limits LIMITS =
            Limits.of(Duration.ofSeconds(5), 128 * MIB, MIB).withDisk(8 * MIB).withProcesses(20);
    private static final Map<Isolation, Sandbox> SANDBOXES = new EnumMap<>(Isolation.class);
    private static final String MARKER = "marker-" + UUID.randomUUID();
    private static FileSet spender;

    @BeforeAll
    static void compile(@TempDir Path folder) {
        Programs.require("gcc");
        Path program = folder.resolve("spender");
        Programs.run(new ProcessBuilder(
                        "gcc",
                        "-O1",
                        "-w",
                        "-pthread",
                        "-o",
                        program.toString(),
                        Krait.FIXTURES.resolve("programs/spender.c").toString()))
                .expect(0);
        spender = FileSet.read(program, MIB);
    }

    @AfterAll
    static void close() {
        SANDBOXES.values().forEach(Sandbox::close);
    }

    private static RunSpec spec(Limits limits) {
        return new RunSpec(List.of("./spender", MARKER), Map.of(), List.of(), spender, List.of("out"), limits);
    }

    private static Content text(String text) {
        return new Content.Held(text.getBytes(UTF_8));
    }

    private static RunResult run(Isolation mode, String input, Limits limits) {
        return SANDBOXES.computeIfAbsent(mode, Krait::sandbox).run(spec(limits), text(input));
    }

    private static RunResult succeed(Isolation mode, String input) {
        RunResult result = run(mode, input, LIMITS);
        assertThat(result.termination()).as(input).isEqualTo(new Termination.Exited(0));
        assertThat(new String(result.output(), UTF_8)).as(input).endsWith("done\n");
        return result;
    }

    private static RunResult exceed(Isolation mode, String input, Limits limits, Resource resource) {
        RunResult result = run(mode, input, limits);
        assertThat(result.termination()).as(input).isEqualTo(new Termination.Exceeded(resource, limits));
        return result;
    }

    private static Limits time(long cpuMillis, long wallMillis) {
        return new Limits(
                Duration.ofMillis(cpuMillis),
                Duration.ofMillis(wallMillis),
                LIMITS.memory(),
                MIB,
                MIB,
                20,
                Limits.Writing.FREELY);
    }

    @ParameterizedTest
    @EnumSource
    void countsCpuOverThreadsAndChildrenWaitedForOrNot(Isolation mode) {
        Map.of(
                        "burn 20",
                        20,
                        "burn 300",
                        300,
                        "burn-threads 150",
                        300,
                        "burn-awaited 150",
                        300,
                        "burn-unawaited 150",
                        300,
                        "burn-ignored 200",
                        400)
                .forEach((input, millis) -> assertThat(
                                succeed(mode, input).usage().cpu().toNanos() / 1e6)
                        .as(input)
                        .isCloseTo(millis, within(Math.max(5, millis * 0.05))));
    }

    @ParameterizedTest
    @EnumSource
    void enforcesAFractionalTimeLimit(Isolation mode) {
        assertThat(run(mode, "burn 270", time(300, 9000)).termination().isExit(0))
                .isTrue();
        for (String input : List.of("burn 310", "burn-threads 160", "burn-unawaited 160", "burn-ignored 170")) {
            exceed(mode, input, time(300, 9000), Resource.CPU);
        }
        assertThat(exceed(mode, "burn 20000", time(300, 9000), Resource.CPU).output())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void sleepCostsNoCpuButEndsAtTheWallLimitThoughSigtermIsIgnored(Isolation mode) {
        assertThat(succeed(mode, "sleep 200").usage().cpu()).isLessThan(Duration.ofMillis(50));
        exceed(mode, "sleep 20000", time(100, 300), Resource.WALL);
    }

    @Test
    void waitingForACoreIsNotTheProgramsTime() {
        int crowd = Math.min(64, 5 * Runtime.getRuntime().availableProcessors());
        Sandbox sandbox = SANDBOXES.computeIfAbsent(Isolation.NONE, Krait::sandbox);
        List<RunResult> results = Parallel.map(
                crowd, Collections.nCopies(crowd, "burn 400"), input -> sandbox.run(spec(time(500, 800)), text(input)));
        assertThat(results).isNotEmpty().allMatch(result -> result.termination().isExit(0));
    }

    @ParameterizedTest
    @EnumSource
    void reportsPeakMemoryWithSharedPagesCountedOnce(Isolation mode) {
        long base = succeed(mode, "fill 0").usage().memory();
        assertThat(base).isBetween(MIB / 4, 2 * MIB);
        Map.of(
                        "fill 10",
                        10,
                        "fill 100",
                        100,
                        "fill-shared 100",
                        100,
                        "fill-vfork 100",
                        100,
                        "fill-apart 30",
                        90,
                        "reserve 50000",
                        0)
                .forEach((input, mebibytes) -> assertThat(
                                (succeed(mode, input).usage().memory() - base) / (double) MIB)
                        .as(input)
                        .isCloseTo(mebibytes, within(Math.max(2, mebibytes * 0.05))));
    }

    @ParameterizedTest
    @EnumSource
    void enforcesMemoryOverAllProcesses(Isolation mode) {
        for (String input : List.of("fill 130", "fill 1000", "fill-apart 60", "fill-headless 200")) {
            assertThat(exceed(mode, input, LIMITS, Resource.MEMORY).usage().memory())
                    .isLessThan(400 * MIB);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void dyingOfAnAllocationThatTheHostRefusesPassesTheMemoryLimit(Isolation mode) {
        exceed(mode, "fill 30000000", LIMITS, Resource.MEMORY);
        succeed(mode, "ask 30000000");
        succeed(mode, "ask 1500");
    }

    @ParameterizedTest
    @EnumSource
    void theStackIsBoundedByMemoryAloneAndThreadsStillStart(Isolation mode) {
        succeed(mode, "recurse 1000000");
        succeed(mode, "threads 15");
        exceed(mode, "recurse 10000000", LIMITS, Resource.STACK);
    }

    @ParameterizedTest
    @EnumSource
    void stopsAFloodOnEitherStream(Isolation mode) {
        assertThat(exceed(mode, "flood 1", LIMITS, Resource.OUTPUT).output()).hasSize((int) MIB);
        assertThat(exceed(mode, "flood 2", LIMITS, Resource.OUTPUT).errors()).hasSize((int) MIB);
    }

    @ParameterizedTest
    @EnumSource
    void capsTheDisk(Isolation mode) {
        succeed(mode, "many-files 7");
        for (String input : List.of("one-file 100", "many-files 100", "deleted-files 100")) {
            exceed(mode, input, LIMITS, Resource.DISK);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void capsProcesses(Isolation mode) {
        int started = Integer.parseInt(new String(succeed(mode, "forks 0").output(), UTF_8).split(" ")[0]);
        assertThat(started).isBetween(18, 19);
        assertThat(Programs.marked(MARKER)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aChildInItsOwnSessionNeitherHoldsUpNorOutlivesTheRun(Isolation mode) {
        succeed(mode, "linger 0");
        assertThat(Programs.marked(MARKER)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void closingTheSandboxEndsItsRuns(Isolation mode) throws InterruptedException {
        Sandbox sandbox = Krait.sandbox(mode);
        CompletableFuture<RunResult> running =
                CompletableFuture.supplyAsync(() -> sandbox.run(spec(time(9000, 25000)), text("sleep 25000")));
        Programs.await("the run has started", () -> !Programs.marked(MARKER).isEmpty());
        sandbox.close();
        assertThat(Programs.marked(MARKER)).isEmpty();
        assertThatThrownBy(running::join).hasCauseInstanceOf(CancellationException.class);
    }

    @ParameterizedTest
    @EnumSource
    void tellsAnExitStatusFromASignal(Isolation mode) {
        assertThat(run(mode, "exit 139", LIMITS).termination()).isEqualTo(new Termination.Exited(139));
        assertThat(run(mode, "raise 11", LIMITS).termination()).isEqualTo(new Termination.Signalled(11));
        assertThat(run(mode, "raise 13", LIMITS).termination()).isEqualTo(new Termination.Signalled(13));
    }

    @ParameterizedTest
    @EnumSource
    void standardStreamsCanBeReopenedSoughtAndMappedOrLeftUnread(Isolation mode) {
        succeed(mode, "reopen 0");
        succeed(mode, "exit 0" + " ".repeat(5 << 20));
    }

    @ParameterizedTest
    @EnumSource
    void everyRunStartsInAFreshFolder(Isolation mode) {
        succeed(mode, "litter 10");
        run(mode, "litter 300", LIMITS);
        succeed(mode, "litter 10");
    }

    /** The runs span several keepers, and each leaves a file and a process behind. */
    @Test
    void aRunLearnsNothingOfThoseThatHadItsNamespaces() {
        String script = "echo $$ /proc/[0-9]* /tmp/* *; echo >/tmp/left; echo >left; sleep 9 &";
        RunSpec spec = new RunSpec(
                List.of("/bin/sh", "-c", script), Map.of("PATH", "/bin"), List.of(), FileSet.EMPTY, List.of(), LIMITS);
        Sandbox sandbox = SANDBOXES.computeIfAbsent(Isolation.NAMESPACES, Krait::sandbox);
        assertThat(Stream.generate(() ->
                                new String(sandbox.run(spec, Content.empty()).output(), UTF_8))
                        .limit(120))
                .containsOnly("2 /proc/2 /tmp/* *\n");
    }

    @ParameterizedTest
    @EnumSource
    void collectsOnlyRegularFilesAndFollowsNoLink(Isolation mode, @TempDir Path outside) {
        Tree canaries = new Tree(outside);
        canaries.write("canary", "secret");
        canaries.openToAll();
        assertThat(succeed(mode, "traps 0 " + outside).collected().names()).containsExactly("out/regular");
        succeed(mode, "exit 0");
        assertThat(canaries.read("canary")).isEqualTo("secret");
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void hidesAPathEvenInsideAFolderThatIsShown(Isolation mode, @TempDir Path shown) {
        Tree tree = new Tree(shown);
        tree.write("lib/open", "open ");
        tree.write("lib/answers/1.ans", "secret");
        tree.openToAll();
        try (Sandbox sandbox = Krait.sandbox(mode, tree.path("lib/answers"))) {
            List<String> command = List.of(
                    "/bin/sh",
                    "-c",
                    "cat $0/lib/open $0/lib/answers/1.ans; echo x >>$0/lib/open; env",
                    shown.toString());
            String output = new String(
                    sandbox.run(
                                    new RunSpec(command, Map.of(), List.of(shown), FileSet.EMPTY, List.of(), LIMITS),
                                    Content.empty())
                            .output(),
                    UTF_8);
            assertThat(output).startsWith("open ").doesNotContain("secret", "PATH=" + System.getenv("PATH"));
        }
        assertThat(tree.read("lib/open")).isEqualTo("open ");
    }

    @Test
    void aFaultOfItsOwnIsNoResultAndLeavesItUsable() {
        Sandbox sandbox = SANDBOXES.computeIfAbsent(Isolation.NONE, Krait::sandbox);
        RunSpec absent = new RunSpec(List.of("./absent"), Map.of(), List.of(), FileSet.EMPTY, List.of(), LIMITS);
        assertThatThrownBy(() -> sandbox.run(absent, Content.empty()))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining("./absent");
        assertThatThrownBy(() -> sandbox.run(spec(LIMITS), new Content.Stored(Path.of("no-such.in"))))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining("no-such.in");
        succeed(Isolation.NONE, "exit 0");
    }
}

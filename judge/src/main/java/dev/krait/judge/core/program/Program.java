package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.RunFiles;
import dev.krait.judge.core.sandbox.Conversation;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.PacedRun;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.RunSpec;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.core.sandbox.Termination;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A built program. Every run is a fresh process in a fresh copy of its files, unless it is {@link #keptWarm}. */
public final class Program {
    private static final String APART = ".krait/own/";

    private final Sandbox sandbox;
    private final Toolchain toolchain;
    private final BuildPlan plan;
    private final FileSet files;
    private final String entry;
    private final String buildKey;
    private final RunFiles runFiles;
    private final List<TestRunner> testRunners;
    private @Nullable ForkedRuns plain;
    private @Nullable WarmProcesses warm;

    Program(Sandbox sandbox, Toolchain toolchain, BuildPlan plan, FileSet files, String entry, String buildKey) {
        this.buildKey = buildKey;
        this.sandbox = sandbox;
        this.toolchain = toolchain;
        this.plan = plan;
        this.files = files;
        this.entry = entry;
        this.runFiles = RunFiles.NONE;
        this.testRunners = List.of();
    }

    /** The program as a problem's solutions run: with its data files and named files, and with its unit tests. */
    Program(Program built, RunFiles runFiles, List<TestRunner> testRunners) {
        this.buildKey = built.buildKey;
        this.sandbox = built.sandbox;
        this.toolchain = built.toolchain;
        this.plan = built.plan;
        this.files = built.files.with(runFiles.data());
        this.entry = built.entry;
        this.runFiles = runFiles;
        this.testRunners = testRunners;
    }

    /** Empty unless the problem has unit tests. */
    public List<TestRunner> testRunners() {
        return testRunners;
    }

    public Language language() {
        return toolchain.language();
    }

    /** Changes with the sources, the toolchain, its flags and the isolation. */
    public String stamp() {
        List<Object> parts = new ArrayList<>(
                List.of(buildKey, entry, plan.ownNames(), language().commands().runStamp()));
        if (!runFiles.isEmpty()) {
            parts.addAll(List.of(
                    runFiles.input(),
                    runFiles.output(),
                    new Digest().add(runFiles.data()).hex()));
        }
        for (TestRunner runner : testRunners) {
            parts.add(runner.stamp());
        }
        return parts.toString();
    }

    public Form form() {
        return plan.form();
    }

    /** What the program wrote to standard error, fit to show. */
    public String errorsOf(RunResult result) {
        return result.stderr().size() == 0 ? "" : plan.withOwnNames(Excerpts.log(result.stderr()));
    }

    /** Puts the author's own file names back into what it printed. */
    public String withOwnNames(String text) {
        return plan.withOwnNames(text);
    }

    public RunResult run(RunRequest request, Limits limits) {
        // A program that writes files gets no warm process, so there is never anything to collect from one.
        Optional<RunResult> quick = warm != null && request.files().entries().isEmpty()
                ? warm.call(request.arguments(), request.input(), limits)
                : Optional.empty();
        return quick.orElseGet(() -> runFresh(request, limits));
    }

    /**
     * The same program, whose runs share warm processes where they can. Such a run is not measured, and may see what an
     * earlier one left, so it must never decide a verdict.
     */
    public Program keptWarm() {
        Program copy = new Program(this, runFiles, testRunners);
        copy.warm = new WarmProcesses(this);
        return copy;
    }

    /** Ends the warm processes that are idle. A later run starts a new one. */
    public void endWarmProcesses() {
        if (warm != null) {
            warm.endIdle();
        }
    }

    private RunResult runFresh(RunRequest request, Limits limits) {
        RunRequest full = withNamedFiles(request);
        RunResult result = interpret(
                isPlain(full)
                        ? plainRuns(full, limits).run(request.input())
                        : sandbox.run(newSpec(language().commands().run(), full, limits), request.input()),
                limits);
        FileSet.Entry written =
                result.collected().entries().get(runFiles.output().orElse(""));
        if (written == null || written.content().size() == 0) {
            return result;
        }
        result.stdout().discard();
        return new RunResult(
                result.termination(), result.usage(), written.content(), result.stderr(), result.collected());
    }

    private RunRequest withNamedFiles(RunRequest request) {
        if (runFiles.isEmpty()) {
            return request;
        }
        FileSet input =
                runFiles.input().map(name -> FileSet.of(name, request.input())).orElse(FileSet.EMPTY);
        return new RunRequest(
                request.arguments(),
                request.input(),
                request.files().with(input),
                Stream.concat(request.collected().stream(), runFiles.output().stream())
                        .toList());
    }

    /** Runs it with its output unbuffered, as at a terminal, to see what it prints before each read. */
    public Optional<PacedRun.Ending> runPaced(RunRequest request, Limits limits) {
        return PacedRun.feed(
                beginUnbuffered(request, limits, () -> {}), request.input().bytes(), limits);
    }

    /** As {@link #begin(RunRequest, Limits, Runnable)}, but what it prints comes at once, as at a terminal. */
    public InteractiveRun beginUnbuffered(RunRequest request, Limits limits, Runnable signal) {
        List<String> command = Stream.concat(
                        Stream.of("/usr/bin/env", "PYTHONUNBUFFERED=1", "stdbuf", "-o0"),
                        language().commands().run().stream())
                .toList();
        return begin(command, withNamedFiles(request), limits, signal);
    }

    /** Starts another command in place of the language's own, with pipes to the caller. */
    InteractiveRun begin(List<String> command, RunRequest request, Limits limits, Runnable signal) {
        return sandbox.begin(newSpec(command, request, limits), signal);
    }

    /** Starts it as one side of an interaction. Its result is for {@link #interpret}. */
    public InteractiveRun begin(RunRequest request, Limits limits, Runnable signal) {
        return sandbox.begin(spec(request, limits), signal);
    }

    private RunSpec spec(RunRequest request, Limits limits) {
        return isPlain(request)
                ? plainRuns(request, limits).plain()
                : newSpec(language().commands().run(), request, limits);
    }

    private static boolean isPlain(RunRequest request) {
        return request.arguments().isEmpty()
                && request.files().entries().isEmpty()
                && request.collected().isEmpty();
    }

    /** Most tests differ in their input alone, so the last plain spec is kept. */
    private synchronized ForkedRuns plainRuns(RunRequest request, Limits limits) {
        if (plain == null || !Objects.equals(plain.plain().limits(), limits)) {
            plain = new ForkedRuns(
                    sandbox,
                    newSpec(language().commands().run(), request, limits),
                    language().commands().forkServer());
        }
        return plain;
    }

    private RunSpec newSpec(List<String> command, RunRequest request, Limits limits) {
        Language.Commands commands = language().commands();
        List<String> wanted = Stream.concat(
                        request.collected().stream(), commands.exhaustion().map(Language.Exhaustion::file).stream())
                .toList();
        List<String> template =
                Stream.concat(command.stream(), Stream.of("{arguments}")).toList();
        RunSpec spec = toolchain.spec(
                template, entry, Map.of("arguments", request.arguments()), files.with(request.files()), wanted, limits);
        return request.collected().isEmpty() ? DataFiles.withFolderAbove(spec) : spec;
    }

    /** A runtime that runs out of the heap it was given has exceeded the memory limit. */
    public RunResult interpret(RunResult result, Limits limits) {
        boolean exhausted = !result.termination().isExit(0)
                && language()
                        .commands()
                        .exhaustion()
                        .flatMap(sign -> result.collected()
                                .text(sign.file())
                                .or(() -> result.collected().text(DataFiles.INNER + sign.file()))
                                .filter(sign.pattern().asPredicate()))
                        .isPresent();
        return exhausted ? result.exceeding(Termination.Resource.MEMORY, limits) : result;
    }

    /** The files that it was built from, under the names that its author gave them. */
    public FileSet sources() {
        return plan.files().mapNames(name -> plan.ownNames().getOrDefault(name, name));
    }

    /** What its working folder holds: its sources, and what the compiler made of them. */
    public FileSet files() {
        return files;
    }

    /** The same build with more files in its working folder. They replace those that {@link #sources} names alike. */
    public Program with(FileSet more) {
        String key = new Digest().add(buildKey).add(more).hex();
        return new Program(sandbox, toolchain, plan, files.with(renamed(more)), entry, key);
    }

    /** How to build it again with some of its {@link #sources} replaced, or with more files. */
    BuildPlan planWith(FileSet changed) {
        return plan.with(renamed(changed), List.of());
    }

    private FileSet renamed(FileSet named) {
        Map<String, String> usable = new HashMap<>();
        plan.ownNames().forEach((name, own) -> usable.put(own, name));
        return named.mapNames(name -> usable.getOrDefault(name, name));
    }

    /** The file or class that is started, under the name that its author gave it. */
    public String entryPoint() {
        return plan.ownNames().getOrDefault(entry, entry);
    }

    /** As {@link #among}, but a script gets the files too. It is started from a copy of its own, which has none of them. */
    Program reading(FileSet submitted) {
        if (!language().extensions().isEmpty()) {
            return among(submitted);
        }
        byte[] start = ("#!/bin/sh\nexec " + APART + "run \"$@\"\n").getBytes(UTF_8);
        FileSet folder = submitted
                .with(files)
                .with(files.mapNames(name -> APART + name))
                .with(new FileSet(Map.of("run", new FileSet.Entry(start, true))));
        return new Program(sandbox, toolchain, plan, folder, entry, buildKey);
    }

    /**
     * The same program with a submission's files in its working folder, where it can read them but cannot load them
     * as code. A script could load them in any way, and so gets none.
     */
    Program among(FileSet submitted) {
        if (language().extensions().isEmpty()) {
            return this;
        }
        List<String> products = language().commands().products();
        FileSet folder = submitted
                .filter(name -> products.stream().noneMatch(product -> name.startsWith(product + "/")))
                .with(files.filter(name -> !language().isSource(name)));
        boolean interpreted =
                files.has(entry) && language().commands().run().stream().anyMatch(word -> word.contains("{entry}"));
        return interpreted
                ? new Program(
                        sandbox,
                        toolchain,
                        plan,
                        folder.with(files.mapNames(name -> APART + name)),
                        APART + entry,
                        buildKey)
                : new Program(sandbox, toolchain, plan, folder, entry, buildKey);
    }

    /** A program that must start from a folder of its own cannot stay warm. */
    boolean canStayWarm() {
        return !language().commands().warm().isEmpty() && !entry.endsWith("/") && runFiles.isEmpty();
    }

    Conversation startWarm(Limits limits) {
        List<String> command = language().commands().warm();
        return sandbox.converse(
                toolchain.spec(command, entry, Map.of(), files.with(Guests.warm(command)), List.of(), limits));
    }
}

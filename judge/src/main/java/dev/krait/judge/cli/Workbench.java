package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Archives;
import dev.krait.judge.files.Cache;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.OutputFile;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.format.ProblemReader;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.Journal;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.grade.TimeLimits;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.language.Installations;
import dev.krait.judge.language.Languages;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Validation;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.Json;
import dev.krait.judge.report.Screen;
import dev.krait.judge.report.StatusLine;
import dev.krait.judge.sandbox.Isolation;
import dev.krait.judge.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/** What one command works with: scratch space, the sandbox, the builder, and the ways to report. */
final class Workbench implements AutoCloseable {
    private final Host host;
    private final Subcommand options;
    private final Scratch scratch = new Scratch();
    private final Archives archives = new Archives(scratch);
    private final Cache cache;
    private final Outputs outputs;
    private final StatusLine status;
    private final Screen messages;
    private final Set<String> warnings = ConcurrentHashMap.newKeySet();
    private @Nullable Languages languages;
    private @Nullable Sandbox sandbox;
    private @Nullable Builder builder;
    private @Nullable Journal journal;
    private final CountDownLatch interrupted = new CountDownLatch(1);

    Workbench(Host host, Subcommand options, CommandSpec arguments) {
        this.outputs = new Outputs(arguments, this::languages);
        this.host = host;
        this.options = options;
        this.cache = new Cache(cacheFolder(), Cache.DEFAULT_BOUND);
        this.status = new StatusLine(host.err(), host.errIsTerminal());
        this.messages = new Screen(
                line -> status.print(host.err(), line), host.errIsTerminal() && host.allowsColour(), archives::shown);
    }

    /** More timed runs than cores would slow each other down. */
    int jobs() {
        return Math.min(options.jobs(), Runtime.getRuntime().availableProcessors());
    }

    Path cacheFolder() {
        return Cache.root(host.environment());
    }

    Map<String, String> environment() {
        return host.environment();
    }

    Outputs outputs() {
        return outputs;
    }

    Scratch scratch() {
        return scratch;
    }

    Progress progress() {
        return status;
    }

    ProblemFinder finder() {
        return new ProblemFinder(archives, this::warn);
    }

    ProblemReader reader() {
        return new ProblemReader(scratch, this::warn);
    }

    /** A problem that need not have its data yet, unless its time limit has to be derived from that. */
    Problem readForNewTests(Path path, Optional<Validation> given) {
        ProblemFinder.Location location = finder().one(path);
        Problem problem = reader().readWithoutTests(location);
        boolean needsTests = !location.isPackage()
                || (!problem.timing().stated() && Files.exists(location.folder().resolve("data/secret")));
        return needsTests ? reader().read(location, given) : ProblemReader.withGiven(problem, given);
    }

    Problem settleTimeLimit(Problem problem, Builder builder) {
        builder.remarksOnLanguages(problem).forEach(this::warn);
        return TimeLimits.settle(problem, grader(builder), this::warn);
    }

    Intake intake(List<Problem> problems) {
        return new Intake(problems, languages(), archives);
    }

    Languages languages() {
        if (languages == null) {
            languages = Languages.load(host.environment());
        }
        return languages;
    }

    /** Opens the sandbox. The user's paths stay hidden from every run, wherever they lie. */
    synchronized Builder open(List<Path> hidden) {
        if (interrupted.getCount() == 0) {
            throw new CancellationException();
        }

        sandbox = newSandbox(hidden);
        builder = newBuilder(sandbox);
        return builder;
    }

    /** One that the caller has to close. */
    Sandbox newSandbox(List<Path> hidden) {
        Sandbox opened = Sandbox.open(
                options.isolation(),
                Stream.concat(hidden.stream(), Stream.of(cacheFolder())).toList());
        opened.fallback()
                .ifPresent(reason ->
                        warn("isolating with " + opened.isolation() + ", as this host does not allow " + reason));
        if (opened.isCramped()) {
            warn(
                    "this shell has a hard limit on the stack or address space (ulimit -Hs, -Hv), on which a right program may crash; start Krait without it");
        }
        return opened;
    }

    Builder newBuilder(Sandbox within) {
        return new Builder(within, cache, languages(), new Installations(host.environment()));
    }

    synchronized Sandbox sandbox() {
        return requireNonNull(sandbox);
    }

    Isolation isolation() {
        return sandbox().isolation();
    }

    /** From here on, gradings note their results. */
    Journal keepJournal(boolean resumes) {
        journal = new Journal(cache, resumes);
        return journal;
    }

    Grader grader(Builder builder) {
        return new Grader(builder, scratch, jobs(), status, Optional.ofNullable(journal));
    }

    /** Where the report for a person goes: standard output, unless JSON has that. */
    Screen screen() {
        return options.jsonTakesStandardOutput()
                ? messages
                : new Screen(
                        line -> status.print(host.out(), line),
                        host.outIsTerminal() && host.allowsColour(),
                        archives::shown);
    }

    /** Ends a report: says which isolation it was made under, and writes the JSON if that was asked for. */
    void finish(Supplier<Json> report) {
        screen().line("\nIsolation: " + isolation()
                + (isolation() == Isolation.NONE ? " (programs could reach all that you can)" : ""));
        writeJson(report);
    }

    void writeJson(Supplier<Json> report) {
        if (options.jsonTakesStandardOutput()) {
            host.out().writeBytes(report.get().toBytes(archives::shown));
        }
        options.jsonFile().ifPresent(file -> OutputFile.write(file, report.get().toBytes(archives::shown)));
        if (host.out().checkError() && options.jsonTakesStandardOutput()) {
            throw new InputException("the report cannot be written to standard output");
        }
    }

    /** Each warning is given once. */
    void warn(String warning) {
        if (warnings.add(warning)) {
            messages.line("warning: " + warning);
        }
    }

    /** Rewrites the scratch paths in a text as paths inside the user's archives. */
    String shown(String text) {
        return archives.shown(text);
    }

    void complain(String error) {
        messages.line("krait: " + error);
    }

    /** For a command that has ended by itself. */
    synchronized void precompileBehind() {
        if (builder != null && !builder.wantingHeaders().isEmpty()) {
            PrecompileCommand.startBehind(isolation(), builder.wantingHeaders());
        }
    }

    /** Ends every run. The command then meets a {@link CancellationException}. */
    synchronized void interrupt() {
        interrupted.countDown();
        if (sandbox != null) {
            sandbox.close();
        }
    }

    /** For a command that runs until it is told to stop, by a signal or by an interrupt of its thread. */
    void awaitInterrupt() {
        try {
            interrupted.await();
        } catch (InterruptedException e) {
            interrupt();
        }
    }

    @Override
    public void close() {
        interrupt();
        scratch.close();
        status.clear();
    }
}

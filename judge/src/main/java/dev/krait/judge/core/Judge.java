package dev.krait.judge.core;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.explain.Pictures;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.JudgingKeys;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.generate.TestSet;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.grade.Progress;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.grade.TimeLimits;
import dev.krait.judge.core.language.Installations;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.polygon.ConvertedPackage;
import dev.krait.judge.core.polygon.PolygonConverter;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.sandbox.HostMemory;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.core.score.CustomGrader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The engine, and the only place that wires up the sandbox, the languages, the builds and the cache. The commands, the
 * tools, the server and the Java API all work through it. Any number of threads may use one at once.
 *
 * <p>The sandbox starts when the first program has to run. Closing the judge ends every run and deletes its scratch
 * space, which holds unpacked archives and the outputs of failing tests, so results must be reported before that.
 */
public final class Judge implements AutoCloseable {
    private final Options options;
    private final Scratch scratch = new Scratch();
    private final Spool spool = new Spool(scratch);
    private final Archives archives = new Archives(scratch);
    private final Cache cache;
    private final Optional<Journal> journal;
    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private final AtomicInteger jobs;
    private @Nullable Languages languages;
    private @Nullable Sandbox sandbox;
    private @Nullable Builder builder;
    private CompletableFuture<Optional<Sandbox>> started = CompletableFuture.completedFuture(Optional.empty());
    private boolean interrupted;

    /**
     * How a judge is set up.
     *
     * @param environment the variables that locate the cache, the user's languages and the toolchains
     * @param isolation empty for the strongest that works
     * @param jobs the most programs to run at once
     * @param hidden paths that no run may read, even if they lie in a system folder
     * @param warnings gets each warning once
     */
    public record Options(
            Map<String, String> environment,
            Optional<Isolation> isolation,
            int jobs,
            List<Path> hidden,
            Journal.Mode journal,
            Consumer<String> warnings,
            Progress progress) {}

    public Judge(Options options) {
        this.options = options;
        this.cache = new Cache(cacheFolder(), Cache.DEFAULT_BOUND);
        this.journal = options.journal() == Journal.Mode.OFF
                ? Optional.empty()
                : Optional.of(new Journal(cache, options.journal()));
        // More timed runs than cores would slow each other down.
        this.jobs =
                new AtomicInteger(Math.min(options.jobs(), Runtime.getRuntime().availableProcessors()));
    }

    /** Another judge with the same options, and with more paths hidden. It has a sandbox of its own, and must be closed. */
    public Judge fork(List<Path> hidden) {
        return fork(hidden, jobs(), this::warn);
    }

    /** Another judge that runs one program at a time, and warns elsewhere. It has a sandbox of its own, and must be closed. */
    public Judge forkSerial(Consumer<String> warnings) {
        return fork(List.of(), 1, warnings);
    }

    private Judge fork(List<Path> hidden, int jobs, Consumer<String> warnings) {
        List<Path> all =
                Stream.concat(options.hidden().stream(), hidden.stream()).toList();
        return new Judge(new Options(
                options.environment(),
                options.isolation(),
                jobs,
                all,
                options.journal(),
                warnings,
                options.progress()));
    }

    /** It finds a Polygon package as its conversion. */
    public ProblemFinder finder() {
        return new ProblemFinder(archives, this::warn, this::readable);
    }

    /** The same location, or for a Polygon package that of its conversion in scratch space. */
    public ProblemFinder.Location readable(ProblemFinder.Location location) {
        if (!location.isPolygon()) {
            return location;
        }
        String name = PolygonConverter.nameOf(location);
        return new ProblemFinder.Location(
                name, convert(location, scratch.newFolder().resolve(name)).folder(), true);
    }

    /** Writes a Polygon package into a scratch folder, as a package of format 2025-09. */
    public ConvertedPackage convert(ProblemFinder.Location polygon, Path folder) {
        archives.showAs(folder, polygon.folder() + " (converted)");
        progress().update(() -> "converting " + polygon.name());
        return new PolygonConverter(languages(), this::builder, scratch, jobs()).convert(polygon.folder(), folder);
    }

    public ProblemReader reader() {
        return reader(Diagnostics.asWarnings(this::warn));
    }

    /** It runs a problem's solution if a krait.yaml leaves tests or answers to that. */
    public ProblemReader reader(Diagnostics diagnostics) {
        return new ProblemReader(scratch, diagnostics, this::makeTests);
    }

    /** Runs the solution of a problem's krait.yaml, as {@link TestMaker#make} describes. */
    public Path makeTests(Problem problem, List<GivenTest> given, boolean generates) {
        Path folder = scratch.newFolder();
        new TestSet(problem, builder(), cache, this::warn)
                .writeTo(folder, given, generates, jobs(), status -> progress().update(() -> status));
        return folder;
    }

    public Problem read(ProblemFinder.Location location, Overrides overrides) {
        return reader().read(location, overrides);
    }

    /** Reads a problem that need not have its tests yet, unless its time limit has to be derived from them. */
    public Problem readForNewTests(Path path, Overrides overrides) {
        return reader().readForNewTests(finder().one(path), overrides);
    }

    /** Gets ready to judge on a problem, and returns it with a time limit: its own, or one derived from its examples. */
    public Problem prepare(Problem problem) {
        problem.definition().ifPresent(definition -> JudgingKeys.checkLanguages(definition, languages()));
        builder().languageWarnings(problem).forEach(this::warn);
        fitJobs(problem.limits().memory());
        return TimeLimits.settle(CustomGrader.withMaxScore(problem, builder()), grader(), this::warn);
    }

    /** Lowers the number of jobs, if the host lacks the memory for so many runs under this limit. */
    public void fitJobs(long memoryLimit) {
        HostMemory memory = HostMemory.now();
        int wanted = jobs.getAndUpdate(before -> memory.runsThatFit(before, memoryLimit));
        if (jobs() < wanted) {
            warn("running " + Quantities.count(jobs(), "program") + " at once, not " + wanted + ": the memory limit is "
                    + Quantities.size(memoryLimit) + ", and " + Quantities.size(memory.available()) + " is available");
        }
    }

    /** Builds, runs, compares and scores. The results are in the order of the submissions. */
    public List<Result> grade(List<Submission> submissions, Grader.Options how) {
        return grader().grade(submissions, how);
    }

    /** For a judge that lives long: failing outputs go into the caller's spool, and are freed with it. */
    public Result grade(Submission submission, Grader.Options how, Spool outputs, Progress progress) {
        return new Grader(builder(), outputs, jobs(), progress, journal)
                .grade(List.of(submission), how)
                .get(0);
    }

    public Grader grader() {
        return new Grader(builder(), spool, jobs(), progress(), journal);
    }

    /** How many tests' results came from an earlier grading. */
    public int reusedResults() {
        return journal.map(Journal::reused).orElse(0);
    }

    public Pictures pictures() {
        return pictures(scratch, this::warn);
    }

    /** The pictures are kept in the caller's scratch space. */
    public Pictures pictures(Scratch place, Consumer<String> warnings) {
        return new Pictures(builder(), place, warnings);
    }

    public synchronized Languages languages() {
        if (languages == null) {
            languages = Languages.load(options.environment());
        }
        return languages;
    }

    public synchronized Builder builder() {
        if (builder == null) {
            builder = new Builder(sandbox(), cache, languages(), new Installations(options.environment()));
        }
        return builder;
    }

    /** Starts the sandbox on another thread, while the caller reads files. A failure is met again when it is needed. */
    public synchronized void startSandbox() {
        started = CompletableFuture.supplyAsync(
                        () -> Optional.of(openSandbox()),
                        work -> Parallel.daemon(work).start())
                .exceptionally(failure -> Optional.empty());
    }

    private Sandbox openSandbox() {
        return Sandbox.open(
                options.isolation(),
                Stream.concat(options.hidden().stream(), Stream.of(cacheFolder()))
                        .toList());
    }

    public synchronized Sandbox sandbox() {
        if (sandbox == null) {
            if (interrupted) {
                throw new CancellationException();
            }
            Sandbox opened = started.join().orElseGet(this::openSandbox);
            sandbox = opened;
            opened.fallback()
                    .ifPresent(reason ->
                            warn("isolating with " + opened.isolation() + ", as this host does not allow " + reason));
            if (opened.isCramped()) {
                warn(
                        "this shell has a hard limit on the stack or address space (ulimit -Hs, -Hv), on which a right program may crash; start Krait without it");
            }
        }
        return sandbox;
    }

    public Isolation isolation() {
        return sandbox().isolation();
    }

    /** The ids of the languages whose builds would have been far quicker with a precompiled header. */
    public synchronized Set<String> wantedHeaders() {
        return builder == null ? Set.of() : builder.wantingHeaders();
    }

    public int jobs() {
        return jobs.get();
    }

    public Map<String, String> environment() {
        return options.environment();
    }

    public Progress progress() {
        return options.progress();
    }

    public Scratch scratch() {
        return scratch;
    }

    public Archives archives() {
        return archives;
    }

    public Path cacheFolder() {
        return Cache.root(options.environment());
    }

    public void warn(String warning) {
        if (warned.add(warning)) {
            options.warnings().accept(shown(warning));
        }
    }

    /** Rewrites the scratch paths in a text as paths inside the user's archives. */
    public String shown(String text) {
        return archives.shown(text);
    }

    /** Ends every run. Whoever waits for one, or starts another, gets a {@link CancellationException}. */
    public synchronized void interrupt() {
        interrupted = true;
        Optional.ofNullable(sandbox).or(started::join).ifPresent(Sandbox::close);
    }

    @Override
    public void close() {
        interrupt();
        spool.close();
        scratch.close();
    }
}

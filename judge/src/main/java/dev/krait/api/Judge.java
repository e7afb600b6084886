package dev.krait.api;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.tools.grading.GradeTool;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Builds solutions, runs them in a sandbox, and judges them, as the {@code krait} command does.
 *
 * <pre>{@code
 * try (var judge = Judge.open()) {
 *     Result result = judge.check(Path.of("problems/snakegame"), Path.of("SnakeGame.java"));
 *     System.out.println(result.verdict() + " " + result.score());
 * }
 * }</pre>
 *
 * <p>A judge never prints and never exits the JVM. A solution that fails or does not build is a result, and so is a
 * fault of the host during a test ({@link Verdict#JE}). Anything else that goes wrong is a {@link KraitException}.
 * Results are immutable, and stay valid after the judge is closed. Any number of threads may use one judge; each call
 * runs up to {@link Options#withJobs} programs at once.
 */
public final class Judge implements AutoCloseable {
    private final Options options;
    private final Set<dev.krait.judge.core.Judge> running = new HashSet<>();
    private boolean closed;

    private Judge(Options options) {
        this.options = options;
    }

    /** Opens a judge with the default options. */
    public static Judge open() {
        return open(Options.defaults());
    }

    /**
     * Opens a judge.
     *
     * @throws KraitException if this host cannot isolate programs
     */
    public static Judge open(Options options) {
        Judge judge = new Judge(options);
        judge.call(List.of(), (engine, warnings) -> engine.isolation());
        return judge;
    }

    /**
     * Judges one solution, as {@code krait check} does.
     *
     * @param problem a package (a folder, .zip or .kpp), a plain folder of tests, or a krait.yaml or its folder
     * @param solution a source file, or a folder or zip of sources
     * @throws InvalidInputException if either is missing or unusable
     */
    public Result check(Path problem, Path solution) {
        return call(List.of(problem, solution), (engine, warnings) -> {
            var grading = gradeTool(engine).check(engine.finder().one(problem), solution);
            return new Snapshots(engine, warnings).grades(grading).results().get(0);
        });
    }

    /**
     * Grades many contestants, as {@code krait grade} does.
     *
     * @param problems one problem, or a folder of them
     * @param submissions downloads from a course system, or folders or zips with a folder or file for each contestant
     * @throws InvalidInputException if a path is missing or a problem is unusable
     */
    public Grades grade(Path problems, Path... submissions) {
        List<Path> paths =
                Stream.concat(Stream.of(problems), Stream.of(submissions)).toList();
        return call(paths, (engine, warnings) -> {
            GradeTool tool = gradeTool(engine);
            return new Snapshots(engine, warnings)
                    .grades(tool.grade(tool.readProblems(problems), List.of(submissions)));
        });
    }

    /** Stress tests a solution for 10 s, with the package's own generators and reference solver. */
    public StressResult stress(Path problem, Path solution) {
        return stress(problem, solution, StressOptions.defaults());
    }

    /**
     * Runs random cases until one fails, and shrinks that one, as {@code krait stress} does.
     *
     * @throws InvalidInputException if there is no generator or reference solver, or if one of them fails
     */
    public StressResult stress(Path problem, Path solution, StressOptions how) {
        return stress(Optional.of(problem), solution, how);
    }

    /**
     * Stress tests a solution with no problem, under limits of 2 s and 256 MiB and the default comparison.
     *
     * @param how must name a generator and a reference solver
     */
    public StressResult stress(Path solution, StressOptions how) {
        if (how.generator == null || how.reference == null) {
            throw new InvalidInputException("a stress test with no problem needs a generator and a reference solver");
        }
        return stress(Optional.empty(), solution, how);
    }

    private StressResult stress(Optional<Path> problem, Path solution, StressOptions how) {
        long seed = SeededCommand.seedOrNew(how.seed);
        List<Path> paths = Stream.of(problem.orElse(null), solution, how.generator, how.reference, how.validator)
                .filter(Objects::nonNull)
                .toList();
        return call(paths, (engine, warnings) -> {
            StressTool.Findings outcome = new StressTool(engine, how.forTool(seed, options.libraries))
                    .stress(problem, options.overrides(), solution, how.budget(), new StressTool.Listener() {});
            outcome.search().error().ifPresent(error -> engine.warn("the search ended early: " + error.getMessage()));
            if (outcome.search().interrupted()) {
                throw new CancellationException("the judge was closed");
            }
            return new Snapshots(engine, warnings).stress(seed, outcome);
        });
    }

    private GradeTool gradeTool(dev.krait.judge.core.Judge engine) {
        return new GradeTool(
                engine, options.overrides(), new Grader.Options(options.allTests, Optional.empty()), options.libraries);
    }

    /** Each call has an engine to itself, so it sees files as they are now and leaves no process or scratch file behind. */
    private <T> T call(List<Path> inputs, BiFunction<dev.krait.judge.core.Judge, List<String>, T> work) {
        List<String> warnings = new CopyOnWriteArrayList<>();
        var engine = new dev.krait.judge.core.Judge(options.forEngine(inputs, warnings::add));
        try (engine) {
            register(engine);
            return work.apply(engine, warnings);
        } catch (InputException e) {
            throw new InvalidInputException(engine.shown(String.valueOf(e.getMessage())));
        } catch (JudgeException e) {
            throw new KraitException(engine.shown(e.getMessage()));
        } finally {
            synchronized (this) {
                running.remove(engine);
            }
        }
    }

    private synchronized void register(dev.krait.judge.core.Judge engine) {
        if (closed) {
            throw new IllegalStateException("the judge is closed");
        }
        running.add(engine);
    }

    /**
     * Ends every program that is running. A call in progress on another thread throws {@link CancellationException},
     * and a later one {@link IllegalStateException}.
     */
    @Override
    public synchronized void close() {
        closed = true;
        running.forEach(dev.krait.judge.core.Judge::interrupt);
    }
}

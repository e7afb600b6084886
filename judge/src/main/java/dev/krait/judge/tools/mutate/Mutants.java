package dev.krait.judge.tools.mutate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The built mutants of one solution. Any number of threads may use it at once. */
public final class Mutants {
    /** More would make a Java method too large for the JVM to compile, and so slow it down. */
    private static final int MOST_IN_A_BUILD = 150;

    private static final int MOST_OWN_BUILDS = 4;

    /** The builds that make up for mutations which did not compile, or lay in dead code. */
    private static final int MOST_REFILLS = 2;

    private final Problem problem;
    private final Map<Mutation, Mutant> mutants = new HashMap<>();
    private final List<Builds.Shared> tracers = new ArrayList<>();
    private String whyNone = "it has nothing to mutate";

    private Mutants(Problem problem) {
        this.problem = problem;
    }

    /**
     * Builds the mutants. If there are too many, it takes a sample with as many of each kind as it can, always the same.
     *
     * @param problem with its time limit settled
     * @throws InputException if the solution itself does not build
     */
    public static Mutants of(Judge judge, Problem problem, Source source, int most) {
        Mutants made = new Mutants(problem);
        Program original = judge.builder().reference(source, problem).fresh();
        Optional<Dialect> dialect = dialectOf(original.language(), judge, problem);
        if (dialect.isEmpty()) {
            made.whyNone = "mutants are made in C, C++, Java and Python, not in "
                    + original.language().name();
            return made;
        }
        List<Dialect.Parsed> files;
        try {
            files = ownFiles(source, original).map(dialect.get()::parse).toList();
        } catch (JudgeException e) {
            made.whyNone = e.getMessage();
            return made;
        } catch (StackOverflowError e) {
            made.whyNone = "it is nested too deeply";
            return made;
        }
        List<Mutation> candidates = varied(files);
        Builds builds = new Builds(judge.builder(), original, files);
        if (dialect.get().choosing().isEmpty()) {
            candidates.stream().limit(most).forEach(each -> made.add(each, original.with(each.changedFile())));
        } else {
            made.buildAlone(builds, candidates.stream().limit(most).toList(), judge.jobs());
            made.buildShared(builds, dialect.get(), candidates, most);
        }
        if (made.tracers.isEmpty()) {
            List<Mutation> traced = candidates.stream()
                    .filter(each -> each.site().isPresent() && made.mutants.containsKey(each))
                    .toList();
            made.tracers.addAll(builds.shared(dialect.get().tracing(), traced));
        }
        return made;
    }

    private static Optional<Dialect> dialectOf(Language language, Judge judge, Problem problem) {
        if (language.isSource("a.c") || language.isSource("a.cpp")) {
            return Optional.of(new CDialect());
        }
        if (language.isSource("A.java")) {
            return Optional.of(new JavaDialect());
        }
        return language.isSource("a.py") ? Optional.of(new PythonDialect(judge, problem, language)) : Optional.empty();
    }

    /** Not the driver's or a library's, nor one that declares an encoding which editing would spoil. */
    private static Stream<SourceFile> ownFiles(Source source, Program original) {
        FileSet built = original.sources();
        Language language = original.language();
        return built.filter(name -> source.files().containsKey(name)).names().stream()
                .filter(name -> language.isCode(name) || source.files().size() == 1)
                .filter(name -> Arrays.equals(
                        built.text(name).orElseThrow().getBytes(UTF_8),
                        built.bytes(name).orElseThrow()))
                .map(name -> SourceFile.of(
                        requireNonNull(source.files().get(name)),
                        name,
                        built.text(name).orElseThrow(),
                        language.syntax()));
    }

    /** The kinds take turns, so that any first few are a varied sample. Those that need a build come ranked already. */
    private static List<Mutation> varied(List<Dialect.Parsed> files) {
        Map<Boolean, List<Mutation>> bySharing = files.stream()
                .flatMap(file -> file.mutations().stream())
                .collect(Collectors.partitioningBy(each -> each.site().isPresent()));
        List<Mutation> shuffled = new ArrayList<>(requireNonNull(bySharing.get(true)));
        Collections.shuffle(shuffled, new Random(0));
        Map<Mutation.Kind, Integer> turns = new EnumMap<>(Mutation.Kind.class);
        return Stream.concat(requireNonNull(bySharing.get(false)).stream(), shuffled.stream())
                .map(each -> Map.entry(turns.merge(each.kind(), 1, Integer::sum), each))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private void buildAlone(Builds builds, List<Mutation> sample, int jobs) {
        List<Mutation> own = sample.stream()
                .filter(each -> each.site().isEmpty())
                .limit(MOST_OWN_BUILDS)
                .toList();
        List<Optional<Program>> programs = Parallel.map(jobs, own, builds::alone);
        for (int i = 0; i < own.size(); i++) {
            Mutation mutation = own.get(i);
            programs.get(i).ifPresent(program -> add(mutation, program));
        }
    }

    private void buildShared(Builds builds, Dialect dialect, List<Mutation> candidates, int most) {
        Schema.Style style = dialect.choosing().orElseThrow();
        List<Mutation> left =
                candidates.stream().filter(each -> each.site().isPresent()).toList();
        for (int round = 0; round <= most / MOST_IN_A_BUILD + MOST_REFILLS && mutants.size() < most; round++) {
            // A few spare ones cost less than another build would.
            int count = (int) Math.min(Math.min(left.size(), MOST_IN_A_BUILD), (most - mutants.size()) * 5L / 4 + 5);
            List<Mutation> batch = left.subList(0, count);
            left = left.subList(count, left.size());
            Map<Mutation, Program> programs = new HashMap<>();
            for (Builds.Shared build : builds.shared(style, batch)) {
                IntStream.range(0, build.mutations().size())
                        .filter(dialect.compiledInto(build.program()))
                        .forEach(number -> programs.put(
                                build.mutations().get(number),
                                build.program().with(FileSet.of(Dialect.CHOICE, (number + "\n").getBytes(UTF_8)))));
                if (style.equals(dialect.tracing())) {
                    tracers.add(build);
                }
            }
            batch.stream()
                    .filter(programs::containsKey)
                    .limit(most - mutants.size())
                    .forEach(each -> add(each, requireNonNull(programs.get(each))));
        }
    }

    private void add(Mutation mutation, Program program) {
        mutants.put(mutation, mutation.as(program));
    }

    /** In the order of the sources. */
    public List<Mutant> all() {
        return without(Set.of());
    }

    /** Why there are no mutants, to follow the solution's name and a colon. */
    public Optional<String> whyNone() {
        return mutants.isEmpty() ? Optional.of(whyNone) : Optional.empty();
    }

    /**
     * The mutants that are worth running on a test, which needs no answer. One traced run of the solution shows which
     * changes it never comes to and, in Java and Python, which never change a value. Those are left out. If that run
     * fails or exceeds the time limit, or the problem is not a batch one, none is left out.
     */
    public List<Mutant> reachedBy(TestCase test) {
        ProblemLimits allowed = problem.limits();
        Limits limits = Limits.of(
                allowed.timeFor(
                        tracers.isEmpty()
                                ? ""
                                : tracers.get(0).program().language().id()),
                allowed.memory(),
                allowed.output());
        RunRequest request =
                new RunRequest(test.settings().arguments(), test.input(), test.readFiles(), List.of(Dialect.TRACE));
        Set<Mutation> idle = new HashSet<>();
        for (Builds.Shared tracer : problem.type() == ProblemType.BATCH ? tracers : List.<Builds.Shared>of()) {
            RunResult run = tracer.program().run(request, limits);
            run.stdout().discard();
            run.stderr().discard();
            if (run.termination().isExit(0)) {
                Set<Integer> reached =
                        Schema.numbersIn(run.collected().text(Dialect.TRACE).orElse(""));
                IntStream.range(0, tracer.mutations().size())
                        .filter(number -> !reached.contains(number))
                        .forEach(number -> idle.add(tracer.mutations().get(number)));
            }
        }
        return without(idle);
    }

    private List<Mutant> without(Set<Mutation> idle) {
        return mutants.entrySet().stream()
                .filter(each -> !idle.contains(each.getKey()))
                .map(Map.Entry::getValue)
                .sorted(Comparator.comparing(Mutant::source)
                        .thenComparingInt(Mutant::line)
                        .thenComparingInt(Mutant::column)
                        .thenComparing(Mutant::change))
                .toList();
    }
}

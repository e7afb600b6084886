package dev.krait.judge.core.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.format.TestMaker;
import dev.krait.judge.core.input.Recipe;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the tests and answers that a krait.yaml leaves to its solution. Each is kept in the cache. */
public final class TestSet {
    private static final long SEED = 1;
    private static final int MOST_TESTS = 80;
    private static final int TESTS_FROM_A_PROGRAM = 20;
    private static final int MOST_TRIES = 50;
    private static final long MOST_BYTES_TRIED = 16 * Quantities.MIB;
    private static final int MOST_NAMED = 5;

    private final Problem problem;
    private final Definition definition;
    private final Builder builder;
    private final Cache cache;
    private final Consumer<String> warnings;
    private final CaseMaker maker;
    private final Source solution;

    /** A test to make. It has no input if the validator rejects all that was tried. */
    private record Plan(String name, Supplier<Optional<TestCase>> input) {}

    public TestSet(Problem problem, Builder builder, Cache cache, Consumer<String> warnings) {
        this.problem = problem;
        this.definition = problem.definition().orElseThrow();
        this.builder = builder;
        this.cache = cache;
        this.warnings = warnings;
        this.solution = Source.at(definition
                .solution()
                .orElseThrow(() -> new InputException(definition.file(), "names no solution to answer new tests")));
        this.maker = new CaseMaker(problem, builder, InputChecker.of(problem, builder, warnings));
    }

    /** Fills a folder as {@link TestMaker#make} describes it. A faulty solution is only a warning if it is not needed. */
    public void writeTo(Path folder, List<GivenTest> given, boolean generates, int jobs, Consumer<String> status) {
        List<TestCase> unanswered = given.stream()
                .filter(test -> !test.hasAnswer())
                .map(GivenTest::test)
                .toList();
        try {
            maker.requireAgreement(given, solution);
        } catch (InputException | JudgeException e) {
            if (generates || !unanswered.isEmpty()) {
                throw e;
            }
            warnings.accept(String.valueOf(e.getMessage()));
        }
        if (!generates && unanswered.isEmpty()) {
            return;
        }
        String stamp = stamp();
        Parallel.map(jobs, unanswered, asked -> {
            Digest key = new Digest()
                    .add(stamp)
                    .add(asked.input())
                    .add(asked.readFiles())
                    .add(asked.settings().toString());
            FileSet answer = cached(key, () -> FileSet.of(".ans", solve(asked)));
            answer.mapNames(name -> TestMaker.answerFile(asked)).writeTo(folder);
            return asked;
        });
        if (generates) {
            generate(folder, stamp, jobs, status);
        }
    }

    private void generate(Path folder, String stamp, int jobs, Consumer<String> status) {
        TestSettings settings = Settings.ofSecretTests(problem);
        List<Plan> plans = definition
                .programs()
                .generator()
                .map(program -> plans(program, settings))
                .orElseGet(() -> plans(settings));
        AtomicInteger done = new AtomicInteger();
        List<Optional<String>> checksums = Parallel.map(jobs, plans, plan -> {
            FileSet files =
                    cached(new Digest().add(stamp).add(settings.toString()).add(plan.name()), () -> make(plan));
            files.mapNames(plan.name()::concat).writeTo(folder);
            status.accept(problem.name() + ": " + done.incrementAndGet() + "/" + plans.size() + " tests generated");
            return files.bytes(".in").map(Content.Held::new).map(Digest::checksum);
        });
        Set<List<String>> seen = new HashSet<>();
        List<String> rejected = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            String name = plans.get(i).name();
            if (checksums.get(i).isEmpty()) {
                rejected.add(name);
            } else if (!seen.add(List.of(
                    name.substring(0, name.lastIndexOf('/')), checksums.get(i).get()))) {
                Stream.of(".in", ".ans").map(name::concat).map(folder::resolve).forEach(Folders::delete);
            }
        }
        String advice = "; add constraints, or name a generator";
        if (seen.isEmpty()) {
            throw new InputException(definition.file(), "its validator rejects every generated input" + advice);
        }
        if (!rejected.isEmpty()) {
            warnings.accept(definition.file() + ": these tests are left out, as its validator rejects them: "
                    + Diagnostics.some(rejected, MOST_NAMED) + advice);
        }
    }

    private List<Plan> plans(Path program, TestSettings settings) {
        Invocation generator = Invocation.loose(Source.at(program));
        return IntStream.rangeClosed(1, TESTS_FROM_A_PROGRAM)
                .mapToObj(seed -> new Plan(name(TestGroup.SECRET, seed, "generated"), () -> {
                    TestCase test = generator.draw(maker, seed, seed, settings);
                    maker.validate(test);
                    return Optional.of(test);
                }))
                .toList();
    }

    private List<Plan> plans(TestSettings settings) {
        List<ModelGenerator> groups = ModelGenerator.of(definition);
        List<Plan> plans = new ArrayList<>();
        for (ModelGenerator group : groups) {
            int number = 0;
            for (Recipe recipe : group.model().generator().recipes().stream()
                    .limit(MOST_TESTS / groups.size())
                    .toList()) {
                String name = name(group.group(), ++number, recipe.name());
                plans.add(new Plan(name, () -> draw(name, recipe, settings)));
            }
        }
        return plans;
    }

    private static String name(String group, int number, String kind) {
        return String.format(Locale.ROOT, "%s/%02d-%s", group, number, kind);
    }

    /** A validator may ask for more than the constraints do, so what it rejects is drawn again. */
    private Optional<TestCase> draw(String name, Recipe recipe, TestSettings settings) {
        long bytes = 0;
        for (int tried = 0; tried < MOST_TRIES && bytes < MOST_BYTES_TRIED; tried++) {
            TestCase test =
                    TestCase.of(name, recipe.generate(SeededCommand.seed(SEED, name.hashCode(), tried)), settings);
            definition.violation(test).ifPresent(violation -> {
                throw new JudgeException("Krait generated " + name + " against its constraints: " + violation);
            });
            if (maker.inputs().programs().check(test, CaseMaker.LIMITS).isEmpty()) {
                return Optional.of(test);
            }
            bytes += test.input().size();
        }
        return Optional.empty();
    }

    private FileSet make(Plan plan) {
        return plan.input()
                .get()
                .map(test -> FileSet.of(".in", test.input()).with(FileSet.of(".ans", solve(test))))
                .orElse(FileSet.EMPTY);
    }

    /** The input is in no file that the user could look at, so a failure shows it. */
    private byte[] solve(TestCase test) {
        try {
            return maker.solve(test, solution);
        } catch (InputException e) {
            throw new InputException(
                    definition.file(),
                    e.getMessage() + "\nThe input was:\n"
                            + Excerpts.log(test.input()).stripTrailing());
        }
    }

    /** Changes with Krait, with the file, and with any program that has a say in the tests. */
    private String stamp() {
        Stream<JuryProgram> generator =
                definition.programs().generator().stream().map(path -> builder.tool(Source.at(path), problem));
        List<String> programs = Stream.of(
                        Stream.of(builder.reference(solution, problem)),
                        generator,
                        maker.inputs().validators().stream())
                .flatMap(stream -> stream)
                .map(program -> program.fresh().stamp())
                .toList();
        return new Digest()
                .add(Resources.stamp())
                .add(Folders.read(definition.file(), Yaml.MOST_BYTES))
                .add(programs)
                .hex();
    }

    private FileSet cached(Digest key, Supplier<FileSet> make) {
        String name = key.hex();
        return cache.get(name).orElseGet(() -> {
            FileSet files = make.get();
            cache.put(name, files);
            return files;
        });
    }
}

package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers the tests of a problem that has a krait.yaml, has the missing ones made, and puts them into groups. */
final class DefinedTests {
    private final Problem problem;
    private final Definition definition;
    private final TestFiles files;
    private final Diagnostics diagnostics;
    private final boolean packaged;
    private final Settings top;

    DefinedTests(Problem problem, TestFiles files, Diagnostics diagnostics) {
        this.problem = problem;
        this.definition = problem.definition().orElseThrow();
        this.files = files;
        this.diagnostics = diagnostics;
        this.packaged = ProblemFinder.isPackage(problem.folder());
        this.top = packaged ? Settings.of(problem).in(problem.dataFolder()) : Settings.of(problem);
    }

    /** The tests that are in the file or beside it, the samples first. */
    List<GivenTest> given() {
        WrittenTests written = new WrittenTests(definition, Settings.ofSecretTests(problem), packaged);
        List<GivenTest> given = new ArrayList<>(written.examples());
        given.addAll(written.tests());
        inFiles().forEach(test -> given.add(GivenTest.inFiles(test)));
        files.warnOfRepairs();
        given.sort(Comparator.comparing(test -> !test.sample()));
        Set<String> names = new HashSet<>();
        for (GivenTest test : given) {
            if (!names.add(test.test().name())) {
                throw new InputException(test.describe(problem, "has the name of another test"));
            }
            checkInput(test);
        }
        return given;
    }

    /** A right program may fail on an illegal input. The secret files may be large, and are left to verify. */
    private void checkInput(GivenTest given) {
        if (given.place().isEmpty() && !given.sample()) {
            return;
        }
        definition.violation(given.test()).ifPresent(violation -> {
            String message = given.describe(problem, "is not a valid input: " + violation);
            if (given.place().isPresent()) {
                throw new InputException(message);
            }
            diagnostics.warn(message);
        });
    }

    private List<TestCase> inFiles() {
        Path data = problem.dataFolder();
        List<TestCase> tests = new ArrayList<>();
        for (String part : List.of(TestGroup.SAMPLE, TestGroup.SECRET)) {
            tests.addAll(packaged ? files.under(data, part, top) : plain(data.resolve(part), part + "/", name -> true));
        }
        if (packaged) {
            files.reportStrayFiles(problem.folder(), top);
        } else {
            List<Path> taken = new ArrayList<>(definition.programs().all());
            problem.rules()
                    .files()
                    .data()
                    .names()
                    .forEach(name -> taken.add(problem.folder().resolve(name)));
            taken.addAll(List.of(data.resolve(TestGroup.SAMPLE), data.resolve(TestGroup.SECRET)));
            tests.addAll(plain(
                    problem.folder(),
                    "",
                    name -> taken.stream()
                            .noneMatch(path ->
                                    problem.folder().resolve(name).normalize().startsWith(path.normalize()))));
        }
        return tests;
    }

    private List<TestCase> plain(Path folder, String prefix, Predicate<String> wanted) {
        List<String> names =
                TestFiles.namesUnder(folder).stream().filter(wanted).toList();
        return new PlainFolder(folder, prefix, names, files, diagnostics)
                .testsIfAny(top, definition.solution().isPresent());
    }

    /** The overrides apply only to the check of the solution. */
    Problem read(TestMaker maker, Overrides overrides) {
        List<GivenTest> tests = given();
        boolean generates = definition.solution().isPresent()
                && definition.hasConstraints()
                && tests.stream().allMatch(GivenTest::isExample)
                && !Files.exists(problem.folder().resolve("generators/generators.yaml"));
        boolean alone = tests.isEmpty() && !generates;
        boolean unitTested = definition.yaml().get("unit_tests").isPresent()
                || (alone
                        && !UnitTestFiles.among(problem.folder(), new NamedFiles(problem).all())
                                .isEmpty());
        if (definition.yaml().get("libraries").isPresent() && !unitTested) {
            throw definition.yaml().key("libraries").error("goes with unit tests");
        }
        if (alone && !unitTested) {
            throw new InputException(
                    definition.file(),
                    "the problem has no tests; give it examples or tests, or a solution and constraints to make them from"
                            + (definition.programs().generator().isPresent() ? ", or run krait generate" : ""));
        }
        if (GeneratedFiles.read(problem).isStale(problem)) {
            diagnostics.fault(problem.dataFolder().resolve(TestGroup.SECRET)
                    + ": is out of date, as the constraints or programs of " + Definition.FILE
                    + " have changed since it was generated; run krait generate");
        }
        Optional<Definition.Made> made = definition
                .solution()
                .filter(solution -> !alone)
                .map(solution -> addMade(tests, maker.make(overrides.applyTo(problem), List.copyOf(tests), generates)));
        Problem whole = unitTested ? new UnitTestReader(problem, diagnostics).read(alone) : problem;
        whole.rules()
                .unitTests()
                .ifPresent(suite -> suite.tests().forEach(test -> tests.add(GivenTest.ofUnitTest(test))));
        if (tests.stream().allMatch(GivenTest::sample)) {
            diagnostics.onlySamples(problem.folder());
        }
        long largest = tests.stream()
                .mapToLong(given -> given.test().answer().size())
                .max()
                .orElseThrow();
        return new Grouping(top, diagnostics)
                .arrange(new TestGlobs(definition.yaml()).applyTo(tests), unitTested)
                .withRules(whole.rules())
                .withLimits(whole.limits())
                .withDefinition(made.map(definition::with).orElse(definition))
                .withRoomFor(largest);
    }

    private Definition.Made addMade(List<GivenTest> tests, Path folder) {
        List<GivenTest> generated = generated(folder);
        tests.replaceAll(given -> given.hasAnswer() ? given : given.holding(answered(given.test(), folder)));
        tests.addAll(generated);
        return new Definition.Made(folder, generated.size());
    }

    private static TestCase answered(TestCase test, Path made) {
        Content answer = new Content.Stored(made.resolve(TestMaker.answerFile(test)));
        return new TestCase(test.name(), test.input(), answer, test.settings(), test.files());
    }

    private List<GivenTest> generated(Path made) {
        TestSettings settings = Settings.ofSecretTests(problem);
        return TestFiles.namesUnder(made).stream()
                .filter(Pairing::isStandardInput)
                .map(Folders::stem)
                .map(name -> GivenTest.inFiles(new TestCase(
                        name,
                        new Content.Stored(made.resolve(name + ".in")),
                        new Content.Stored(made.resolve(name + ".ans")),
                        settings,
                        Optional.empty())))
                .toList();
    }
}

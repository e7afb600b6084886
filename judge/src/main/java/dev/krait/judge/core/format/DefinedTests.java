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
        WrittenTests written = new WrittenTests(definition, secretSettings(), packaged);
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
        }
        return given;
    }

    private TestSettings secretSettings() {
        return (packaged ? top.in(problem.dataFolder().resolve(TestGroup.SECRET)) : top).values();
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

    /** @param overrides apply to the check of the solution; the caller applies them to the result */
    Problem read(TestMaker maker, Overrides overrides) {
        List<GivenTest> tests = given();
        boolean generates = definition.solution().isPresent()
                && definition.yaml().get("constraints").isPresent()
                && !definition.yaml().get("tests").isPresent()
                && tests.stream().allMatch(GivenTest::sample);
        if (tests.isEmpty() && !generates) {
            throw new InputException(
                    definition.file(),
                    "the problem has no tests; give it examples or tests, or a solution and constraints to make them from");
        }
        if (generates || !tests.stream().allMatch(GivenTest::hasAnswer)) {
            Path made = maker.make(overrides.applyTo(problem), List.copyOf(tests), generates);
            tests.replaceAll(given -> given.hasAnswer() ? given : given.holding(answered(given.test(), made)));
            tests.addAll(generated(made));
        }
        if (tests.stream().allMatch(GivenTest::sample)) {
            diagnostics.onlySamples(problem.folder());
        }
        return new Grouping(top, diagnostics).arrange(tests);
    }

    private static TestCase answered(TestCase test, Path made) {
        Content answer = new Content.Stored(made.resolve(TestMaker.answerFile(test)));
        return new TestCase(test.name(), test.input(), answer, test.settings(), test.files());
    }

    private List<GivenTest> generated(Path made) {
        TestSettings settings = secretSettings();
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

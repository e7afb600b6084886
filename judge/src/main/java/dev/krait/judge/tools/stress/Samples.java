package dev.krait.judge.tools.stress;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.tools.stress.infer.Guess;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The given tests of a problem that has no generator, from which one can be guessed. */
record Samples(Problem problem, List<TestCase> tests) {
    private static final int MOST = 20;

    /** Of a package, the samples. Of any other folder, the smallest tests. */
    static Samples of(Problem problem, ProblemReader reader) {
        Stream<TestCase> given;
        if (problem.definition().isPresent()) {
            given = reader.givenTests(problem).stream().map(GivenTest::test);
        } else if (ProblemFinder.isPackage(problem.folder())) {
            given = reader.testsIn(problem, TestGroup.SAMPLE).stream();
        } else {
            given = problem.tests().stream();
        }
        return new Samples(
                problem,
                given.sorted(Comparator.comparingLong(test -> test.input().size()))
                        .limit(MOST)
                        .toList());
    }

    /** Whether the problem says nothing of how its inputs are made, and a program reads them whole. */
    static boolean areAllThereIs(Problem problem) {
        return problem.type() == ProblemType.BATCH
                && !Files.exists(problem.folder().resolve("generators/generators.yaml"))
                && problem.definition()
                        .filter(known ->
                                known.model().isPresent() || known.signature().isPresent())
                        .isEmpty();
    }

    /** A cautious one, and then a wider one if that differs. None if no layout fits. */
    List<Guess> guesses() {
        List<Content> inputs = tests.stream().map(TestCase::input).toList();
        Map<String, Guess> byText = new LinkedHashMap<>();
        for (Guess.Ranges ranges : List.of(Guess.Ranges.CAUTIOUS, Guess.Ranges.MODEST)) {
            Guess.from(inputs, ranges).ifPresent(guess -> byText.put(guess.yaml(), guess));
        }
        return List.copyOf(byText.values());
    }

    InputException noLayout() {
        return new InputException(
                problem.folder(),
                (tests.isEmpty()
                                ? "has no samples to guess the input's layout from"
                                : "no layout fits the samples, so no inputs can be made from them")
                        + ".\nName a --generator, or describe the input in "
                        + problem.folder().resolve(Definition.FILE) + ", starting from this:\n\n"
                        + Guess.TEMPLATE.stripTrailing());
    }

    /** They count as samples wherever they lie, so the reference must agree with them. */
    List<GivenTest> asGiven() {
        return tests.stream()
                .map(test -> new GivenTest(test, true, OptionalDouble.empty(), Optional.empty()))
                .toList();
    }
}

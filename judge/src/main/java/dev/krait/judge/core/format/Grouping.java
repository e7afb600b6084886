package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts the tests of a problem that has a krait.yaml into groups: by its subtasks, by their points, or as usual. */
record Grouping(Settings top, Diagnostics diagnostics) {
    /** With unit tests, each test earns an equal share unless it has points. */
    Problem arrange(List<GivenTest> tests, boolean unitTested) {
        Problem problem = top.problem();
        Definition definition = problem.definition().orElseThrow();
        Optional<GivenTest> pointed =
                tests.stream().filter(test -> test.points().isPresent()).findFirst();
        boolean perTest = definition.yaml().get("score").isPresent();
        if (pointed.isPresent() && (perTest || !definition.subtasks().isEmpty())) {
            throw new InputException(
                    pointed.get().describe(problem, "has points, which do not go with groups or score"));
        }
        if (pointed.isPresent()) {
            return scored(byPoints(tests));
        }
        if (unitTested) {
            return problem.withGroups(
                            Scoring.PASS_FAIL,
                            List.of(group(
                                    TestGroup.SECRET,
                                    tests.stream().map(GivenTest::test).toList(),
                                    0)))
                    .scoredPerTest();
        }
        List<TestCase> samples =
                tests.stream().filter(GivenTest::sample).map(GivenTest::test).toList();
        List<GivenTest> others = tests.stream().filter(test -> !test.sample()).toList();
        if (!definition.subtasks().isEmpty()) {
            return scored(Stream.concat(sampleGroup(samples), bySubtask(definition, others).stream())
                    .toList());
        }
        Problem grouped = asUsual(samples, others.stream().map(GivenTest::test).toList());
        return perTest ? grouped.scoredPerTest() : grouped;
    }

    private Problem asUsual(List<TestCase> samples, List<TestCase> secret) {
        if (ProblemFinder.isPackage(top.problem().folder())) {
            return GroupReader.read(top, diagnostics, samples, secret);
        }
        Stream<TestGroup> rest =
                secret.isEmpty() ? Stream.of() : Stream.of(group(TestGroup.SECRET, secret, Scoring.FULL_MARKS));
        return top.problem()
                .withGroups(
                        Scoring.PASS_FAIL,
                        Stream.concat(sampleGroup(samples), rest).toList());
    }

    /** Each test that has points is a group. The others count for the verdict alone. */
    private List<TestGroup> byPoints(List<GivenTest> tests) {
        List<TestCase> samples = new ArrayList<>();
        List<TestGroup> groups = new ArrayList<>();
        for (GivenTest given : tests) {
            if (given.points().isEmpty() && given.sample()) {
                samples.add(given.test());
                continue;
            }
            if (given.points().isEmpty()) {
                diagnostics.warn(given.describe(top.problem(), "has no points, unlike others, and so is worth none"));
            }
            String name = given.test().name();
            groups.add(group(
                    name.equals(TestGroup.SAMPLE) ? TestGroup.SECRET + "/" + name : name,
                    List.of(given.test()),
                    given.points().orElse(0)));
        }
        return Stream.concat(sampleGroup(samples), groups.stream()).toList();
    }

    /** A test in a subtask's folder is that subtask's. Any other goes into each subtask whose constraints it meets. */
    private List<TestGroup> bySubtask(Definition definition, List<GivenTest> tests) {
        Map<Definition.Subtask, List<TestCase>> members = new LinkedHashMap<>();
        definition.subtasks().forEach(subtask -> members.put(subtask, new ArrayList<>()));
        for (GivenTest given : tests) {
            TestCase test = given.test();
            Optional<Definition.Subtask> own = definition.subtaskOf(test.name());
            List<Definition.Subtask> fitting = own.map(List::of)
                    .orElseGet(() -> definition.subtasks().stream()
                            .filter(subtask -> subtask.admits(test))
                            .toList());
            if (fitting.isEmpty()) {
                throw new InputException(given.describe(top.problem(), "meets the constraints of no group"));
            }
            for (Definition.Subtask subtask : fitting) {
                String name = own.isPresent()
                        ? test.name()
                        : subtask.name() + "/" + test.name().replaceFirst("^secret/", "");
                Objects.requireNonNull(members.get(subtask))
                        .add(new TestCase(name, test.input(), test.answer(), test.settings(), test.files()));
            }
        }
        List<TestGroup> groups = new ArrayList<>();
        members.forEach((subtask, own) -> {
            if (own.isEmpty()) {
                throw new InputException(
                        definition.file(), "group " + subtask.name() + " has no test; run krait generate");
            }
            if (own.stream().map(TestCase::name).distinct().count() < own.size()) {
                throw new InputException(
                        definition.file(), "group " + subtask.name() + " would have two tests of one name");
            }
            groups.add(group(subtask.name(), own, subtask.points()));
        });
        return groups;
    }

    private Problem scored(List<TestGroup> groups) {
        double total = groups.stream().mapToDouble(TestGroup::maxScore).sum();
        return top.problem().withGroups(new Scoring(true, Aggregation.SUM, total), groups);
    }

    private static Stream<TestGroup> sampleGroup(List<TestCase> samples) {
        return samples.isEmpty() ? Stream.of() : Stream.of(group(TestGroup.SAMPLE, samples, 0));
    }

    private static TestGroup group(String name, List<TestCase> tests, double points) {
        return new TestGroup(name, List.copyOf(tests), Aggregation.PASS_FAIL, points, List.of());
    }
}

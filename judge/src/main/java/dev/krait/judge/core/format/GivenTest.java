package dev.krait.judge.core.format;

import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.yaml.Yaml;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A test of a problem that has a krait.yaml, before it is put into a group.
 *
 * @param place where krait.yaml has it; empty for a test in files of its own
 */
public record GivenTest(TestCase test, boolean sample, OptionalDouble points, Optional<Yaml> place) {
    static GivenTest inFiles(TestCase test) {
        return new GivenTest(test, PlainFolder.isSample(test.name()), OptionalDouble.empty(), Optional.empty());
    }

    static GivenTest ofUnitTest(TestCase test) {
        return new GivenTest(test, false, OptionalDouble.empty(), Optional.empty());
    }

    /** Whether it is under {@code examples} or in {@code data/sample}. */
    boolean isExample() {
        return test.name().startsWith(TestGroup.SAMPLE + "/")
                && !place.filter(Yaml::isMap).isPresent();
    }

    public boolean hasAnswer() {
        return !test.answer().equals(TestMaker.UNANSWERED);
    }

    /** A message that says where the test is. */
    public String describe(Problem problem, String complaint) {
        return place.map(Yaml::location).orElse(problem.folder().toString()) + ": test " + test.name() + " "
                + complaint;
    }

    GivenTest holding(TestCase other) {
        return new GivenTest(other, sample, points, place);
    }
}

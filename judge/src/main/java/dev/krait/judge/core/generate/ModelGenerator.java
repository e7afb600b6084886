package dev.krait.judge.core.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Source;
import java.util.List;
import java.util.Optional;

/**
 * Draws inputs from the constraints of a krait.yaml.
 *
 * @param group the subtask whose constraints they are, or secret
 */
public record ModelGenerator(String group, InputModel model) implements Generator {
    private static final int MOST_TRIES = 200;
    private static final int TRIES_AT_FULL_SIZE = 3;

    /** One for each subtask, or else one for the problem. */
    public static List<ModelGenerator> of(Definition definition) {
        if (!definition.hasConstraints()) {
            throw new InputException(definition.file(), "has neither constraints nor a generator to make tests from");
        }
        return definition.subtasks().isEmpty()
                ? List.of(
                        new ModelGenerator(TestGroup.SECRET, definition.model().orElseThrow()))
                : definition.subtasks().stream()
                        .map(subtask -> new ModelGenerator(
                                subtask.name(), subtask.model().orElseThrow()))
                        .toList();
    }

    @Override
    public String text() {
        return "the constraints";
    }

    @Override
    public String describe(long seed) {
        return text();
    }

    @Override
    public Optional<Source> program() {
        return Optional.empty();
    }

    /** A validator may ask for more than the constraints do, so what it rejects is drawn again. */
    @Override
    public TestCase draw(CaseMaker maker, long seed, long index, TestSettings settings) {
        // A subtask's constraints apply to the tests that are named as lying in its folder.
        String name =
                (group.equals(TestGroup.SECRET) ? "" : group + "/") + "case " + (index + 1) + " (from " + text() + ")";
        for (int tried = 0; ; tried++) {
            byte[] input =
                    model.generator().random(seed + tried, tried < TRIES_AT_FULL_SIZE ? index : tried % (index + 20));
            TestCase test = TestCase.of(name, input, settings);
            if (tried == MOST_TRIES
                    || maker.inputs().programs().check(test, CaseMaker.LIMITS).isEmpty()) {
                return test;
            }
        }
    }
}

package dev.krait.judge.core.problem;

import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a problem's krait.yaml says.
 *
 * @param yaml the whole file
 * @param model of the input; empty when there is neither a layout nor any constraint
 * @param subtasks its {@code groups}
 * @param made what the solution added when the problem was read
 */
public record Definition(
        Path file,
        Yaml yaml,
        Optional<Signature> signature,
        Optional<InputModel> model,
        Programs programs,
        List<Subtask> subtasks,
        Optional<Made> made) {
    public static final String FILE = "krait.yaml";

    /** The jury's programs, each a file or a folder. */
    public record Programs(
            Optional<Path> solution, Optional<Path> checker, Optional<Path> validator, Optional<Path> generator) {
        public List<Path> all() {
            return Stream.of(solution, checker, validator, generator)
                    .flatMap(Optional::stream)
                    .toList();
        }
    }

    /**
     * Tests that meet further constraints, and give their points if all pass.
     *
     * @param name of its test group, such as secret/small
     * @param model with the problem's constraints and its own
     */
    public record Subtask(String name, double points, Optional<InputModel> model) {
        public boolean admits(TestCase test) {
            return model.flatMap(known -> known.check(test.input())).isEmpty();
        }
    }

    /**
     * Generated tests, and answers to given ones.
     *
     * @param tests how many were generated
     */
    public record Made(Path folder, int tests) {}

    public Optional<Path> solution() {
        return programs.solution();
    }

    /** Whether it says enough for legal inputs to be made from its model. */
    public boolean hasConstraints() {
        return constraintsIn(yaml).isPresent();
    }

    /** The first place in a file that has constraints: the problem's own, or a group's. */
    public static Optional<Yaml> constraintsIn(Yaml file) {
        return Stream.concat(Stream.of(file), file.get("groups").items().stream())
                .flatMap(level -> level.get("constraints").optional().stream())
                .findFirst();
    }

    /** The subtask in whose folder a test of this name lies. */
    public Optional<Subtask> subtaskOf(String test) {
        return subtasks.stream()
                .filter(subtask -> test.startsWith(subtask.name() + "/"))
                .findFirst();
    }

    /** The model that a test's input must fit, which is its subtask's if it has one. */
    public Optional<InputModel> modelOf(TestCase test) {
        return subtaskOf(test.name()).map(Subtask::model).orElse(model);
    }

    /** How a test's input breaks the layout or the constraints. */
    public Optional<String> violation(TestCase test) {
        return modelOf(test).flatMap(known -> known.check(test.input()));
    }

    public Definition with(Made other) {
        return new Definition(file, yaml, signature, model, programs, subtasks, Optional.of(other));
    }
}

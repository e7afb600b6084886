package dev.krait.judge.core.problem;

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
 * @param subtasks its {@code groups}
 */
public record Definition(
        Path file, Yaml yaml, Optional<Signature> signature, Programs programs, List<Subtask> subtasks) {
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
     */
    public record Subtask(String name, double points) {}

    public Optional<Path> solution() {
        return programs.solution();
    }

    /** The subtask in whose folder a test of this name lies. */
    public Optional<Subtask> subtaskOf(String test) {
        return subtasks.stream()
                .filter(subtask -> test.startsWith(subtask.name() + "/"))
                .findFirst();
    }
}

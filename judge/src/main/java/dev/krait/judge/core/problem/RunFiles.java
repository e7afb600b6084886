package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.Optional;

/**
 * The files in the folder of every run of a solution.
 *
 * @param input a file that has what standard input has
 * @param output a file that takes the place of standard output, if the program writes to it
 */
public record RunFiles(FileSet data, Optional<String> input, Optional<String> output) {
    public static final RunFiles NONE = new RunFiles(FileSet.EMPTY, Optional.empty(), Optional.empty());

    public boolean isEmpty() {
        return data.entries().isEmpty() && input.isEmpty() && output.isEmpty();
    }
}

package dev.krait.judge.core.program;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.TestCase;
import java.util.List;

/**
 * What one run of a program is given.
 *
 * @param input its standard input; an interactive run ignores it
 * @param files added to the program's own in its working folder
 * @param collected the names in that folder that come back with the result
 */
public record RunRequest(List<String> arguments, Content input, FileSet files, List<String> collected) {
    /** A solution's run on a test. */
    public static RunRequest of(TestCase test) {
        return new RunRequest(test.settings().arguments(), test.input(), test.readFiles(), List.of());
    }
}

package dev.krait.judge.core.validate;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.TestCase;
import java.util.List;

/**
 * How a validator is started.
 *
 * @param collected the names in its folder that hold its answer
 */
record ValidatorCall(List<String> arguments, Content input, FileSet files, List<String> collected) {
    static final String INPUT = ".krait/test.in";
    static final String ANSWER = ".krait/test.ans";

    static FileSet filesOf(TestCase test) {
        return FileSet.of(INPUT, test.input()).with(FileSet.of(ANSWER, test.answer()));
    }
}

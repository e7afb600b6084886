package dev.krait.judge.core.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * A group's test on which nothing is run: the problem's static validator reads the submission's sources.
 *
 * @param test stands for it among the results, and has no input or answer
 * @param points the most that it gives, where its group adds scores up or takes the least
 */
public record StaticCase(TestCase test, Path validator, List<String> arguments, double points) {
    /** A package that can have static cases has no test with a space in its name. */
    private static final String NAME = "/static validation";

    public static StaticCase of(String group, Path validator, List<String> arguments, double points) {
        TestSettings shown = TestSettings.NONE.with(DisplaySettings.SHARED);
        return new StaticCase(TestCase.of(group + NAME, new byte[0], shown), validator, arguments, points);
    }

    public static boolean is(TestCase test) {
        return test.name().endsWith(NAME)
                && test.input().size() == 0
                && test.answer().size() == 0;
    }
}

package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One input with its answer.
 *
 * @param files a folder whose contents are put beside the program
 */
public record TestCase(String name, Content input, Content answer, TestSettings settings, Optional<Path> files) {

    /** A test that exists only in memory, and has no answer yet. */
    public static TestCase of(String name, byte[] input, TestSettings settings) {
        return new TestCase(name, new Content.Held(input), Content.empty(), settings, Optional.empty());
    }

    /** The tests in a group and its subgroups. */
    public static List<TestCase> under(String group, List<TestCase> tests) {
        return tests.stream().filter(test -> test.name.startsWith(group + "/")).toList();
    }

    public TestCase withInput(byte[] other) {
        return new TestCase(name, new Content.Held(other), Content.empty(), settings, files);
    }

    public TestCase withAnswer(byte[] other) {
        return new TestCase(name, input, new Content.Held(other), settings, files);
    }

    public FileSet readFiles() {
        return files.map(FileSet::stored).orElse(FileSet.EMPTY);
    }
}

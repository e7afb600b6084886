package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A problem's unit tests. They run in two parts, so that the tests which contestants may see run apart from the code of
 * the others.
 *
 * @param libraries jars
 * @param alone whether the problem has no other tests
 */
public record UnitSuite(Framework framework, Part shown, Part hidden, FileSet libraries, boolean alone) {
    /** What runs the tests. */
    public enum Framework {
        JUNIT("java"),
        UNITTEST("python3"),
        PYTEST("python3");

        private final String language;

        Framework(String language) {
            this.language = language;
        }

        /** The id of the language that the tests and the submissions are in. */
        public String language() {
            return language;
        }
    }

    /**
     * Tests that run together.
     *
     * @param selectors by the test's name, what the framework finds it by
     * @param spare sources that these tests do not use, and that a submission gets if it uses them itself
     */
    public record Part(Map<String, String> selectors, FileSet sources, FileSet spare, FileSet data) {
        public boolean has(TestCase test) {
            return selectors.containsKey(test.name());
        }
    }

    public boolean has(TestCase test) {
        return hidden.has(test) || shown.has(test);
    }

    /** The shown ones first, and each part's in the order in which they are written. */
    public List<TestCase> tests() {
        return Stream.of(shown, hidden)
                .flatMap(part -> part.selectors().keySet().stream())
                .map(name -> TestCase.of(name, new byte[0], TestSettings.NONE))
                .toList();
    }

    /** Every source, as it was written. */
    public FileSet sources() {
        return hidden.sources();
    }

    /** A unit test's name ends with its method's, which is all that a contestant may know of a hidden one. */
    public static String methodOf(String test) {
        return test.substring(test.lastIndexOf('.') + 1);
    }
}

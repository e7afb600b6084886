package dev.krait.judge.core.format;

import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.yaml.Yaml;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The keys {@code show} and {@code points} of krait.yaml, which pick tests by patterns of their names. */
final class TestGlobs {
    private final List<Entry> shown;
    private final List<Entry> points;

    private record Entry(Yaml place, String text, Pattern pattern) {
        /** A pattern may leave out the start of a name, and its end, at a dot or a slash. */
        static Entry of(String text, Yaml place) {
            String plain = text.strip()
                    .replaceAll("\\.(?:py|java)(?=::|$)|\\(\\)$", "")
                    .replaceAll("::|[#$/]", ".");
            return new Entry(
                    place,
                    text,
                    Pattern.compile("(?:.*\\.)?" + Glob.of(plain, place).pattern() + "(?:\\..*)?"));
        }

        boolean matches(String test) {
            return pattern.matcher(test.replace('/', '.')).matches();
        }

        /** The test's own name outranks every other pattern, and then the longer does. */
        int rankFor(String test) {
            return test.endsWith(text)
                    ? Integer.MAX_VALUE
                    : text.replace("*", "").length();
        }
    }

    TestGlobs(Yaml file) {
        this.shown = NamedFiles.entries(file.get("show")).stream()
                .map(place -> Entry.of(place.text(), place))
                .toList();
        this.points = file.get("points").entries().entrySet().stream()
                .map(entry -> Entry.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    boolean shows(String test) {
        return shown.stream().anyMatch(entry -> entry.matches(test));
    }

    /** The tests with their points and visibility. A pattern that matches no test is taken for a slip, and refused. */
    List<GivenTest> applyTo(List<GivenTest> tests) {
        List<String> names = tests.stream().map(given -> given.test().name()).toList();
        for (Entry entry : Stream.concat(shown.stream(), points.stream()).toList()) {
            if (names.stream().noneMatch(entry::matches)) {
                throw entry.place()
                        .error("has " + entry.text() + ", which matches no test; the tests are "
                                + Diagnostics.some(names, 10));
            }
        }
        return tests.stream().map(this::applyTo).toList();
    }

    private GivenTest applyTo(GivenTest given) {
        TestCase test = given.test();
        DisplaySettings display = test.settings().display();
        TestSettings settings = shows(test.name())
                ? test.settings().with(new DisplaySettings(true, display.hint(), display.visualizerArguments()))
                : test.settings();
        OptionalDouble worth = points.stream()
                .filter(entry -> entry.matches(test.name()))
                .max(Comparator.comparingInt(entry -> entry.rankFor(test.name())))
                .stream()
                .mapToDouble(entry -> entry.place().number(0, DefinitionReader.MOST_POINTS))
                .findFirst();
        return new GivenTest(
                new TestCase(test.name(), test.input(), test.answer(), settings, test.files()),
                given.sample(),
                given.points().isPresent() ? given.points() : worth,
                given.place());
    }
}

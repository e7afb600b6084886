package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.Quantities;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One test of a Polygon testset. Its files need not exist: a standard package leaves out what can be generated.
 *
 * @param name its number, with leading zeros
 * @param group empty if it is in none
 */
record PolygonTest(String name, Xml xml, Path input, Path answer, String group, double points) {
    static final double MOST_POINTS = 1e9;
    private static final int MOST_TESTS = 20_000;

    static List<PolygonTest> allIn(Xml testset) {
        List<Xml> listed = testset.all("tests/test");
        int count = !listed.isEmpty()
                ? listed.size()
                : (int) testset.number(testset.required("test-count").text(), 0, MOST_TESTS);
        if (count == 0 || count > MOST_TESTS) {
            throw testset.error("has " + Quantities.count(count, "test") + ", and must have 1 to " + MOST_TESTS);
        }
        int digits = Math.max(2, Integer.toString(count).length());
        Xml inputs = testset.required("input-path-pattern");
        Xml answers = testset.required("answer-path-pattern");
        List<PolygonTest> tests = new ArrayList<>();
        for (int number = 1; number <= count; number++) {
            // An old package only counts its tests, and the testset has none of a test's attributes.
            Xml test = listed.isEmpty() ? testset : listed.get(number - 1);
            tests.add(new PolygonTest(
                    String.format(Locale.ROOT, "%0" + digits + "d", number),
                    test,
                    fileOf(inputs, number),
                    fileOf(answers, number),
                    test.get("group"),
                    test.get("points").isEmpty() ? 0 : test.number(test.get("points"), 0, MOST_POINTS)));
        }
        return tests;
    }

    /** The file of a test, by a pattern such as "tests/%02d.a". */
    static Path fileOf(Xml pattern, int number) {
        if (!pattern.text().matches("[^%]*%(0[1-9])?d[^%]*")) {
            throw pattern.error("must have one number in it, as tests/%02d does");
        }
        return pattern.resolve(String.format(Locale.ROOT, pattern.text(), number));
    }

    boolean isSample() {
        return xml.get("sample").equals("true");
    }

    /** The generator's name and its arguments; nothing for a manual test. */
    List<String> command() {
        return Pattern.compile("\"([^\"]*)\"|\\S+")
                .matcher(xml.get("cmd"))
                .results()
                .map(word -> word.group(1) != null ? word.group(1) : word.group())
                .toList();
    }

    /** The file that holds the input, if the generator writes several and does not print one. */
    Optional<String> generatedFile() {
        return Optional.of(xml.get("from-file")).filter(file -> !file.isEmpty());
    }
}

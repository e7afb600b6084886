package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.stream.Stream;

/** Compares the number of a package's secret tests with the number that its generators.yaml lists. */
final class ListedTests {
    /** Aliases can make a small file stand for any number of entries. */
    private static final int MOST_ENTRIES = 20_000;

    private ListedTests() {}

    static void warnIfMissing(Problem problem, int found, Diagnostics diagnostics) {
        Path secret = problem.dataFolder().resolve(TestGroup.SECRET);
        if (found == 0) {
            diagnostics.warn(secret + ": holds no test, so only the samples are run and a wrong program may pass; "
                    + "if the package has generators, run krait generate");
            return;
        }
        try {
            long listed = count(Yaml.read(problem.folder().resolve("generators/generators.yaml")));
            if (listed > found) {
                diagnostics.warn(secret + ": holds " + Quantities.count(found, "test")
                        + ", but generators.yaml lists at least " + listed + "; run krait generate");
            }
        } catch (InputException e) {
            diagnostics.warn("cannot tell whether all tests were generated: " + e.getMessage());
        }
    }

    /** A lower bound: included tests are not counted, and a range counts as one. */
    private static long count(Yaml file) {
        Deque<Yaml> entries = new ArrayDeque<>(children(file.get("data").get(TestGroup.SECRET)));
        long tests = 0;
        for (int seen = 0; seen < MOST_ENTRIES && !entries.isEmpty(); seen++) {
            Yaml entry = entries.pop();
            if (!entry.isMap()) {
                tests++;
            } else if (Stream.of("generate", "copy", "in", "input")
                    .map(entry::get)
                    .anyMatch(Yaml::isPresent)) {
                Yaml count = entry.get("count");
                tests += count.isScalar() && count.text().matches("\\d{1,9}")
                        ? Long.parseLong(count.text())
                        : Math.max(1, count.items().size());
            } else if (entries.size() < MOST_ENTRIES) {
                entries.addAll(children(entry));
            }
        }
        return tests;
    }

    private static Collection<Yaml> children(Yaml group) {
        return group.get("data").items().stream()
                .flatMap(item -> item.entries().values().stream())
                .toList();
    }
}

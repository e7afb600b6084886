package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.unit.TestSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises folders of unit tests. */
final class UnitTestFiles {
    private static final Pattern JUNIT = Pattern.compile("\\b(?:org\\.junit|junit\\.framework)\\b");
    private static final Pattern PYTHON = Pattern.compile("(?m)^\\s*+(?:async )?def test");
    private static final Pattern PART = Pattern.compile(
            "(?i)(?:tests?[_-]?)?(?:src|main|unit|integration|visible|shown|public|private|hidden|secret|samples?|)(?:[_-]?tests?)?");

    private UnitTestFiles() {}

    /** Those of a folder's files that hold tests. */
    static List<TestSource> among(Path folder, List<String> names) {
        List<TestSource> found = new ArrayList<>();
        for (String name : names) {
            if (name.endsWith(".java") || name.endsWith(".py")) {
                byte[] bytes = Folders.read(folder.resolve(name), ProblemLimits.MOST_CODE);
                if ((name.endsWith(".java") ? JUNIT : PYTHON)
                        .matcher(Text.decode(Text.withoutUtf16(bytes)))
                        .find()) {
                    found.add(new TestSource(name, bytes));
                }
            }
        }
        return found.stream().filter(TestSource::mayHoldTests).toList();
    }

    /** Whether a plain folder has unit tests, and no inputs but those that the unit tests read. */
    static boolean areAllTests(Path folder, List<String> names) {
        List<TestSource> tests = among(folder, names);
        if (tests.isEmpty()) {
            return false;
        }
        String text = tests.stream().map(TestSource::text).collect(Collectors.joining());
        List<String> others = names.stream()
                .filter(name -> !name.contains("resources/") && !isQuoted(Outline.fileName(name), text))
                .toList();
        return others.stream().noneMatch(Pairing::isStandardInput) && new Pairing(others, true).size() == 0;
    }

    /** Whether a file's name ends a string of a source. */
    static boolean isQuoted(String fileName, String source) {
        return Pattern.compile("[\"'/]" + Pattern.quote(fileName) + "[\"']")
                .matcher(source)
                .find();
    }

    static void warnOfUnused(Path folder, List<String> names, Diagnostics diagnostics) {
        diagnostics.leftOut(
                folder,
                "unit tests count beside inputs only if unit_tests names them in a krait.yaml",
                among(folder, names).stream().map(TestSource::path).toList());
    }

    /** Whether the folders that hold tests are parts of one problem, or its packages, and not a problem each. */
    static boolean areOneProblem(List<TestSource> tests) {
        Set<String> folders = tests.stream().map(UnitTestFiles::topOf).collect(Collectors.toSet());
        return folders.size() == 1
                || folders.contains("")
                || tests.stream()
                        .allMatch(test -> PART.matcher(topOf(test)).matches()
                                || test.packagePrefix().startsWith(topOf(test) + "."));
    }

    private static String topOf(TestSource test) {
        return test.path().substring(0, Math.max(0, test.path().indexOf('/')));
    }
}

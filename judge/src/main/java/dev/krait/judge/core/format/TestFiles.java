package dev.krait.judge.core.format;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the tests of a package. Data that an editor saved another way is read through a clean copy. */
final class TestFiles {
    private static final long MOST_BYTES = 2000 * Quantities.MIB;
    private static final Pattern YAML_NAME = Pattern.compile("(?i)\\.ya?ml(\\.txt)?$");
    private static final Pattern NEEDS_NO_INPUT = Pattern.compile(".*\\.(statement|download|interaction|yaml|yml)");

    private final Scratch scratch;
    private final Diagnostics diagnostics;
    private final List<Path> repaired = new ArrayList<>();

    TestFiles(Scratch scratch, Diagnostics diagnostics) {
        this.scratch = scratch;
        this.diagnostics = diagnostics;
    }

    static boolean isInput(Path file) {
        return Pairing.isStandardInput(Folders.name(file)) && !Files.isDirectory(file);
    }

    static List<String> namesUnder(Path folder) {
        return Folders.filesUnder(folder).stream()
                .map(file -> folder.relativize(file).toString())
                .toList();
    }

    /** By its name, unless it is a compiled program, such as a.out. */
    static boolean looksLikeTestData(Path folder, String file) {
        return new TestPath(file).looksLikeTestData()
                && !Folders.beginning(folder.resolve(file), 4).equals("\177ELF");
    }

    /** The tests at and below a folder of a package's {@code data/}, in order of name. */
    List<TestCase> under(Path data, String top, Settings above) {
        Path folder = data.resolve(top);
        List<TestCase> tests = new ArrayList<>();
        Map<Path, Settings> settings = new HashMap<>(Map.of(data, above));
        boolean invalid = top.equals("invalid_input");
        boolean solvable =
                above.problem().definition().flatMap(Definition::solution).isPresent();
        List<Path> bounds = List.of(Folders.real(data), Folders.real(data.resolveSibling(".")));
        List<String> names = namesUnder(folder);
        Map<String, String> byName = Pairing.byLowerCaseExtension(names);
        List<String> unused = new ArrayList<>();
        for (String relative : names) {
            Path file = folder.resolve(relative);
            requireInside(file, bounds);
            String name = top + "/" + Folders.stem(relative);
            if (name.contains(".files/")) {
                continue;
            }
            // Judges of the older versions still run such a test.
            if (name.contains("/-")
                    || (above.problem().version() == Version.CURRENT && !ProblemFinder.isLegalName(name))) {
                if (isInput(file)) {
                    diagnostics.warn(
                            file
                                    + ": left out, as the format allows only letters, digits, \"_\", \".\" and \"-\" in a name, and no \"-\" first");
                }
                continue;
            }
            checkSettingsFile(file, above);
            String stem = Folders.stem(relative);
            if (!isInput(file)) {
                if (!byName.containsKey(stem + ".in")
                        && !NEEDS_NO_INPUT.matcher(relative).matches()
                        && looksLikeTestData(folder, relative)) {
                    unused.add(relative);
                }
                continue;
            }
            Path answer = data.resolve(name + ".ans");
            if (!Files.exists(answer)) {
                answer = folder.resolve(byName.getOrDefault(stem + ".ans", stem + ".ans"));
            }
            boolean answered = Files.exists(answer);
            if (!invalid && !answered && !solvable) {
                throw new InputException(file, "has no answer: " + Folders.name(answer) + " is missing");
            }
            Settings own = settingsOf(requireNonNull(file.getParent()), settings)
                    .with(above.read(data.resolve(name + ".yaml")));
            Optional<Path> files = Optional.of(data.resolve(name + ".files")).filter(Files::isDirectory);
            // An invalid input may be invalid by its line ends alone, so it stays as it is.
            tests.add(new TestCase(
                    name,
                    invalid ? new Content.Stored(file) : content(file),
                    invalid ? Content.empty() : answered ? content(answer) : TestMaker.UNANSWERED,
                    withHint(own.values(), data.resolve(name + ".hint")),
                    files));
        }
        diagnostics.leftOut(folder, "a test in a package is a .in file with a .ans file", unused);
        tests.sort(Comparator.comparing(TestCase::name));
        return tests;
    }

    /** For files that reach contestants: an untrusted package must not link to the host's files. */
    /** A quick look, which spares most folders the loading of {@link UnitTestFiles}. */
    static boolean mayHoldUnitTests(List<String> names) {
        return names.stream().anyMatch(name -> name.endsWith(".java") || name.endsWith(".py"));
    }

    static void requireInside(Path file, List<Path> bounds) {
        if (bounds.stream().noneMatch(Folders.real(file)::startsWith)) {
            throw new InputException(file, "is a link that leads outside the package");
        }
    }

    private static TestSettings withHint(TestSettings settings, Path file) {
        DisplaySettings display = settings.display();
        return Files.isRegularFile(file)
                ? settings.with(new DisplaySettings(
                        display.fullFeedback(),
                        Text.decode(Folders.read(file, Quantities.MIB)).strip(),
                        display.visualizerArguments()))
                : settings;
    }

    /** Names the test data that lies outside the folders that the format has for it. */
    void reportStrayFiles(Path root, Settings settings) {
        List<Path> strays = new ArrayList<>();
        for (Path entry : Folders.list(root.resolve("data"))) {
            checkSettingsFile(entry, settings);
            boolean known = Folders.name(entry).matches("sample|secret|(in)?valid_\\w+|bad");
            List<Path> files =
                    known ? List.of() : Files.isDirectory(entry) ? Folders.filesUnder(entry) : List.of(entry);
            if (files.stream().anyMatch(TestFiles::isInput)) {
                diagnostics.fault(entry + ": is not judged; tests go in data/sample and data/secret");
            } else {
                strays.addAll(files);
            }
        }
        for (Path entry : Folders.list(root)) {
            if (!Files.isDirectory(entry)) {
                strays.add(entry);
            } else if (Folders.name(entry).matches("(?i)samples?|secret|tests?|(in|out)(puts?)?")) {
                strays.addAll(Folders.list(entry));
            }
        }
        diagnostics.leftOut(
                root,
                "tests go in data/sample and data/secret",
                strays.stream()
                        .map(file -> root.relativize(file).toString())
                        .filter(file -> looksLikeTestData(root, file))
                        .toList());
    }

    private static Settings settingsOf(Path folder, Map<Path, Settings> known) {
        Settings settings = known.get(folder);
        if (settings == null) {
            settings = settingsOf(requireNonNull(folder.getParent()), known).in(folder);
            known.put(folder, settings);
        }
        return settings;
    }

    private void checkSettingsFile(Path file, Settings settings) {
        if (file.toString().endsWith(".yaml")) {
            settings.checkKeys(file, diagnostics);
        } else if (YAML_NAME.matcher(file.toString()).find()) {
            diagnostics.warn(file + ": is not read; its name must end in .yaml");
        }
    }

    Content content(Path file) {
        Folders.requireFile(file);
        if (file.toFile().length() > MOST_BYTES) {
            throw new InputException(file, "exceeds the size limit of " + Quantities.size(MOST_BYTES));
        }
        Optional<Path> copy = CleanCopy.of(file, scratch);
        copy.ifPresent(made -> repaired.add(file));
        return new Content.Stored(copy.orElse(file));
    }

    void warnOfRepairs() {
        if (!repaired.isEmpty()) {
            String others = repaired.size() > 1 ? " and " + Quantities.count(repaired.size() - 1, "other file") : "";
            diagnostics.warn(
                    repaired.get(0) + others
                            + ": saved with CRLF line ends, a byte-order mark, UTF-16 or Windows-1252; read as plain UTF-8 with LF");
        }
    }
}

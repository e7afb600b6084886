package dev.krait.judge.format;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.Content;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.files.Text;
import dev.krait.judge.problem.Showing;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestSettings;
import dev.krait.judge.problem.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds the tests in folders. Data that an editor saved another way is read through a clean copy. */
public final class TestFiles {
    private static final long MOST_BYTES = 2000 * Quantities.MIB;
    private static final Pattern SAMPLE_NAME = Pattern.compile("(?i)samples?(?![a-z])");
    private static final Pattern LEGAL_NAME = Pattern.compile("\\w[\\w.-]*+(?:/\\w[\\w.-]*+)*+");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    private final Scratch scratch;
    private final Remarks remarks;
    private final List<Path> repaired = new ArrayList<>();

    public TestFiles(Scratch scratch, Remarks remarks) {
        this.scratch = scratch;
        this.remarks = remarks;
    }

    static boolean isInput(Path file) {
        return Folders.extension(Folders.name(file)).equalsIgnoreCase("in") && !Files.isDirectory(file);
    }

    /** A plain folder's tests, with 2 before 10. An answer is X.ans or else X.out. */
    List<TestCase> plain(Path folder, TestSettings settings, boolean needsAnswers) {
        List<Path> files = Folders.filesUnder(folder);
        Map<String, Path> byName = new HashMap<>();
        files.forEach(file -> byName.putIfAbsent(
                Folders.stem(file.toString()) + "."
                        + Folders.extension(file.toString()).toLowerCase(Locale.ROOT),
                file));
        Map<String, TestCase> tests = new TreeMap<>();
        for (Path input : files.stream().filter(TestFiles::isInput).toList()) {
            String stem = Folders.stem(input.toString());
            Path answer = byName.getOrDefault(stem + ".ans", byName.get(stem + ".out"));
            if (answer == null && needsAnswers) {
                throw new InputException(
                        input, "has no answer: " + Folders.stem(Folders.name(input)) + ".ans or .out is missing");
            }
            String name = nameOf(folder, input);
            String padded = DIGITS.matcher(name)
                    .replaceAll(digits ->
                            "0".repeat(Math.max(0, 30 - digits.group().length())) + digits.group());
            tests.put(
                    padded + "\0" + name,
                    new TestCase(
                            name,
                            content(input),
                            answer == null ? Content.EMPTY : content(answer),
                            settings.with(SAMPLE_NAME.matcher(name).lookingAt() ? Showing.SHARED : Showing.SECRET),
                            Optional.empty()));
        }
        files.forEach(file -> warnIfOrphan(file, byName.containsKey(Folders.stem(file.toString()) + ".in")));
        return List.copyOf(tests.values());
    }

    /** The tests at and below a folder of a package's {@code data/}, in order of name. */
    public List<TestCase> under(Path data, Path folder, Settings above) {
        List<TestCase> tests = new ArrayList<>();
        Map<Path, Settings> settings = new HashMap<>(Map.of(requireNonNull(folder.getParent()), above));
        boolean invalid = folder.startsWith(data.resolve("invalid_input"));
        List<Path> bounds = List.of(Folders.real(data), Folders.real(data.resolveSibling(".")));
        for (Path file : Folders.filesUnder(folder)) {
            requireInside(file, bounds);
            String name = nameOf(data, file);
            if (name.contains(".files/")) {
                continue;
            }
            // Judges of the older versions run such a test all the same.
            if (name.contains("/-")
                    || (above.version() == Version.CURRENT
                            && !LEGAL_NAME.matcher(name).matches())) {
                if (isInput(file)) {
                    remarks.warn(
                            file
                                    + ": left out, as the format allows only letters, digits, \"_\", \".\" and \"-\" in a name, and no \"-\" first");
                }
                continue;
            }
            warnIfOrphan(file, Files.exists(data.resolve(name + ".in")));
            remarkOn(file, above);
            if (!isInput(file)) {
                continue;
            }
            Path answer = data.resolve(name + ".ans");
            if (!invalid && !Files.exists(answer)) {
                throw new InputException(file, "has no answer: " + Folders.name(answer) + " is missing");
            }
            Settings own = settingsOf(requireNonNull(file.getParent()), settings)
                    .with(above.read(data.resolve(name + ".yaml")));
            Optional<Path> files = Optional.of(data.resolve(name + ".files")).filter(Files::isDirectory);
            // An invalid input may be invalid by its line ends alone, so it stays as it is.
            tests.add(new TestCase(
                    name,
                    invalid ? new Content.Stored(file) : content(file),
                    invalid ? Content.EMPTY : content(answer),
                    withHint(own.values(), data.resolve(name + ".hint")),
                    files));
        }
        tests.sort(Comparator.comparing(TestCase::name));
        return tests;
    }

    /** For files that reach contestants: a package from elsewhere must not hand them the judge's own. */
    static void requireInside(Path file, List<Path> bounds) {
        if (bounds.stream().noneMatch(Folders.real(file)::startsWith)) {
            throw new InputException(file, "is a link that leads outside the package");
        }
    }

    private static TestSettings withHint(TestSettings settings, Path file) {
        Showing showing = settings.showing();
        return Files.isRegularFile(file)
                ? settings.with(new Showing(
                        showing.fullFeedback(),
                        Text.decode(Folders.read(file, Quantities.MIB)).strip(),
                        showing.visualizerArguments()))
                : settings;
    }

    /** Looks at what lies directly in {@code data/}. */
    void remarkOnStrays(Path data, Settings settings) {
        for (Path entry : Folders.list(data)) {
            remarkOn(entry, settings);
            boolean known = Folders.name(entry).matches("sample|secret|(in)?valid_\\w+|bad");
            if (isInput(entry) || (!known && Folders.filesUnder(entry).stream().anyMatch(TestFiles::isInput))) {
                remarks.fault(entry + ": is not judged; tests go in data/sample and data/secret");
            }
        }
    }

    private static Settings settingsOf(Path folder, Map<Path, Settings> known) {
        Settings settings = known.get(folder);
        if (settings == null) {
            settings = settingsOf(requireNonNull(folder.getParent()), known).in(folder);
            known.put(folder, settings);
        }
        return settings;
    }

    private static String nameOf(Path base, Path file) {
        return Folders.stem(base.relativize(file).toString());
    }

    private void remarkOn(Path file, Settings settings) {
        if (file.toString().endsWith(".yml")) {
            remarks.warn(file + ": is not read; its name must end in .yaml");
        } else if (file.toString().endsWith(".yaml")) {
            settings.remarkOn(file, remarks);
        }
    }

    private void warnIfOrphan(Path file, boolean hasInput) {
        if (!hasInput && Folders.extension(file.toString()).equalsIgnoreCase("ans")) {
            remarks.warn(file + ": left out, as there is no .in file beside it");
        }
    }

    private Content content(Path file) {
        Folders.requireFile(file);
        if (file.toFile().length() > MOST_BYTES) {
            throw new InputException(file, "passes the size limit of " + Quantities.size(MOST_BYTES));
        }
        Optional<Path> copy = CleanCopy.of(file, scratch);
        copy.ifPresent(made -> repaired.add(file));
        return new Content.Stored(copy.orElse(file));
    }

    void warnOfRepairs() {
        if (!repaired.isEmpty()) {
            String others = repaired.size() > 1 ? " and " + Quantities.count(repaired.size() - 1, "other file") : "";
            remarks.warn(
                    repaired.get(0) + others
                            + ": saved with CRLF line ends, a byte-order mark, UTF-16 or Windows-1252; read as plain UTF-8 with LF");
        }
    }
}

package dev.krait.judge.core.format;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Pairing.Pair;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.TestCase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the tests of a folder that is not a package. */
final class PlainFolder {
    private static final Pattern SAMPLE_NAME = Pattern.compile("(?i)(?<![a-z])samples?(?![a-z])");
    private static final Pattern SETTINGS_FILE = Pattern.compile("(?is)(.*)\\.(?:ya?ml(?:\\.txt)?|files/.*)");
    private static final int MOST_RULES_SHOWN = 10;

    private final Path folder;
    private final String prefix;
    private final TestFiles contents;
    private final Diagnostics diagnostics;
    private final List<String> files;
    private final Map<String, String> byName;
    private final Set<String> used = new HashSet<>();

    /** A test's place in a series: "big-07" is number 7 of "big#". */
    private record Position(String series, long number) {
        private static final Pattern LAST_NUMBER = Pattern.compile("(?s)(.*?)(\\d{1,18})(\\D*)");

        static Optional<Position> of(Pair pair) {
            Matcher name = LAST_NUMBER.matcher(pair.name().toLowerCase(Locale.ROOT));
            return name.matches()
                    ? Optional.of(new Position(
                            (name.group(1) + "#" + name.group(3)).replaceAll("[ ._-]", ""),
                            Long.parseLong(name.group(2))))
                    : Optional.empty();
        }

        List<Position> neighbours() {
            return List.of(new Position(series, number - 1), new Position(series, number + 1));
        }
    }

    /**
     * Reads the files of these names in the folder.
     *
     * @param prefix starts the name of each test
     */
    PlainFolder(Path folder, String prefix, List<String> files, TestFiles contents, Diagnostics diagnostics) {
        this.folder = folder;
        this.prefix = prefix;
        this.contents = contents;
        this.diagnostics = diagnostics;
        this.files = files;
        this.byName = Pairing.byLowerCaseExtension(files);
    }

    /** In natural order. */
    List<TestCase> tests(Settings settings, boolean needsAnswers) {
        List<TestCase> tests = tests(new Pairing(files, needsAnswers), settings, Content.empty());
        if (tests.stream().allMatch(test -> SAMPLE_NAME.matcher(test.name()).find())) {
            diagnostics.onlySamples(folder);
        }
        return tests;
    }

    /** Beside a krait.yaml there need be none. If it has a solution, a .in file that is in no pair is a test too. */
    List<TestCase> testsIfAny(Settings settings, boolean solvable) {
        Pairing pairing = new Pairing(files, true);
        if (pairing.size() == 0 && files.stream().noneMatch(Pairing::isStandardInput)) {
            warnOfUnused(pairing, List.of());
            return List.of();
        }
        if (solvable) {
            pairing.addLoneInputs(files);
        }
        return tests(pairing, settings, TestMaker.UNANSWERED);
    }

    private List<TestCase> tests(Pairing pairing, Settings settings, Content noAnswer) {
        if (!pairing.isStandard() && !pairing.ambiguous().isEmpty()) {
            throw ambiguous(pairing.ambiguous().get(0));
        }
        List<Pair> others = pairing.isStandard() ? continuing(pairing) : withoutChancePairs(pairing);
        Map<String, Pair> pairs = new TreeMap<>();
        pairing.standard().forEach(pair -> pairs.put(TestPath.sortKey(pair.name()), pair));
        for (Pair pair : others) {
            Pair namesake = pairs.put(TestPath.sortKey(pair.name()), pair);
            if (namesake != null) {
                throw ambiguous(namesake.input() + " and " + pair.input() + " would both be test " + pair.name());
            }
        }
        pairs.values().forEach(pair -> {
            used.add(pair.input());
            pair.answer().ifPresent(used::add);
        });
        if (!pairing.isStandard()) {
            requireAnswers(others);
        }
        List<TestCase> tests = pairs.values().stream()
                .map(pair -> test(pair, settings, noAnswer))
                .toList();
        describeRules(others);
        warnOfUnused(pairing, List.copyOf(pairs.values()));
        return tests;
    }

    static boolean isSample(String test) {
        return SAMPLE_NAME.matcher(test).lookingAt();
    }

    private InputException ambiguous(String doubt) {
        return new InputException(folder, "its tests are ambiguous: " + doubt + "; rename or remove one");
    }

    /** The other pairs that extend a run of the standard pairs' numbers. A rule that repeats a number is another set. */
    private static List<Pair> continuing(Pairing pairing) {
        if (pairing.others().isEmpty()) {
            return List.of();
        }
        Deque<Position> reached = pairing.standard().stream()
                .flatMap(pair -> Position.of(pair).stream())
                .collect(toCollection(ArrayDeque::new));
        Set<Position> standard = Set.copyOf(reached);
        Set<String> repeating = pairing.others().stream()
                .filter(pair -> Position.of(pair).filter(standard::contains).isPresent())
                .map(Pair::rule)
                .collect(toSet());
        Map<Position, Pair> waiting = new HashMap<>();
        pairing.others().stream()
                .filter(pair -> !repeating.contains(pair.rule()))
                .forEach(pair -> Position.of(pair).ifPresent(position -> waiting.putIfAbsent(position, pair)));
        Stream.Builder<Pair> joined = Stream.builder();
        while (!reached.isEmpty()) {
            for (Position next : reached.pop().neighbours()) {
                Pair pair = waiting.remove(next);
                if (pair != null) {
                    joined.add(pair);
                    reached.push(next);
                }
            }
        }
        return joined.build().toList();
    }

    /** Beside real tests, notes.txt and solution/notes.txt are not one, unless another pair is named by the same rule. */
    private static List<Pair> withoutChancePairs(Pairing pairing) {
        Map<String, Long> counts = pairing.others().stream().collect(groupingBy(Pair::rule, counting()));
        List<Pair> likely = pairing.others().stream()
                .filter(pair -> counts.getOrDefault(pair.rule(), 0L) > 1
                        || !new TestPath(pair.input() + "/" + pair.answer().orElse("")).isDoubtful())
                .toList();
        return likely.isEmpty() ? pairing.others() : likely;
    }

    /** Refuses an input that has no answer, if it is a .in file, is named as the other inputs are, or is all there is. */
    private void requireAnswers(List<Pair> others) {
        Set<String> shapes =
                others.stream().map(pair -> TestPath.shape(pair.input())).collect(toSet());
        for (String file : files) {
            if (used.contains(file) || file.contains(".files/")) {
                continue;
            }
            if (Pairing.isStandardInput(file)) {
                Path input = folder.resolve(file);
                throw new InputException(
                        input, "has no answer: " + Folders.stem(Folders.name(input)) + ".ans or .out is missing");
            }
            if (shapes.contains(TestPath.shape(file))
                    || (used.isEmpty() && new TestPath(file).has(TestPath.Role.INPUT))) {
                throw new InputException(
                        folder.resolve(file),
                        "has no answer: no file has the same name with a word such as \"output\" or \"ans\"");
            }
        }
        if (used.isEmpty()) {
            throw ProblemFinder.notAProblem(folder);
        }
    }

    private TestCase test(Pair pair, Settings above, Content noAnswer) {
        Optional<Path> yaml = beside(pair, ".yaml")
                .filter(byName::containsKey)
                .findFirst()
                .map(name -> {
                    used.add(byName.get(name));
                    return folder.resolve(byName.get(name));
                });
        yaml.ifPresent(file -> above.checkKeys(file, diagnostics));
        Settings shown =
                above.display(isSample(prefix + pair.name()) ? DisplaySettings.SHARED : DisplaySettings.SECRET);
        Optional<Path> attached = beside(pair, ".files")
                .map(folder::resolve)
                .filter(Files::isDirectory)
                .findFirst();
        for (Path file : attached.map(Folders::filesUnder).orElse(List.of())) {
            TestFiles.requireInside(file, List.of(Folders.real(folder)));
            used.add(folder.relativize(file).toString());
        }
        return new TestCase(
                prefix + pair.name(),
                contents.content(folder.resolve(pair.input())),
                pair.answer().map(folder::resolve).map(contents::content).orElse(noAnswer),
                yaml.map(above::read).map(shown::with).orElse(shown).values(),
                attached);
    }

    /** A test's settings and files are named after the test, or after its input. */
    private static Stream<String> beside(Pair pair, String extension) {
        return Stream.of(pair.name(), Folders.stem(pair.input())).distinct().map(name -> name + extension);
    }

    private void describeRules(List<Pair> pairs) {
        Map<String, Long> counts = pairs.stream().collect(groupingBy(Pair::rule, TreeMap::new, counting()));
        List<String> rules = counts.entrySet().stream()
                .map(rule -> rule.getKey() + " as " + Quantities.count(rule.getValue(), "test"))
                .toList();
        if (!rules.isEmpty()) {
            diagnostics.warn(folder + ": read " + Diagnostics.some(rules, MOST_RULES_SHOWN));
        }
    }

    private void warnOfUnused(Pairing pairing, List<Pair> pairs) {
        List<String> apart = pairing.others().stream()
                .flatMap(pair -> Stream.concat(Stream.of(pair.input()), pair.answer().stream()))
                .filter(used::add)
                .toList();
        diagnostics.leftOut(folder, "they do not continue the numbering of the other tests", apart);
        if (used.size() == files.size()) {
            return;
        }
        Set<String> shapes = pairs.stream()
                .flatMap(pair ->
                        Stream.of(pair.name(), pair.input(), pair.answer().orElse("")))
                .flatMap(name -> Stream.of(name, Folders.stem(name)))
                .map(TestPath::shape)
                .collect(toSet());
        diagnostics.leftOut(
                folder,
                "no test uses them",
                files.stream()
                        .filter(file -> !used.contains(file) && resemblesTestFile(file, shapes))
                        .toList());
    }

    private boolean resemblesTestFile(String file, Set<String> shapes) {
        Matcher settings = SETTINGS_FILE.matcher(file);
        if (settings.matches()) {
            return shapes.contains(TestPath.shape(settings.group(1)))
                    || settings.group(1).matches("(?s)(.*/)?(test_group|testdata)");
        }
        return TestFiles.looksLikeTestData(folder, file)
                || (new TestPath(file).hasDataExtension()
                        && TestPath.shape(file).contains("#")
                        && (shapes.contains(TestPath.shape(file))
                                || shapes.contains(TestPath.shape(Folders.stem(file)))));
    }
}

package dev.krait.judge.tools.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.format.GeneratedFiles;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.core.yaml.YamlWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds tests that a search has found to a problem's own. It replaces no file, and {@code generate} leaves them alone. */
public final class TestAdder {
    /** The files of such tests, under {@code data/}. */
    static final Predicate<String> IS_ADDED =
            Pattern.compile("secret/(?:.*/)?(?:strengthened|found)-\\d+\\.\\w+").asMatchPredicate();

    private final Problem problem;
    private final boolean packaged;

    /** A folder for tests, with the settings that apply there and the size of its largest input. */
    private record Place(String name, TestSettings settings, long largest) {}

    public TestAdder(Problem problem) {
        this.problem = problem;
        this.packaged = ProblemFinder.isPackage(problem.folder());
    }

    /** Refuses a problem that was read from an archive, whose unpacked copy will be deleted. */
    public static void requireFolder(ProblemFinder.Location location, Path given) {
        if (location.archived()) {
            throw new InputException(
                    given,
                    "is an archive or a Polygon package, so no test can be added to it; unpack it or import it, or use --out");
        }
        OutputFile.requireWritable(location.folder(), true);
    }

    /** The folders, named as groups are, in which a test belongs. None if it is valid in no group. */
    public List<String> placesFor(TestCase test, InputChecker inputs) {
        // A krait.yaml's groups take in whatever meets their constraints.
        if (!packaged
                || problem.definition()
                        .filter(known -> !known.subtasks().isEmpty())
                        .isPresent()) {
            return List.of(packaged || problem.definition().isPresent() ? TestGroup.SECRET : "");
        }
        List<Place> valid = places().stream()
                .filter(place ->
                        inputs.check(inPlace(test, place), CaseMaker.LIMITS).isEmpty())
                .toList();
        List<Place> fitting = valid.stream()
                .filter(place -> isLargeEnough(place, test, valid))
                .toList();
        return fitting.stream()
                .limit(problem.scoring().partial() ? fitting.size() : 1)
                .map(Place::name)
                .toList();
    }

    /** Groups that the validators cannot tell apart are taken to differ in the size of their inputs. */
    private static boolean isLargeEnough(Place place, TestCase test, List<Place> all) {
        return place.largest() >= test.input().size()
                || all.stream()
                        .filter(other -> other.settings()
                                .inputValidatorArguments()
                                .equals(place.settings().inputValidatorArguments()))
                        .allMatch(other -> other.largest() <= place.largest());
    }

    private List<Place> places() {
        Map<String, Long> largest = new TreeMap<>();
        for (TestGroup group : problem.groups()) {
            for (TestCase test : group.isSample() ? List.<TestCase>of() : group.tests()) {
                boolean inFiles = test.name().startsWith(TestGroup.SECRET + "/");
                String folder = problem.scoring().partial() || !inFiles
                        ? group.name()
                        : test.name().substring(0, test.name().lastIndexOf('/'));
                largest.merge(folder, test.input().size(), Math::max);
            }
        }
        if (largest.isEmpty()) {
            Folders.list(problem.dataFolder().resolve(TestGroup.SECRET)).stream()
                    .filter(folder -> Files.exists(folder.resolve(Settings.GROUP_FILE)))
                    .forEach(folder -> largest.put(TestGroup.SECRET + "/" + Folders.name(folder), 0L));
        }
        if (largest.isEmpty()) {
            largest.put(TestGroup.SECRET, 0L);
        }
        return largest.entrySet().stream()
                .map(entry -> new Place(entry.getKey(), settingsIn(entry.getKey()), entry.getValue()))
                .toList();
    }

    private TestSettings settingsIn(String place) {
        Path folder = problem.dataFolder();
        Settings settings = Settings.of(problem).in(folder);
        for (Path step : Path.of(place)) {
            folder = folder.resolve(step);
            settings = settings.in(folder);
        }
        return settings.values();
    }

    private static TestCase inPlace(TestCase test, Place place) {
        return new TestCase(
                place.name() + "/" + test.name(), test.input(), test.answer(), place.settings(), test.files());
    }

    /** The first number from which on no test, and no file, has a name with this prefix and a number. */
    public int firstFreeNumber(String prefix) {
        Pattern numbered = Pattern.compile("(?:.*/)?" + Pattern.quote(prefix) + "(\\d{1,8})(?:\\.\\w+)?");
        Stream<Path> files = packaged
                ? Folders.filesUnder(problem.dataFolder()).stream()
                : Stream.of(problem.folder(), problem.dataFolder().resolve(TestGroup.SECRET))
                        .flatMap(folder -> Folders.list(folder).stream());
        return 1
                + Stream.concat(problem.tests().stream().map(TestCase::name), files.map(Folders::name))
                        .map(numbered::matcher)
                        .filter(Matcher::matches)
                        .mapToInt(name -> Integer.parseInt(name.group(1)))
                        .max()
                        .orElse(0);
    }

    /**
     * Writes a test into a folder from {@link #placesFor}, and returns its input's file.
     *
     * @param reason why the test exists
     */
    public Path add(TestCase test, String reason, String place) {
        Path folder = place.isEmpty() ? problem.folder() : problem.dataFolder().resolve(place);
        FileSet files = filesOf(test, reason, !place.isEmpty() && packaged && problem.version() != Version.LEGACY);
        for (String name : files.names()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(folder.resolve(name), "is there already, and is not replaced");
            }
        }
        OutputFile.write(folder, files);
        return folder.resolve(test.name() + ".in");
    }

    /**
     * A problem that is judged on generated tests would lose them with its first test of its own, so they are written
     * out. Returns how many.
     */
    public int keepGeneratedTests() {
        Optional<Definition.Made> made =
                problem.definition().flatMap(Definition::made).filter(known -> known.tests() > 0);
        made.ifPresent(known -> {
            FileSet generated = FileSet.stored(known.folder()).filter(name -> name.startsWith(TestGroup.SECRET + "/"));
            OutputFile.write(problem.dataFolder(), generated);
            GeneratedFiles.write(problem, generated);
        });
        return made.map(Definition.Made::tests).orElse(0);
    }

    /** Its input, its answer, and its description in the newer formats' file or in the older one. */
    public static FileSet filesOf(TestCase test, String reason, boolean inYaml) {
        Map<String, Object> keys = new LinkedHashMap<>(Map.of("description", reason));
        if (!test.settings().arguments().isEmpty()) {
            keys.put("args", test.settings().arguments());
        }
        FileSet description = inYaml || keys.size() > 1
                ? FileSet.of(".yaml", YamlWriter.write(keys).getBytes(StandardCharsets.UTF_8))
                : FileSet.of(".desc", (reason + "\n").getBytes(StandardCharsets.UTF_8));
        FileSet given = test.readFiles().mapNames(name -> ".files/" + name);
        return FileSet.of(".in", test.input())
                .with(FileSet.of(".ans", test.answer()))
                .with(description)
                .with(given)
                .mapNames(test.name()::concat);
    }
}

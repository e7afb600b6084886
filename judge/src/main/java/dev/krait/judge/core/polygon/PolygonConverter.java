package dev.krait.judge.core.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.LimitsReader;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Writes a Polygon package as one of format 2025-09 that gives the same verdicts and scores. What would change those is
 * an {@link InputException}, and anything else that is lost is listed.
 *
 * @param builder is asked for only if tests or answers have to be generated
 */
public record PolygonConverter(Languages languages, Supplier<Builder> builder, Scratch scratch, int jobs) {
    /** Polygon states no output limit. This is Codeforces'. */
    private static final long OUTPUT_MIB = 64;

    /** The problem's name. Polygon's own name for a download, such as "sum-7$linux", has the revision in it. */
    public static String nameOf(ProblemFinder.Location location) {
        String own =
                Xml.read(location.folder().resolve(ProblemFinder.POLYGON_FILE)).get("short-name");
        return own.matches("\\w[\\w-]*") && location.name().matches(Pattern.quote(own) + "-\\d+(\\W.*|_.*)?")
                ? own
                : location.name();
    }

    /** The folder need not exist. */
    public ConvertedPackage convert(Path source, Path folder) {
        Xml problem = Xml.read(source.resolve(ProblemFinder.POLYGON_FILE));
        Xml judging = problem.required("judging");
        if (!judging.get("run-count").matches("1?")) {
            throw judging.error("has run-count " + judging.get("run-count")
                    + ", and Krait cannot convert a problem that runs a solution twice");
        }
        Xml testset = judging.all("testset").stream()
                .filter(set -> set.get("name").equals("tests"))
                .findFirst()
                .orElseGet(() -> judging.required("testset"));
        List<PolygonTest> tests = PolygonTest.allIn(testset);

        ConvertedPackage target = new ConvertedPackage(folder);
        PolygonPrograms programs = new PolygonPrograms(problem, languages, target);
        TestFolders folders = new TestFolders(testset, tests, checkerPoints(judging, programs));
        PolygonStatements statements = new PolygonStatements(problem, target);
        programs.writeValidators();
        programs.writeResources();
        Optional<Source> main = programs.writeSolutions(folders.isScored());
        writeFileNames(judging, programs, target);
        Map<String, Object> limits = limits(testset);
        Map<String, Object> metadata = metadata(problem, statements.write(Folders.name(folder)), folders, programs);
        metadata.put("limits", limits);
        target.putYaml("problem.yaml", metadata);

        Problem converted = new ProblemReader(scratch, ignored -> {})
                .readWithoutTests(new ProblemFinder.Location(Folders.name(folder), folder, true));
        MissingData data = new MissingData(problem, tests, converted, programs, main, builder, scratch);
        long largest = new DataWriter(target, data, folders, statements, programs.isInteractive()).write(main, jobs);
        limits.put(
                "output", Math.min(LimitsReader.MOST_OUTPUT_MIB, Math.max(OUTPUT_MIB, 2 * largest / Quantities.MIB)));
        target.putYaml("problem.yaml", metadata);
        listLosses(problem, testset, folders, target);
        return target;
    }

    private static TestFolders.CheckerPoints checkerPoints(Xml judging, PolygonPrograms programs) {
        if (!programs.givesPartialPoints()) {
            return TestFolders.CheckerPoints.NONE;
        }
        return judging.get("treat-points-from-checker-as-percent").equals("true")
                ? TestFolders.CheckerPoints.PERCENT
                : TestFolders.CheckerPoints.POINTS;
    }

    private static Map<String, Object> metadata(
            Xml problem, Map<String, String> names, TestFolders folders, PolygonPrograms programs) {
        Map<String, Object> keys = new LinkedHashMap<>();
        String type = folders.isScored() ? "scoring" : "pass-fail";
        keys.put("problem_format_version", ProblemReader.VERSION);
        keys.put("type", programs.isInteractive() ? List.of(type, "interactive") : type);
        keys.put("name", names.keySet().equals(Set.of("en")) ? names.get("en") : names);
        keys.put(
                "uuid",
                UUID.nameUUIDFromBytes((problem.get("url") + " " + problem.get("short-name")).getBytes(UTF_8))
                        .toString());
        List<String> tags =
                problem.all("tags/tag").stream().map(tag -> tag.get("value")).toList();
        if (!tags.isEmpty()) {
            keys.put("keywords", tags);
        }
        keys.put("allow_file_writing", true);
        return keys;
    }

    private static Map<String, Object> limits(Xml testset) {
        Xml time = testset.required("time-limit");
        Xml memory = testset.required("memory-limit");
        long millis = (long) time.number(time.text(), 1, ProblemLimits.MOST_SECONDS * 1000);
        Map<String, Object> limits = new LinkedHashMap<>();
        limits.put("time_limit", millis / 1000.0);
        if (millis % 1000 != 0) {
            limits.put("time_resolution", 0.001);
        }
        // Polygon asks only that a solution is on the right side of the limit.
        limits.put("time_multipliers", new TreeMap<>(Map.of("ac_to_time_limit", 1, "time_limit_to_tle", 1)));
        limits.put("memory", (long)
                Math.ceil(memory.number(memory.text(), Quantities.MIB, (double) ProblemLimits.MOST_MIB * Quantities.MIB)
                        / Quantities.MIB));
        return limits;
    }

    /** The format has only the standard streams, so the names of files go into a krait.yaml. */
    private static void writeFileNames(Xml judging, PolygonPrograms programs, ConvertedPackage target) {
        Map<String, String> files =
                new TreeMap<>(Map.of("input", judging.get("input-file"), "output", judging.get("output-file")));
        files.values().removeAll(Set.of("", "stdin", "stdout"));
        if (!files.isEmpty() && !programs.isInteractive()) {
            target.putYaml(Definition.FILE, Map.of("files", files));
            target.lose("for other judges, that solutions use " + String.join(" and ", files.values())
                    + "; only Krait reads that from " + Definition.FILE);
        }
    }

    private static void listLosses(Xml problem, Xml testset, TestFolders folders, ConvertedPackage target) {
        problem.all("judging/testset").stream()
                .filter(other -> !other.equals(testset))
                .forEach(other -> target.lose(
                        "the testset " + other.get("name") + "; only " + testset.get("name") + " is judged"));
        Map<String, String> parts = new TreeMap<>(Map.of(
                "assets/checker/testset/tests/test", "checker test",
                "assets/validators/validator/testset/tests/test", "validator test",
                "stresses/list/stress", "stress test",
                "tutorials/tutorial", "tutorial file",
                "materials/material", "material"));
        parts.forEach((path, noun) -> Optional.of(problem.all(path).size())
                .filter(count -> count > 0)
                .ifPresent(count -> target.lose(Quantities.count(count, noun))));
        List<Xml> groups = testset.all("groups/group");
        if (!groups.isEmpty() && !folders.isScored()) {
            target.lose("the groups, which give no points; the validator is still told each test's");
        } else if (groups.stream()
                .anyMatch(group -> !group.get("feedback-policy").isEmpty())) {
            target.lose(
                    "the groups' feedback policies; contestants see the samples, and only the verdicts of other tests");
        }
        boolean fractional = folders.folders().stream()
                .anyMatch(folder ->
                        folder.scoring().get("max_score") instanceof Double points && points != Math.rint(points));
        if (fractional) {
            target.lose("for other judges, the groups whose points are not whole, which the format does not allow");
        }
    }
}

package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.unit.Redaction;
import dev.krait.judge.core.unit.TestSource;
import dev.krait.judge.core.unit.UnitTest;
import dev.krait.judge.core.yaml.Yaml;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a problem's unit tests: those that {@code unit_tests} names, or else all that its folder holds. */
final class UnitTestReader {
    /** A test method often does the work of many test files, and a framework has needs of its own. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(10);

    private static final long MEMORY_LIMIT = 512 * Quantities.MIB;
    private static final Pattern SOLUTION_FOLDER = Pattern.compile(
            "(?is)(?:.*/)?(?:src/main|solutions?|reference|ref|starter|stubs?|skeleton|submissions|attachments|handins)/.*");
    private static final Pattern TEST_AFFIX = Pattern.compile("(?i)^tests?_?|_?(?:test(?:s|er|case)?)$");
    private static final String COMMON_LIBRARIES = "org\\.assertj|org\\.mockito|com\\.google\\.common|com\\.gradescope";

    private final Problem problem;
    private final Yaml yaml;
    private final Diagnostics diagnostics;
    private final NamedFiles files;

    UnitTestReader(Problem problem, Diagnostics diagnostics) {
        this.problem = problem;
        this.yaml = problem.definition().map(Definition::yaml).orElse(Yaml.NOTHING);
        this.diagnostics = diagnostics;
        this.files = new NamedFiles(problem);
    }

    /**
     * The problem with its suite, and with no groups yet.
     *
     * @param alone whether it has no other tests
     */
    Problem read(boolean alone) {
        List<TestSource> sources = sources();
        List<UnitTest> tests = UnitTest.in(sources);
        if (tests.isEmpty()) {
            throw new InputException(problem.folder(), "its unit tests have no test method that is enabled");
        }
        TestGlobs globs = new TestGlobs(yaml);
        Map<Boolean, List<UnitTest>> byShown =
                tests.stream().collect(Collectors.partitioningBy(test -> globs.shows(test.name())));
        FileSet all = texts(sources, source -> Optional.of(source.text()));
        boolean whole = !yaml.get("unit_tests").isPresent();
        List<String> data = (whole ? files.all() : named())
                .stream().filter(UnitTestReader::isData).toList();
        UnitSuite suite = new UnitSuite(
                frameworkOf(sources, tests),
                shownPart(sources, tests, byShown.getOrDefault(true, List.of())),
                new UnitSuite.Part(
                        selectors(byShown.getOrDefault(false, List.of())),
                        all,
                        FileSet.EMPTY,
                        files.read(data).with(dataNamedIn(all))),
                libraries(sources),
                alone);
        Problem limited = alone && !ProblemFinder.isPackage(problem.folder()) ? withDefaultLimits() : problem;
        return limited.withRules(problem.rules().withUnitTests(suite));
    }

    private Problem withDefaultLimits() {
        Problem timed = yaml.get("time_limit").isPresent() ? problem : problem.withTimeLimit(TIME_LIMIT);
        return yaml.get("memory_limit").isPresent()
                ? timed
                : timed.withLimits(timed.limits().withMemory(MEMORY_LIMIT));
    }

    private List<String> named() {
        return files.namedBy(yaml.get("unit_tests"));
    }

    /** The tests and the code that they bring. A solution or a stub beside them must not stand in for a submission. */
    private List<TestSource> sources() {
        List<String> names = yaml.get("unit_tests").isPresent() ? named() : files.all();
        List<TestSource> tests = UnitTestFiles.among(problem.folder(), names);
        if (tests.stream().map(TestSource::isJava).distinct().count() != 1) {
            throw new InputException(
                    problem.folder(),
                    tests.isEmpty()
                            ? "unit_tests names no file of JUnit, unittest or pytest tests"
                            : "has unit tests in both Java and Python; name those of one language with unit_tests");
        }
        Set<String> subjects = tests.stream()
                .filter(test -> TEST_AFFIX.matcher(test.stem()).find())
                .map(test -> TEST_AFFIX.matcher(test.stem()).replaceAll(""))
                .collect(Collectors.toSet());
        Set<String> testNames = tests.stream().map(TestSource::path).collect(Collectors.toSet());
        String extension = tests.get(0).isJava() ? ".java" : ".py";
        Map<Boolean, List<String>> byUse = files.all().stream()
                .filter(name -> name.endsWith(extension) && !name.endsWith("module-info.java"))
                .filter(name -> names.contains(name) || isConftestOf(name, testNames))
                .collect(Collectors.partitioningBy(name -> testNames.contains(name)
                        || !(SOLUTION_FOLDER.matcher(name).matches()
                                || subjects.contains(Folders.stem(Outline.fileName(name))))));
        diagnostics.leftOut(
                problem.folder(), "they seem to be what students write", byUse.getOrDefault(false, List.of()));
        FileSet read = files.read(byUse.getOrDefault(true, List.of()));
        // A package's files import one another by its name.
        String prefix = read.has("__init__.py") ? "tests/" : "";
        return read.names().stream()
                .map(name -> new TestSource(prefix + name, read.bytes(name).orElseThrow()))
                .toList();
    }

    private static boolean isConftestOf(String name, Set<String> tests) {
        String folder = name.replaceFirst("(?<![^/])(?:conftest|__init__)\\.py$", "");
        return !folder.equals(name) && tests.stream().anyMatch(test -> test.startsWith(folder));
    }

    private static UnitSuite.Framework frameworkOf(List<TestSource> sources, List<UnitTest> tests) {
        if (sources.get(0).isJava()) {
            return UnitSuite.Framework.JUNIT;
        }
        return tests.stream().anyMatch(UnitTest::needsPytest)
                        || sources.stream().anyMatch(source -> source.imports("pytest"))
                ? UnitSuite.Framework.PYTEST
                : UnitSuite.Framework.UNITTEST;
    }

    private UnitSuite.Part shownPart(List<TestSource> sources, List<UnitTest> all, List<UnitTest> shown) {
        Redaction redaction = new Redaction(sources, all, shown);
        FileSet kept = texts(sources, redaction::of);
        FileSet spare = texts(
                sources,
                source -> Optional.of(source.text())
                        .filter(text -> !kept.has(source.path()) && !redaction.holdsTests(source)));
        return new UnitSuite.Part(selectors(shown), kept, spare, dataNamedIn(kept));
    }

    private static FileSet texts(List<TestSource> sources, Function<TestSource, Optional<String>> text) {
        Map<String, FileSet.Entry> entries = new HashMap<>();
        sources.forEach(source -> text.apply(source)
                .ifPresent(found -> entries.put(source.path(), new FileSet.Entry(found.getBytes(UTF_8), false))));
        return new FileSet(entries);
    }

    private static Map<String, String> selectors(List<UnitTest> tests) {
        Map<String, String> selectors = new LinkedHashMap<>();
        tests.forEach(test -> selectors.putIfAbsent(test.name(), test.selector()));
        return Collections.unmodifiableMap(selectors);
    }

    private static boolean isData(String name) {
        return !name.matches("(?s).*\\.(?:java|py|class|jar|zip)")
                && !SOLUTION_FOLDER.matcher(name).matches();
    }

    /** The data files whose names end a string of the sources. */
    private FileSet dataNamedIn(FileSet sources) {
        String text = sources.names().stream()
                .map(name -> sources.text(name).orElseThrow())
                .collect(Collectors.joining());
        return files.read(files.all().stream()
                .filter(name -> isData(name) && UnitTestFiles.isQuoted(Outline.fileName(name), text))
                .toList());
    }

    /** With no {@code libraries}, the jars that lie among the tests. */
    private FileSet libraries(List<TestSource> sources) {
        Yaml key = yaml.get("libraries");
        List<String> jars = (key.isPresent() ? files.namedBy(key) : files.all())
                .stream()
                        .filter(name -> name.endsWith(".jar") && !name.endsWith("-wrapper.jar"))
                        .toList();
        if (key.isPresent() && jars.isEmpty()) {
            throw key.error("names no jar");
        }
        for (TestSource source : sources) {
            if (jars.isEmpty() && source.imports(COMMON_LIBRARIES)) {
                throw new InputException(
                        problem.folder().resolve(source.path()),
                        "imports a library other than JUnit; put its jar among the tests, or name it with libraries in krait.yaml");
            }
        }
        return files.read(jars);
    }
}

package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Constants;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads what grading needs of a problem, in any version, and refuses what Krait could not judge correctly. */
public final class ProblemReader {
    public static final String VERSION = "2025-09";

    private final Scratch scratch;
    private final Diagnostics diagnostics;
    private final TestMaker maker;

    /** A reader that runs no program, and so takes what a krait.yaml leaves to its solution from stored files. */
    public ProblemReader(Scratch scratch, Consumer<String> warnings) {
        this(
                scratch,
                Diagnostics.asWarnings(warnings),
                (problem, given, generates) -> problem.folder().resolve(TestMaker.STORED));
    }

    public ProblemReader(Scratch scratch, Diagnostics diagnostics, TestMaker maker) {
        this.scratch = scratch;
        this.diagnostics = diagnostics;
        this.maker = maker;
    }

    public Problem read(ProblemFinder.Location location) {
        return read(location, Overrides.NONE);
    }

    public Problem read(ProblemFinder.Location location, Overrides overrides) {
        return read(location, new Metadata(location.folder()), overrides);
    }

    public Problem read(ProblemFinder.Location location, Metadata metadata, Overrides overrides) {
        if (!location.isPackage() && !location.isDefined()) {
            return overrides.applyTo(ForeignPackage.at(location.folder())
                    .map(foreign -> foreign.read(barePlain(location), overrides, scratch, diagnostics))
                    .orElseGet(() -> readPlain(location, overrides.validation().orElse(Validation.DEFAULT))));
        }
        Problem problem = location.isDefined()
                ? definedTests(readWithoutTests(location, metadata)).read(maker, overrides)
                : withTests(readPackage(location, metadata));
        return overrides.applyTo(location.isPackage() ? new StaticCaseReader(problem, diagnostics).read() : problem);
    }

    /** Reads a problem that need not have its tests yet, unless its time limit has to be derived from them. */
    public Problem readForNewTests(ProblemFinder.Location location, Overrides overrides) {
        if (!location.isPackage() && !location.isDefined()) {
            return read(location, overrides);
        }
        Problem problem = readWithoutTests(location);
        boolean needsTests =
                !problem.timing().stated() && Files.exists(problem.dataFolder().resolve(TestGroup.SECRET));
        return needsTests ? read(location, overrides) : overrides.applyTo(problem);
    }

    /** Reads a problem with whatever tests it has. A package need have no secret ones yet, even if it gives points. */
    public Problem readForMoreTests(ProblemFinder.Location location, Overrides overrides) {
        if (!location.isPackage() || location.isDefined()) {
            return read(location, overrides);
        }
        Problem bare = readWithoutTests(location);
        if (TestFiles.namesUnder(bare.dataFolder().resolve(TestGroup.SECRET)).stream()
                .anyMatch(Pairing::isStandardInput)) {
            return read(location, overrides);
        }
        TestGroup samples =
                new TestGroup(TestGroup.SAMPLE, testsIn(bare, TestGroup.SAMPLE), Aggregation.PASS_FAIL, 0, List.of());
        Scoring scoring = new Scoring(bare.scoring().partial(), Aggregation.SUM, 0);
        return overrides.applyTo(bare.withGroups(scoring, samples.tests().isEmpty() ? List.of() : List.of(samples)));
    }

    /** The tests in and beside a problem's krait.yaml, with none generated and no answer made. Other problems have none. */
    public List<GivenTest> givenTests(Problem problem) {
        return problem.definition().isPresent() ? definedTests(problem).given() : List.of();
    }

    private DefinedTests definedTests(Problem problem) {
        return new DefinedTests(problem, new TestFiles(scratch, diagnostics), diagnostics);
    }

    /** The tests in a folder of {@code data/} that checks the validators, such as invalid_input. */
    public List<TestCase> testsIn(Problem problem, String folder) {
        Path data = problem.dataFolder();
        return new TestFiles(scratch, diagnostics)
                .under(data, folder, Settings.of(problem).in(data));
    }

    private Problem readPlain(ProblemFinder.Location location, Validation validation) {
        Path folder = location.folder();
        checkPlain(location, validation);
        Problem bare = barePlain(location);
        boolean needsAnswers =
                !validation.interactive() || !validation.checkers().isEmpty();
        TestFiles files = new TestFiles(scratch, diagnostics);
        List<String> names = TestFiles.namesUnder(folder);
        boolean hasSources = TestFiles.mayHoldUnitTests(names);
        if (hasSources && UnitTestFiles.areAllTests(folder, names)) {
            Problem tested = new UnitTestReader(bare, diagnostics).read(true);
            List<TestCase> methods = tested.rules().unitTests().orElseThrow().tests();
            return tested.withGroups(
                            Scoring.PASS_FAIL,
                            Problem.plain(location.name(), folder, methods).groups())
                    .scoredPerTest();
        }
        if (hasSources) {
            UnitTestFiles.warnOfUnused(folder, names, diagnostics);
        }
        List<TestCase> tests = new PlainFolder(folder, "", names, files, diagnostics)
                .tests(Settings.of(bare.withValidation(validation)), needsAnswers);
        files.warnOfRepairs();
        return bare.withGroups(
                Scoring.PASS_FAIL, Problem.plain(location.name(), folder, tests).groups());
    }

    private static Problem barePlain(ProblemFinder.Location location) {
        Problem bare = Problem.plain(location.name(), location.folder(), List.of());
        return new DomjudgeFiles(location.folder())
                .timeLimit()
                .map(LimitsReader::seconds)
                .map(bare::withTimeLimit)
                .orElse(bare);
    }

    /** Reports the files of a plain folder that would be used only in a package, or only if they were named. */
    private void checkPlain(ProblemFinder.Location location, Validation validation) {
        Path folder = location.folder();
        for (String part : List.of(
                "output_validator",
                "output_validators",
                "problem.yml",
                Settings.GROUP_FILE,
                Settings.LEGACY_GROUP_FILE)) {
            if (Files.exists(folder.resolve(part))) {
                throw new InputException(
                        folder.resolve(part),
                        "would be ignored: only a package can have it, with a problem.yaml and its tests in data/secret");
            }
        }
        for (Path file : Folders.list(folder)) {
            if (validation.programs().isEmpty()
                    && Folders.name(file).matches("(?i)(chk|check|checker|interactor)\\.(cpp|cc|java|py)")) {
                diagnostics.warn(file + ": is not used unless you name it with --checker or --interactor");
            }
        }
        warnOfMisnamedMetadata(folder);
        new DomjudgeFiles(folder).check(validation, diagnostics);
    }

    private Problem withTests(Problem problem) {
        TestFiles files = new TestFiles(scratch, diagnostics);
        Path data = problem.dataFolder();
        Settings top = Settings.of(problem).in(data);
        files.reportStrayFiles(problem.folder(), top);
        List<TestCase> samples = files.under(data, TestGroup.SAMPLE, top);
        List<TestCase> secret = files.under(data, TestGroup.SECRET, top);
        if (secret.isEmpty() && (samples.isEmpty() || problem.scoring().partial())) {
            throw new InputException(
                    data.resolve(TestGroup.SECRET), "holds no test; if the package has generators, run krait generate");
        }
        ListedTests.warnIfMissing(problem, secret.size(), diagnostics);
        Problem grouped = GroupReader.read(top, diagnostics, samples, secret);
        files.warnOfRepairs();
        return grouped;
    }

    private void warnOfMisnamedMetadata(Path folder) {
        for (Path file : Folders.list(folder)) {
            String name = Folders.name(file);
            if (!name.equals("problem.yaml") && name.matches("(?i)problem\\.ya?ml(\\.txt|\\.yaml)?")) {
                diagnostics.warn(file + ": is not read; its name must be problem.yaml");
            }
        }
    }

    /** Reads a package whose tests may not have been generated yet. */
    public Problem readWithoutTests(ProblemFinder.Location location) {
        return readWithoutTests(location, new Metadata(location.folder()));
    }

    private Problem readWithoutTests(ProblemFinder.Location location, Metadata metadata) {
        if (!location.isDefined()) {
            return readPackage(location, metadata);
        }
        if (location.isPackage()) {
            return new DefinitionReader(location).applyTo(readPackage(location, metadata));
        }
        Problem problem = new DefinitionReader(location).applyTo(barePlain(location));
        checkPlain(location, problem.validation());
        return problem;
    }

    private Problem readPackage(ProblemFinder.Location location, Metadata metadata) {
        Path folder = location.folder();
        warnOfMisnamedMetadata(folder);
        metadata.reportUnknownKeys(diagnostics);
        Validation validation = ValidationReader.read(folder, metadata, diagnostics);
        DomjudgeFiles domjudge = new DomjudgeFiles(folder);
        domjudge.check(validation, diagnostics);
        Yaml limits = metadata.get("limits");
        LimitsReader.reportUnknownKeys(limits, diagnostics);
        Optional<Duration> time = LimitsReader.timeLimit(limits, domjudge, diagnostics)
                // Only the package's own examples are run, so there is nothing to derive a limit for.
                .or(() -> Optional.of(ProblemLimits.Allowance.DEFAULT.time()).filter(any -> metadata.takesOutputs()));
        Constants constants = metadata.constants();
        List<String> titles = Stream.concat(metadata.titles().stream(), domjudge.title().stream())
                .distinct()
                .toList();
        return new Problem(
                new Problem.Identity(
                        location.name(), titles, folder, metadata.version(), metadata.contents(), Optional.empty()),
                LimitsReader.limits(limits, time),
                LimitsReader.timing(limits, time.isPresent(), metadata.version() == Version.LEGACY),
                metadata.kinds().contains("scoring")
                        ? new Scoring(true, Aggregation.SUM, Scoring.FULL_MARKS)
                        : Scoring.PASS_FAIL,
                List.of(),
                validation,
                RulesReader.read(folder, metadata, constants),
                constants);
    }
}

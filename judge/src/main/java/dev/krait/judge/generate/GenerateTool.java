package dev.krait.judge.generate;

import dev.krait.judge.core.Judge;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.validate.InputChecker;
import dev.krait.judge.validate.OutputChecker;
import java.nio.file.Path;
import java.util.Optional;

/** Makes a package's tests. All are made in scratch space first, so a failure leaves the user's files as they were. */
public final class GenerateTool {
    private final Judge judge;
    private final Problem problem;
    private final Generators generators;

    /**
     * How a package's data differed from what its generators make.
     *
     * @param removedTo the folder that keeps the files which they no longer make
     */
    public record Rebuilt(int tests, DataFolder.Differences differences, boolean checkOnly, Optional<Path> removedTo) {}

    public GenerateTool(Judge judge, ProblemFinder.Location location) {
        this.judge = judge;
        this.problem = judge.reader().readWithoutTests(location);
        this.generators = new Generators(problem, judge::warn);
    }

    /** With {@code checkOnly}, it compares and writes nothing. */
    public Rebuilt rebuild(boolean checkOnly) {
        DataGenerator generator =
                new DataGenerator(generators, caseMaker(), new OutputChecker(problem, judge.builder()));
        Path fresh = judge.scratch().newFolder();
        int tests = generator.writeTo(fresh, judge.jobs(), judge.progress());
        DataFolder data = new DataFolder(problem.folder(), generator.roots());
        if (!checkOnly) {
            data.recover();
        }
        DataFolder.Differences differences = data.compare(fresh);
        return new Rebuilt(
                tests,
                differences,
                checkOnly,
                checkOnly || differences.isEmpty() ? Optional.empty() : data.replace(fresh, differences));
    }

    /** Distinct tests from the seeded commands, of one group or of all. The files are in scratch space. */
    public FileSet random(int count, Optional<String> group, long seed) {
        Path fresh = judge.scratch().newFolder();
        new RandomTests(generators.seededCommands(group, generators::reference), caseMaker(), seed)
                .writeTo(fresh, count, judge.jobs(), judge.progress(), judge::warn);
        return FileSet.stored(fresh);
    }

    private CaseMaker caseMaker() {
        InputChecker inputs = InputChecker.of(problem, judge.builder(), judge::warn);
        if (inputs.isEmpty()) {
            judge.warn(problem.folder() + ": has no input validator, so the inputs are not checked");
        }
        return new CaseMaker(problem, judge.builder(), inputs);
    }
}

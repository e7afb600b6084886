package dev.krait.judge.tools.generate;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.validate.InputChecker;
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
        DataGenerator generator = new DataGenerator(judge, problem, generators, caseMaker());
        DataFolder data = new DataFolder(problem.dataFolder(), generators.dataSpec());
        if (!checkOnly) {
            data.recover();
        }
        Path fresh = judge.scratch().newFolder();
        generator.writeTo(fresh);
        DataFolder.Differences differences = data.compare(fresh, judge::warn);
        return new Rebuilt(
                generators.dataSpec().tests().size(),
                differences,
                checkOnly,
                checkOnly || differences.isEmpty() ? Optional.empty() : data.replace(fresh, differences));
    }

    /** Distinct tests from the seeded commands, of one group or of all. The files are in scratch space. */
    public FileSet random(int count, Optional<String> group, long seed) {
        Path fresh = judge.scratch().newFolder();
        new RandomTests(judge, generators.seededCommands(group, generators::reference), caseMaker(), seed)
                .writeTo(fresh, count);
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

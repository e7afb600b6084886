package dev.krait.judge.tools.generate;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.format.GeneratedFiles;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.validate.InputChecker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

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
        DataFolder data = new DataFolder(problem.dataFolder());
        if (!checkOnly) {
            data.recover();
        }
        return generators.definition().isPresent() ? fromDefinition(data, checkOnly) : fromGenerators(data, checkOnly);
    }

    private Rebuilt fromGenerators(DataFolder data, boolean checkOnly) {
        DataSpec spec = generators.dataSpec();
        Path fresh = judge.scratch().newFolder();
        new DataGenerator(judge, problem, generators, caseMaker()).writeTo(fresh);
        DataFolder.Differences all = data.compare(
                fresh,
                name -> spec.roots().contains(name.split("/", 2)[0])
                        && (!TestAdder.IS_ADDED.test(name) || Files.exists(fresh.resolve(name))));
        DataFolder.Differences differences = spec.oldFormat() ? keepingUnlisted(all, spec) : all;
        return new Rebuilt(
                spec.tests().size(),
                differences,
                checkOnly,
                checkOnly || differences.isEmpty()
                        ? Optional.empty()
                        : data.replace(fresh, differences, differences.surplus()));
    }

    private DataFolder.Differences keepingUnlisted(DataFolder.Differences all, DataSpec spec) {
        List<String> unlisted = all.surplus().stream()
                .filter(name -> Files.isRegularFile(problem.dataFolder().resolve(name)))
                .toList();
        if (!unlisted.isEmpty()) {
            judge.warn(spec.file() + ": does not list " + Quantities.count(unlisted.size(), "file")
                    + ", from data/" + unlisted.get(0)
                    + " on; in a file with \"type: directory\", what is not listed stays as it is");
        }
        Set<String> surplus = new TreeSet<>(all.surplus());
        unlisted.forEach(surplus::remove);
        return new DataFolder.Differences(all.added(), all.changed(), List.copyOf(surplus));
    }

    /** The user's own files stay. A generated file that the user has edited is saved before it is replaced. */
    private Rebuilt fromDefinition(DataFolder data, boolean checkOnly) {
        List<GivenTest> answered = judge.reader().givenTests(problem).stream()
                .filter(GivenTest::hasAnswer)
                .toList();
        Path fresh = judge.makeTests(problem, answered, true);
        FileSet files = FileSet.stored(fresh);
        GeneratedFiles earlier = GeneratedFiles.read(problem);
        DataFolder.Differences differences = data.compare(
                fresh, name -> files.has(name) || earlier.checksums().containsKey(name));
        Optional<Path> saved = Optional.empty();
        if (!checkOnly) {
            List<String> edited = Stream.concat(differences.changed().stream(), differences.surplus().stream())
                    .filter(name -> !earlier.isUnchanged(problem.dataFolder(), name))
                    .toList();
            saved = differences.isEmpty() ? saved : data.replace(fresh, differences, edited);
            GeneratedFiles.write(problem, files);
        }
        return new Rebuilt(files.names().size() / 2, differences, checkOnly, saved);
    }

    /** Distinct tests from the seeded commands, of one group or of all. The files are in scratch space. */
    public FileSet random(int count, Optional<String> group, long seed) {
        Path fresh = judge.scratch().newFolder();
        List<SeededCommand> commands = generators.seededCommands(group, generators::reference);
        CaseMaker maker = caseMaker();
        maker.requireAgreement(
                judge.reader().givenTests(problem), commands.get(0).reference());
        new RandomTests(judge, commands, maker, seed).writeTo(fresh, count);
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

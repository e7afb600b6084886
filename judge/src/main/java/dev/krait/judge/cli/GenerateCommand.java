package dev.krait.judge.cli;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.format.ProblemFinder;
import dev.krait.judge.generate.CaseMaker;
import dev.krait.judge.generate.DataFolder;
import dev.krait.judge.generate.DataGenerator;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.generate.Origin;
import dev.krait.judge.generate.RandomTests;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.GenerateReport;
import dev.krait.judge.report.Json;
import dev.krait.judge.validate.InputCheck;
import dev.krait.judge.validate.OutputCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Rebuild a package's data from generators/generators.yaml, or write random tests.")
final class GenerateCommand extends ReportingCommand {
    @Parameters(paramLabel = "PROBLEM", description = "A problem package.")
    Path problemPath = Path.of("");

    @Option(names = "--check", order = 1, description = "Compare with the present data, and write nothing.")
    boolean checkOnly;

    @Option(
            names = "--random",
            paramLabel = "N",
            order = 2,
            description = "Write N new tests from the seeded commands, and leave the package alone.")
    @Nullable
    Integer random;

    @Option(names = "--out", paramLabel = "DIR", order = 3, description = "Where the random tests go.")
    @Nullable
    Path out;

    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 4,
            description = "The same seed gives the same random tests. The default is a new one.")
    @Nullable
    Long seed;

    @Option(
            names = "--group",
            paramLabel = "GROUP",
            order = 5,
            description = "Draw from one group's commands, such as secret/small.")
    @Nullable
    String group;

    @Override
    int run(Workbench workbench) {
        requireRange("--random", random, 1, RandomTests.MOST);
        if (random == null ? out != null || seed != null || group != null : out == null || checkOnly) {
            throw new InputException(
                    random == null
                            ? "--out, --seed and --group go with --random N"
                            : "--random needs --out DIR, and does not go with --check");
        }
        ProblemFinder.Location location = workbench.finder().one(problemPath);
        if (location.archived() && random == null && !checkOnly) {
            throw new InputException(problemPath, "is an archive; unpack it to rebuild its data");
        }
        Problem problem = workbench.reader().readWithoutTests(location);
        Generators generators = new Generators(problem, workbench::warn);
        Builder builder = workbench.open(List.of(problemPath));
        if (random != null && out != null) {

            List<Origin> origins = generators.origins(Optional.ofNullable(group), generators::reference);
            return writeRandom(workbench, origins, caseMaker(workbench, problem, builder), random, out);
        }
        return rebuild(workbench, problem, generators, builder);
    }

    private static CaseMaker caseMaker(Workbench workbench, Problem problem, Builder builder) {
        InputCheck inputs = InputCheck.of(problem, builder, workbench::warn);
        if (inputs.isEmpty()) {
            workbench.warn(problem.folder() + ": has no input validator, so the inputs are not checked");
        }
        return new CaseMaker(problem, builder, inputs);
    }

    /** Everything is made in scratch space first, so a failure leaves the package as it was. */
    int rebuild(Workbench workbench, Problem problem, Generators generators, Builder builder) {
        DataGenerator generator = new DataGenerator(
                generators, caseMaker(workbench, problem, builder), new OutputCheck(problem, builder));
        Path fresh = workbench.scratch().newFolder();
        int tests = generator.writeTo(fresh, workbench.jobs(), workbench.progress());
        DataFolder data = new DataFolder(problem.folder(), generator.roots());
        if (!checkOnly) {
            data.recover();
        }
        DataFolder.Differences differences = data.compare(fresh);
        Optional<Path> attic = checkOnly || differences.isEmpty() ? Optional.empty() : data.replace(fresh, differences);
        GenerateReport report = new GenerateReport(tests, differences, checkOnly, attic);
        report.print(workbench.screen());
        workbench.finish(() -> report.json(workbench.isolation()));
        return checkOnly && !differences.isEmpty() ? ExitStatus.FAULT_FOUND : ExitStatus.DONE;
    }

    private int writeRandom(Workbench workbench, List<Origin> origins, CaseMaker maker, int count, Path folder) {
        long chosen = Origin.seedOrNew(seed);
        workbench.screen().line("Seed: " + chosen);
        Path fresh = workbench.scratch().newFolder();
        new RandomTests(origins, maker, chosen)
                .writeTo(fresh, count, workbench.jobs(), workbench.progress(), workbench::warn);
        workbench.outputs().writeTests(folder, FileSet.stored(fresh));
        workbench.screen().line(Quantities.count(count, "test") + " written to " + folder);
        workbench.finish(() -> Json.report(workbench.isolation())
                .with("seed", chosen)
                .with("tests", count)
                .with("out", folder));
        return ExitStatus.DONE;
    }
}

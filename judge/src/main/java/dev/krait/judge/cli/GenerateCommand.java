package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.tools.generate.GenerateTool;
import dev.krait.judge.tools.generate.RandomTests;
import dev.krait.judge.tools.report.GenerateReport;
import dev.krait.judge.tools.report.Json;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Rebuild a problem's data from generators/generators.yaml or krait.yaml, or write random tests.")
final class GenerateCommand extends ReportingCommand {
    @Parameters(paramLabel = "PROBLEM", description = "A problem package, or a folder with a krait.yaml.")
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
    int run(Judge judge, Console console) {
        requireRange("--random", random, 1, RandomTests.MOST);
        if (random == null ? out != null || seed != null || group != null : out == null || checkOnly) {
            throw new InputException(
                    random == null
                            ? "--out, --seed and --group go with --random N"
                            : "--random needs --out DIR, and does not go with --check");
        }
        ProblemFinder.Location location = judge.finder().one(problemPath);
        if (location.archived() && random == null && !checkOnly) {
            throw new InputException(
                    problemPath, "is an archive or a Polygon package; unpack it, or import it, to rebuild its data");
        }
        GenerateTool tool = new GenerateTool(judge, location);
        if (random != null && out != null) {
            return writeRandom(judge, console, tool, random, out);
        }
        GenerateTool.Rebuilt rebuilt = tool.rebuild(checkOnly);
        GenerateReport report = new GenerateReport(rebuilt);
        report.print(console.screen());
        console.finish(judge.isolation(), () -> report.json(judge.isolation()));
        return checkOnly && !rebuilt.differences().isEmpty() ? ExitStatus.FAULT_FOUND : ExitStatus.DONE;
    }

    private int writeRandom(Judge judge, Console console, GenerateTool tool, int count, Path folder) {
        long chosen = SeededCommand.seedOrNew(seed);
        console.screen().line("Seed: " + chosen);
        paths().writeTests(folder, tool.random(count, Optional.ofNullable(group), chosen));
        console.screen().line(Quantities.count(count, "test") + " written to " + folder);
        console.finish(
                judge.isolation(),
                () -> Json.report(judge.isolation())
                        .with("seed", chosen)
                        .with("tests", count)
                        .with("out", folder));
        return ExitStatus.DONE;
    }
}

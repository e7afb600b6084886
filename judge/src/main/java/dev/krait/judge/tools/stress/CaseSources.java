package dev.krait.judge.tools.stress;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.tools.generate.Generators;
import dev.krait.judge.tools.intake.Intake;
import java.util.List;
import java.util.Optional;

/** The generators, the reference solver and the validators of a search: those in the options, or else the problem's. */
public final class CaseSources {
    final Intake intake;

    private final Judge judge;
    private final Problem problem;
    private final StressTool.Options options;
    private final Generators generators;
    private final Optional<Source> reference;

    public CaseSources(Judge judge, Problem problem, StressTool.Options options) {
        this.judge = judge;
        this.problem = problem;
        this.options = options;
        this.intake = new Intake(judge, List.of(problem)).including(options.libraries());
        this.generators = new Generators(problem, judge::warn);
        this.reference = options.reference().map(intake::solution);
    }

    boolean hasCommands() {
        return options.generator().isPresent() || generators.hasSeededCommands();
    }

    /** Those of one group, or of all. */
    public List<SeededCommand> commands(Optional<String> group) {
        return options.generator()
                .map(path -> List.of(new SeededCommand(
                        Invocation.loose(intake.withLibraries(Source.at(path))),
                        Settings.ofSecretTests(problem),
                        reference(""))))
                .orElseGet(() -> generators.seededCommands(group, this::reference));
    }

    /** The solver for the test of a name. */
    Source reference(String test) {
        return reference.orElseGet(() -> generators.referenceOrAccepted(test));
    }

    /** Builds the validators. */
    public CaseMaker maker() {
        Builder builder = judge.builder();
        return new CaseMaker(
                problem,
                builder,
                options.validator()
                        .map(path -> InputChecker.of(problem, List.of(builder.tool(Source.at(path), problem))))
                        .orElseGet(() -> InputChecker.of(problem, builder, judge::warn)));
    }
}

package dev.krait.judge.tools.stress;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.generate.ModelGenerator;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.tools.generate.Generators;
import dev.krait.judge.tools.intake.Intake;
import dev.krait.judge.tools.stress.infer.Guess;
import java.util.ArrayList;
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

    /**
     * Where a stress test's cases come from.
     *
     * @param given the tests that the reference solver must agree with
     * @param guess present if the problem has nothing but samples
     */
    record Plan(List<SeededCommand> commands, List<GivenTest> given, Optional<Guess> guess) {
        boolean isFromModel() {
            return commands.get(0).generator() instanceof ModelGenerator;
        }
    }

    /** Where nothing says how inputs are made, that is guessed from the samples. There may then be two plans to try in turn. */
    List<Plan> plans(Optional<String> group) {
        if (hasCommands() || group.isPresent() || !Samples.areAllThereIs(problem)) {
            return List.of(new Plan(commands(group), judge.reader().givenTests(problem), Optional.empty()));
        }
        if (reference.isEmpty()
                && !ProblemFinder.isPackage(problem.folder())
                && problem.definition().flatMap(Definition::solution).isEmpty()) {
            throw new InputException(
                    problem.folder(),
                    "has no reference solver to answer new inputs; name one with --reference, even a slow one");
        }
        Samples samples = Samples.of(problem, judge.reader());
        List<Plan> plans = new ArrayList<>();
        for (Guess guess : samples.guesses()) {
            SeededCommand command = new SeededCommand(
                    new ModelGenerator(TestGroup.SECRET, guess.model()),
                    Settings.ofSecretTests(problem),
                    reference(""));
            plans.add(new Plan(List.of(command), plans.isEmpty() ? samples.asGiven() : List.of(), Optional.of(guess)));
        }
        if (plans.isEmpty()) {
            throw samples.noLayout();
        }
        return plans;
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

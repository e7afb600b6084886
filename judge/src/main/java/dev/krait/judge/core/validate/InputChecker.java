package dev.krait.judge.core.validate;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks inputs against the constraints of a problem's krait.yaml, and then with its input validators.
 *
 * @param definition present only if it has a model of the input
 */
public record InputChecker(Optional<Definition> definition, List<JuryProgram> validators) {
    public static final InputChecker NONE = new InputChecker(Optional.empty(), List.of());

    private static final int VALID = 42;

    /** With these programs in place of the problem's own. */
    public static InputChecker of(Problem problem, List<JuryProgram> validators) {
        return new InputChecker(
                problem.definition().filter(known -> known.model().isPresent()), validators);
    }

    /** Builds the validators of a package, and warns of those in a form that Krait cannot run. */
    public static InputChecker of(Problem problem, Builder builder, Consumer<String> warnings) {
        List<JuryProgram> validators = new ArrayList<>();
        for (String folder : List.of("input_validators", "input_format_validators")) {
            for (Path path : Folders.list(problem.folder().resolve(folder))) {
                Source source = Source.at(path);
                if (builder.isProgram(source)) {
                    validators.add(builder.tool(source, problem));
                } else if (!ProblemFinder.isCompanion(path)) {
                    warnings.accept(path + ": left out, as "
                            + switch (Folders.extension(Folders.name(path))) {
                                case "ctd" -> "Krait does not run Checktestdata validators";
                                case "viva" -> "Krait does not run VIVA validators";
                                default -> "it is no program in a known language";
                            });
                }
            }
        }
        problem.definition()
                .flatMap(definition -> definition.programs().validator())
                .ifPresent(path -> validators.add(builder.tool(Source.at(path), problem)));
        return of(problem, validators);
    }

    /** The validators alone, for an input that is known to meet the constraints. */
    public InputChecker programs() {
        return new InputChecker(Optional.empty(), validators);
    }

    public boolean isEmpty() {
        return definition.isEmpty() && validators.isEmpty();
    }

    /** Why the input is not valid, if it is not. */
    public Optional<String> check(TestCase test, Limits limits) {
        return definition.flatMap(known -> known.violation(test)).or(() -> runValidators(test, limits));
    }

    /** The first validator that does not exit with 42. One that crashes or hangs has rejected the input too. */
    private Optional<String> runValidators(TestCase test, Limits limits) {
        for (JuryProgram validator : validators) {
            List<String> arguments = test.settings().argumentsOfInputValidator(Folders.name(Path.of(validator.name())));
            RunResult result =
                    validator.run(new RunRequest(arguments, test.input(), test.readFiles(), List.of()), limits);
            if (!result.termination().isExit(VALID) && !(result.termination().isExit(0) && validator.usesTestlib())) {
                return Optional.of(rejection(validator, result));
            }
        }
        return Optional.empty();
    }

    private static String rejection(JuryProgram validator, RunResult run) {
        String said = run.errors().length == 0 && run.output().length > 0 ? ":\n" + Excerpts.log(run.output()) : "";
        String hint = run.termination().isExit(0) ? " (a validator exits with 42 for a valid input)" : "";
        return "the input validator " + validator.name() + hint + " " + validator.describe(run) + said;
    }
}

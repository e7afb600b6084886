package dev.krait.judge.core.validate;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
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

/** Runs a problem's input validators. */
public final class InputChecker {
    private static final int VALID = 42;

    private final List<JuryProgram> validators;

    /** Why an input was not confirmed as valid. */
    public record Rejection(JuryProgram validator, RunResult run) {
        public String describe() {
            String said = run.errors().length == 0 && run.output().length > 0 ? ":\n" + Excerpts.log(run.output()) : "";
            String hint = run.termination().isExit(0) ? " (a validator exits with 42 for a valid input)" : "";
            return "the input validator " + validator.name() + hint + " " + validator.describe(run) + said;
        }
    }

    public InputChecker(List<JuryProgram> validators) {
        this.validators = validators;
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
        return new InputChecker(validators);
    }

    public boolean isEmpty() {
        return validators.isEmpty();
    }

    /** The first validator that does not exit with 42. One that crashes or hangs has rejected the input too. */
    public Optional<Rejection> check(TestCase test, Limits limits) {
        for (JuryProgram validator : validators) {
            List<String> arguments = test.settings().argumentsOfInputValidator(Folders.name(Path.of(validator.name())));
            RunResult result =
                    validator.run(new RunRequest(arguments, test.input(), test.readFiles(), List.of()), limits);
            if (!result.termination().isExit(VALID) && !(result.termination().isExit(0) && validator.usesTestlib())) {
                return Optional.of(new Rejection(validator, result));
            }
        }
        return Optional.empty();
    }
}

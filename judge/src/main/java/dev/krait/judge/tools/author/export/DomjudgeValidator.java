package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Scripts;
import dev.krait.judge.core.program.Source;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Gives DOMjudge a problem's output validator. Its importer keeps only the last part of each file's path, its own build
 * compiles a single source, and it passes no arguments to an interactor, so the validator gets scripts that need none of that.
 */
record DomjudgeValidator(Judge judge, Problem problem, Bundle bundle) {
    static final String FOLDER = "output_validators/validator";

    /** Returns the keys of problem.yaml that go with it. */
    Map<String, Object> add() {
        List<String> arguments = problem.tests().get(0).settings().outputValidatorArguments();
        for (TestCase test : problem.tests()) {
            if (!test.settings().outputValidatorArguments().equals(arguments)) {
                throw new InputException(DomjudgeLayout.refusal(
                        "a test with validator arguments of its own, as " + test.name() + " has,"));
            }
        }
        bundle.remove("output_validator");
        if (problem.comparesByDefault()) {
            return arguments.isEmpty() ? Map.of() : Map.of("validator_flags", String.join(" ", arguments));
        }
        Source source = Source.at(problem.validation().programs().get(0).path());
        Scripts scripts = new Scripts(judge.languages());
        if (!Scripts.areIn(source) && !Scripts.canBeWrittenFor(scripts.languageOf(source))) {
            throw new InputException(DomjudgeLayout.refusal(
                    "a validator in " + scripts.languageOf(source).name()));
        }
        FileSet program = Scripts.areIn(source)
                ? FileSet.read(source.files(), ProblemLimits.MOST_CODE)
                : scripts.add(source, problem.limits().validation().memory());
        bundle.put(FOLDER, Scripts.flatten(problem.constants().apply(program), arguments));
        boolean multiPass = problem.validation().passes() > 1;
        if (!problem.validation().interactive()) {
            return Map.of("validation", multiPass ? "custom multi-pass" : "custom");
        }
        return new TreeMap<>(
                Map.of("validation", "custom interactive", "type", multiPass ? "pass-fail multi-pass" : "pass-fail"));
    }
}

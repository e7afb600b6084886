package dev.krait.judge.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.evaluate.Transcript;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.OutputChecker;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gives a test of generators.yaml its answer, or checks the given answer against the reference solver. */
record Answers(
        Problem problem, Generators generators, CaseMaker maker, OutputChecker outputs, Consumer<String> warnings) {
    void addTo(Map<String, byte[]> files, TestSpec spec, TestCase test) {
        TopFolder root = spec.root();
        if (root == TopFolder.INVALID_INPUT || root == TopFolder.TESTING_TOOL_TEST) {
            return;
        }
        if (root == TopFolder.INVALID_OUTPUT || root == TopFolder.VALID_OUTPUT) {
            spec.required(files, "out");
        }
        Optional<Boolean> named = spec.solution().map(path -> !path.text("").isBlank());
        boolean maySolve = named.orElse(true);
        // A key of BAPCtools' own says that the answers hold something other than a right output.
        boolean answersAreOutputs = problem.metadata().get("ans_is_output").flag(true);
        if (!problem.type().answersAreOutputs()) {
            files.putIfAbsent("ans", new byte[0]);
            if (root == TopFolder.SAMPLE && maySolve && !hasItsOwnDisplay(spec, files)) {
                addInteraction(files, spec, test.withAnswer(spec.required(files, "ans")));
            }
        } else if (!files.containsKey("ans") && maySolve && answersAreOutputs && root != TopFolder.INVALID_ANSWER) {
            files.put("ans", maker.solve(test, generators.reference(spec)));
        } else {
            TestCase answered = test.withAnswer(spec.required(files, "ans"));
            if (spec.isJudged() && named.orElse(false)) {
                CheckResult checked = outputs.check(answered, maker.solve(test, generators.reference(spec)));
                if (!checked.accepted()) {
                    throw new InputException(test.name() + ": the reference solver does not match the given answer: "
                            + checked.message());
                }
            }
        }
    }

    private static boolean hasItsOwnDisplay(TestSpec spec, Map<String, byte[]> files) {
        return Stream.of("interaction", "out", "in.statement", "ans.statement")
                .anyMatch(shown -> spec.has(files, shown));
    }

    private void addInteraction(Map<String, byte[]> files, TestSpec spec, TestCase test) {
        Transcript transcript = maker.transcript(test, generators.reference(spec), outputs);
        if (!transcript.isWhole()) {
            warnings.accept(
                    test.name() + ": the interaction is too long to be written out; give it under \"interaction\"");
        } else {
            files.put("interaction", (transcript.excerpt() + "\n").getBytes(UTF_8));
        }
    }
}

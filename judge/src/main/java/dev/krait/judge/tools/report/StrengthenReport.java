package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.mutate.Mutant;
import dev.krait.judge.tools.strengthen.Strengthening;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What {@code strengthen} found, for a person and as JSON. */
public record StrengthenReport(Strengthening found) {
    private static final int MOST_SURVIVORS = 30;

    /** The first lines of the summary. */
    public List<String> headlines() {
        List<String> lines = new ArrayList<>();
        lines.add((found.interrupted() ? "Interrupted. " : "") + "Tried " + Quantities.count(found.tried(), "input")
                + ", seed " + found.seed() + ".");
        if (found.submitted() > 0) {
            lines.add("The tests accept " + found.accepted() + " of "
                    + Quantities.count(found.submitted(), "submission") + ". "
                    + (found.exposed().isEmpty()
                            ? "None of those was found to be wrong."
                            : found.exposed().size() + " of those "
                                    + (found.exposed().size() == 1 ? "is" : "are") + " wrong."));
        }
        Strengthening.MutantScore mutants = found.mutants();
        if (mutants.total() > 0) {
            lines.add("The tests reject " + mutants.rejectedBefore() + " of "
                    + Quantities.count(mutants.total(), "mutant") + "; with the new tests, " + mutants.rejectedAfter()
                    + ".");
        }
        if (!found.unreachedBounds().isEmpty()) {
            lines.add("No test reaches: " + String.join(", ", found.unreachedBounds()) + ".");
        }
        if (!found.validated()) {
            lines.add(
                    "There is no input validator and there are no constraints, so only the generator's own inputs were used, and none was shrunk.");
        }
        return lines;
    }

    public static String describe(Strengthening.Dispute dispute) {
        String submissions = Quantities.count(dispute.submissions(), "submission");
        return dispute.own()
                        .map(path -> "The problem's own " + path + " gets "
                                + dispute.result().verdict()
                                + (dispute.submissions() > 0 ? ", as with " + submissions : ""))
                        .orElse(submissions + " agree on another answer")
                + ", so the reference solver or the constraints may be wrong. No test is made from this input.";
    }

    public static String describe(Mutant mutant) {
        return mutant.source() + ":" + mutant.line() + ": " + mutant.change();
    }

    /** The run on the submission's own smallest failing input, if that is not the test's. */
    public Optional<TestResult> smallerThan(Strengthening.Exposure exposure) {
        return found.exposed().stream()
                .filter(own -> own.submission().equals(exposure.submission()))
                .map(Strengthening.Exposure::result)
                .filter(own -> own.test().input().size()
                        < exposure.result().test().input().size())
                .findFirst();
    }

    public void print(Screen screen) {
        headlines().forEach(screen::line);
        for (Strengthening.NewTest test : found.tests()) {
            screen.line("\n" + test.test().name() + ": " + test.reason());
            screen.data("Input", test.test().input());
            screen.data("Answer", test.test().answer());
            screen.table(test.exposes().stream().map(this::row).toList());
        }
        for (Strengthening.Dispute dispute : found.disputed()) {
            screen.line("\nDisputed: " + describe(dispute));
            screen.data("Input", dispute.result().test().input());
            screen.data("The reference's answer", dispute.result().test().answer());
            screen.data("The other", dispute.result().evidence().output());
        }
        List<Mutant> survivors = found.mutants().survivors();
        if (!survivors.isEmpty()) {
            screen.line("\nNo input was found for these mutants. They may be equivalent: right on every legal input.");
            survivors.stream().limit(MOST_SURVIVORS).forEach(mutant -> screen.line(Screen.indent(describe(mutant))));
            if (survivors.size() > MOST_SURVIVORS) {
                screen.line(Screen.indent((survivors.size() - MOST_SURVIVORS) + " more, which --json and --html list"));
            }
        }
    }

    private List<String> row(Strengthening.Exposure exposure) {
        TestResult result = exposure.result();
        String smaller = smallerThan(exposure)
                .filter(own -> own.test().input().size() <= 60)
                .map(own ->
                        "; also fails on \"" + text(own.test().input()).strip().replace("\n", " / ") + "\"")
                .orElse("");
        return List.of(
                "  " + exposure.submission().contestant().label(),
                Screen.paint(result.verdict(), result.verdict().name()),
                result.message().lines().findFirst().orElse("") + smaller);
    }

    public Json json(Isolation isolation) {
        Strengthening.MutantScore mutants = found.mutants();
        return Json.report(isolation)
                .with("seed", found.seed())
                .with(
                        "tests",
                        found.tests().stream().map(test -> test.test().name()).toList())
                .with("exposed", found.exposed().stream().map(this::json).toList())
                .with(
                        "disputed",
                        found.disputed().stream()
                                .map(dispute -> texts(new Json(), dispute.result())
                                        .with("submissions", dispute.submissions())
                                        .with("solution", dispute.own()))
                                .toList())
                .with(
                        "mutants",
                        new Json()
                                .with("total", mutants.total())
                                .with("rejected_before", mutants.rejectedBefore())
                                .with("rejected_after", mutants.rejectedAfter())
                                .with(
                                        "survivors",
                                        mutants.survivors().stream()
                                                .map(mutant -> new Json()
                                                        .with("source", mutant.source())
                                                        .with("line", mutant.line())
                                                        .with("change", mutant.change()))
                                                .toList()))
                .with("unreached_bounds", found.unreachedBounds())
                .with("inputs", found.tried())
                .with("accepted", found.accepted())
                .with("validated", found.validated())
                .with("interrupted", found.interrupted());
    }

    private Json json(Strengthening.Exposure exposure) {
        Submission submission = exposure.submission();
        Json who = new Json()
                .with("contestant", submission.contestant().name())
                .with("source", submission.source().place())
                .with("verdict", exposure.result().verdict());
        return texts(who, exposure.result())
                .with(
                        "tests",
                        found.tests().stream()
                                .filter(test -> test.exposes().stream()
                                        .map(Strengthening.Exposure::submission)
                                        .anyMatch(submission::equals))
                                .map(test -> test.test().name())
                                .toList());
    }

    private static Json texts(Json json, TestResult result) {
        return json.with("input", text(result.test().input()))
                .with("answer", text(result.test().answer()))
                .with("output", text(result.evidence().output()));
    }

    private static String text(Content content) {
        return new String(content.bytes(), StandardCharsets.UTF_8);
    }
}

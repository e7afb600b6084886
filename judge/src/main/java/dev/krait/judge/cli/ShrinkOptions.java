package dev.krait.judge.cli;

import dev.krait.judge.files.Quantities;
import dev.krait.judge.generate.CaseMaker;
import dev.krait.judge.generate.Generators;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.intake.Intake;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import dev.krait.judge.report.Json;
import dev.krait.judge.report.StressReport;
import dev.krait.judge.stress.Failure;
import dev.krait.judge.stress.Finding;
import dev.krait.judge.stress.Search;
import dev.krait.judge.stress.Shrinking;
import dev.krait.judge.stress.Subject;
import dev.krait.judge.validate.InputCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code stress} and {@code check --shrink} share, and what both do with them. */
final class ShrinkOptions {
    @Option(
            names = "--reference",
            paramLabel = "R",
            order = 11,
            description = "A right solution, in place of the package's.")
    @Nullable
    Path reference;

    @Option(
            names = "--validator",
            paramLabel = "V",
            order = 12,
            description = "An input validator, in place of the package's. It exits with 42 for a valid input.")
    @Nullable
    Path validator;

    @Option(
            names = "--seed",
            paramLabel = "S",
            order = 20,
            description = "The same seed gives the same cases. The default is a new one in stress, and 0 in check.")
    @Nullable
    Long seed;

    @Option(
            names = "--shrink-seconds",
            paramLabel = "T",
            order = 24,
            description = "Shrink for at most T seconds (default: ${DEFAULT-VALUE}); 0 shrinks nothing.")
    double seconds = 20;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 25,
            description = "Save the failure there as failing.in, failing.ans and failing.out, with its picture.")
    @Nullable
    Path out;

    void check() {
        Subcommand.requireRange("--shrink-seconds", seconds, 0, StressCommand.MOST_SECONDS);
    }

    List<Path> paths() {
        return Stream.concat(Stream.ofNullable(reference), Stream.ofNullable(validator))
                .toList();
    }

    /** Gives the reference solver for the test of a name. */
    Function<String, Source> references(Generators generators, Intake intake) {
        if (reference == null) {
            return generators::referenceOrAccepted;
        }
        Source chosen = intake.solution(reference);
        return test -> chosen;
    }

    CaseMaker caseMaker(Workbench workbench, Problem problem, Builder builder) {
        InputCheck inputs = validator != null
                ? new InputCheck(List.of(builder.tool(Source.at(validator), problem)))
                : InputCheck.of(problem, builder, workbench::warn);
        return new CaseMaker(problem, builder, inputs);
    }

    FailureFiles files(Workbench workbench, Builder builder) {
        return new FailureFiles(workbench, builder, Optional.ofNullable(out));
    }

    /** Shrinks a failure if that is wanted, then shows and saves it. Returns it as JSON. */
    Json conclude(
            Workbench workbench,
            Builder builder,
            Submission submission,
            Subject subject,
            Search search,
            Failure failure,
            boolean wanted) {
        boolean validated = subject.hasValidator();
        Optional<Shrinking.Summary> shrinking = Optional.empty();
        if (wanted && seconds > 0) {
            if (!validated) {
                workbench.warn("there is no input validator, so the shrunk input may be illegal");
            }
            shrinking = Optional.of(
                    new Shrinking(subject, search, failure, Quantities.ofSeconds(seconds), workbench.progress())
                            .run(workbench.jobs()));
        }
        Finding finding = new Finding(failure, shrinking, validated);
        new StressReport(workbench.screen()).finding(submission, finding);
        Optional<Path> saved = files(workbench, builder)
                .saveCase(submission.problem(), finding.smallest().result());
        return StressReport.failure(submission, finding).with("saved", saved);
    }
}

package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.files.InputException;
import dev.krait.judge.files.OutputFile;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.report.GradeCsv;
import dev.krait.judge.report.Grading;
import dev.krait.judge.report.gradebook.Gradebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that write a grading into spreadsheets. */
@Command
final class SpreadsheetOptions {
    @Option(
            names = "--csv",
            paramLabel = "FILE",
            order = 1,
            description = "Write a spreadsheet with a row for each contestant.")
    @Nullable
    Path csv;

    @Option(
            names = "--gradebook",
            paramLabel = "EXPORT",
            order = 2,
            description = "A Moodle grading worksheet, or a Canvas or Blackboard gradebook, to fill in.")
    @Nullable
    Path export;

    @Option(names = "--gradebook-out", paramLabel = "FILE", order = 3, description = "Where the filled-in copy goes.")
    @Nullable
    Path filled;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            order = 4,
            description = "The gradebook's column to fill in, if it has several.")
    @Nullable
    String column;

    private @Nullable Gradebook gradebook;

    /** Refuses bad options before any work is done. The inputs are the problems and submissions. */
    void check(List<Path> inputs) {
        if ((export == null) != (filled == null) || (column != null && export == null)) {
            throw new InputException(
                    "--gradebook EXPORT and --gradebook-out FILE go together, and --column goes with them");
        }

        if (export != null) {
            gradebook = Gradebook.read(export, Optional.ofNullable(column));
        }
    }

    /** Refuses problems whose scores cannot be scaled to a gradebook. */
    void checkProblems(List<Problem> problems) {
        if (gradebook != null) {
            gradebook.fullMarks(problems);
        }
    }

    void write(Workbench workbench, Grading grading) {
        if (csv != null) {
            OutputFile.write(csv, GradeCsv.of(grading, workbench::shown));
        }
        if (gradebook != null) {
            gradebook.fill(grading, requireNonNull(filled), workbench.screen());
        }
    }
}

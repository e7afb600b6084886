package dev.krait.judge.cli;

import dev.krait.judge.report.Grading;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

/** The options that write a grading into spreadsheets. */
@Command
final class SpreadsheetOptions {
    /** Refuses bad options before any work is done. The inputs are the problems and submissions. */
    void check(List<Path> inputs) {}

    void write(Workbench workbench, Grading grading) {}
}

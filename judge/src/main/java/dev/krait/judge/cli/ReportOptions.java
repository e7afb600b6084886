package dev.krait.judge.cli;

import dev.krait.judge.program.Builder;
import dev.krait.judge.report.Grading;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

/** The options that write a grading as pages and test reports. */
@Command
final class ReportOptions {
    /** Refuses bad options before any work is done. The inputs are the problems and submissions. */
    void check(List<Path> inputs) {}

    void write(Workbench workbench, Builder builder, Grading grading) {}
}

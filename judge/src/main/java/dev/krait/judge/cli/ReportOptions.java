package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.explain.Pictures;
import dev.krait.judge.files.OutputFile;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.program.Builder;
import dev.krait.judge.report.Grading;
import dev.krait.judge.report.JunitReport;
import dev.krait.judge.report.page.Audience;
import dev.krait.judge.report.page.FeedbackNames;
import dev.krait.judge.report.page.Pages;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that write a grading as pages and test reports. */
@Command
final class ReportOptions {
    @Option(
            names = "--html",
            paramLabel = "FILE",
            order = 80,
            description = "Write a report as one page. It shows secret tests.")
    @Nullable
    Path html;

    @Option(
            names = "--feedback",
            paramLabel = "DIR",
            order = 81,
            description = "Write a page for each contestant, with only the tests that they may see.")
    @Nullable
    Path feedback;

    @Option(names = "--junit", paramLabel = "FILE", order = 82, description = "Write JUnit XML, for a CI system.")
    @Nullable
    Path junit;

    private interface Writing {
        void to(Writer output) throws IOException;
    }

    /** Outputs are checked in one place now. */
    void check(List<Path> inputs) {}

    void write(Workbench workbench, Builder builder, Grading grading) {
        if (junit != null) {
            write(junit, output -> JunitReport.write(grading, workbench::shown, output));
        }
        if (html == null && feedback == null) {
            return;
        }
        Pages pages = new Pages(grading, new Pictures(builder, workbench.scratch(), workbench::warn), workbench::shown);
        if (html != null) {
            pages.prepare(Audience.JUDGES, workbench.jobs());
            write(html, pages::writeReport);
            workbench.screen().line("Report: " + html);
        }
        if (feedback != null) {
            pages.prepare(Audience.CONTESTANT, workbench.jobs());
            FeedbackNames names = new FeedbackNames();
            Map<Path, Grading.Row> rows = new LinkedHashMap<>();
            for (Grading.Row row : grading.rows()) {
                rows.put(feedback.resolve(names.next(row.contestant())), row);
            }
            rows.keySet().forEach(file -> workbench.outputs().requireReplaceable("--feedback", file));
            rows.forEach((file, row) -> write(file, output -> pages.writeFeedback(row, output)));
            workbench
                    .screen()
                    .line("Feedback: " + Quantities.count(grading.rows().size(), "page") + " in " + feedback);
        }
    }

    private static void write(Path file, Writing writing) {
        OutputFile.write(file, bytes -> {
            Writer output = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            writing.to(output);
            output.flush();
        });
    }
}

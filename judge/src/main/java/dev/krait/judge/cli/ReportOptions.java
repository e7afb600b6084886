package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.explain.Sanitizers;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.gradebook.Gradebook;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.report.GradeCsv;
import dev.krait.judge.tools.report.GradescopeJson;
import dev.krait.judge.tools.report.JunitReport;
import dev.krait.judge.tools.report.Screen;
import dev.krait.judge.tools.report.SourceFolders;
import dev.krait.judge.tools.report.page.FeedbackNames;
import dev.krait.judge.tools.report.page.Pages;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that write a grading as spreadsheets, pages and test reports. */
@Command
final class ReportOptions {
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

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            order = 83,
            description = "Write Gradescope's results.json, for one student's submission.")
    @Nullable
    Path gradescope;

    @Option(
            names = "--sources",
            paramLabel = "DIR",
            order = 84,
            description = "Write the graded sources, a folder for each student, for JPlag or Dolos.")
    @Nullable
    Path sources;

    interface Writing {
        void to(Writer output) throws IOException;
    }

    void check() {
        if ((export == null) != (filled == null) || (column != null && export == null)) {
            throw new InputException(
                    "--gradebook EXPORT and --gradebook-out FILE go together, and --column goes with them");
        }
    }

    /** Refuses, before any grading, a gradebook that cannot be filled in or to which the scores cannot be scaled. */
    Optional<Gradebook> readGradebook(List<Problem> problems) {
        Optional<Gradebook> gradebook = Optional.ofNullable(export)
                .map(file -> Gradebook.read(file, Optional.ofNullable(column), "give --column"));
        gradebook.ifPresent(read -> fullMarks(read, problems));
        return gradebook;
    }

    void writeSpreadsheets(Judge judge, Console console, Grading grading, Optional<Gradebook> gradebook) {
        if (csv != null) {
            OutputFile.write(csv, GradeCsv.of(grading, judge::shown));
        }
        gradebook.ifPresent(read -> fill(read, grading, console.screen()));
    }

    private static double fullMarks(Gradebook gradebook, List<Problem> problems) {
        return gradebook.fullMarks(
                problems.stream().mapToDouble(problem -> problem.scoring().maxScore()));
    }

    private void fill(Gradebook gradebook, Grading grading, Screen screen) {
        List<Gradebook.Grade> grades = grading.rows().stream()
                .map(row -> new Gradebook.Grade(
                        row.contestant(),
                        grading.isSettled(row) ? OptionalDouble.of(grading.total(row)) : OptionalDouble.empty(),
                        row.late()))
                .toList();
        Gradebook.Filled copy = gradebook.fill(grades, fullMarks(gradebook, grading.problems()));
        OutputFile.write(requireNonNull(filled), copy.bytes());
        screen.line("\nGradebook: " + copy.summary() + ", in " + filled);
        copy.remarks().forEach(screen::line);
    }

    void writePages(Judge judge, Console console, Grading grading, PathArguments paths) {
        if (junit != null) {
            write(junit, output -> JunitReport.write(grading, judge::shown, output));
        }
        if (html == null && feedback == null) {
            return;
        }
        Grading shown = feedback == null ? grading : examined(judge, grading);
        Pages pages = new Pages(shown, judge.pictures(), judge::shown);
        if (html != null) {
            pages.prepare(Audience.JUDGES, judge.jobs());
            write(html, pages::writeReport);
            console.screen().line("Report: " + html);
        }
        if (feedback != null) {
            pages.prepare(Audience.CONTESTANT, judge.jobs());
            FeedbackNames names = new FeedbackNames();
            Map<Path, Grading.Row> rows = new LinkedHashMap<>();
            for (Grading.Row row : shown.rows()) {
                rows.put(feedback.resolve(names.next(row.contestant()) + ".html"), row);
            }
            rows.keySet().forEach(file -> paths.requireReplaceable("--feedback", file));
            rows.forEach((file, row) -> write(file, output -> pages.writeFeedback(row, output)));
            console.screen().line("Feedback: " + Quantities.count(grading.rows().size(), "page") + " in " + feedback);
        }
    }

    /** After a judge error there is no score to give, and Gradescope reports a missing file as the autograder's failure. */
    void handOver(Judge judge, Console console, Grading grading) {
        if (gradescope != null && grading.isSettled(grading.rows().get(0))) {
            OutputFile.write(
                    gradescope, GradescopeJson.of(grading, judge::shown).toBytes(judge::shown));
        } else if (gradescope != null) {
            judge.warn(gradescope + ": is not written, as the judge failed");
        }
        if (sources != null) {
            int students = new SourceFolders(judge.languages(), judge::warn).write(grading, sources);
            console.screen().line("Sources: " + Quantities.count(students, "folder") + " in " + sources);
        }
    }

    /** Each student's first failure that may be shown is run again with the sanitizers. Hidden tests never are. */
    private static Grading examined(Judge judge, Grading grading) {
        Sanitizers sanitizers = new Sanitizers(judge.builder());
        return grading.with(Parallel.map(
                judge.jobs(),
                grading.results(),
                result -> Audience.CONTESTANT.failures(result).stream()
                        .findFirst()
                        .map(failure -> sanitizers.examine(result, failure))
                        .orElse(result)));
    }

    static void write(Path file, Writing writing) {
        OutputFile.write(file, bytes -> {
            Writer output = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            writing.to(output);
            output.flush();
        });
    }
}

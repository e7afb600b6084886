package dev.krait.judge.tools.report.page;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.explain.Pictures;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.core.view.Views;
import dev.krait.judge.tools.grading.Grading;
import dev.krait.judge.tools.report.StrengthenReport;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateException;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Writes a grading's pages. A submission's details are gathered only as they are written, so memory stays flat. */
public final class Pages {
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);
    private final Grading grading;
    private final Pictures pictures;
    private final UnaryOperator<String> paths;

    /** The operator rewrites paths as the user knows them. */
    public Pages(Grading grading, Pictures pictures, UnaryOperator<String> paths) {
        this.grading = grading;
        this.pictures = pictures;
        this.paths = paths;
    }

    /** Draws in parallel the pictures that an audience's pages will ask for one by one. */
    public void prepare(Audience audience, int jobs) {
        Parallel.map(
                jobs,
                grading.results(),
                result -> audience.failures(result).stream()
                        .limit(1)
                        .map(failure -> pictures.of(result.problem(), failure))
                        .toList());
    }

    public void writeReport(Writer output) throws IOException {
        write(
                "report.jte",
                Map.of(
                        "overview",
                        new Overview(grading, paths),
                        "views",
                        new Views(Audience.JUDGES, pictures::of, paths)),
                output);
    }

    public void writeFeedback(Grading.Row row, Writer output) throws IOException {
        Grading own = new Grading(grading.isolation(), grading.problems(), row.results(), List.of());
        write(
                "feedback.jte",
                Map.of(
                        "overview",
                        new Overview(own, paths),
                        "row",
                        row,
                        "views",
                        new Views(Audience.CONTESTANT, pictures::of, paths)),
                output);
    }

    public static void writeStrengthening(StrengthenReport report, UnaryOperator<String> paths, Writer output)
            throws IOException {
        write("strengthen.jte", Map.of("report", report, "paths", paths), output);
    }

    private static void write(String template, Map<String, Object> parameters, Writer output) throws IOException {
        try {
            TEMPLATES.render(template, parameters, new WriterOutput(output));
        } catch (TemplateException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}

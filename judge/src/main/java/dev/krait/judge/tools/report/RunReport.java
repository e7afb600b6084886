package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.tools.run.RunTool;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** How {@code krait run} ended, for a person and as JSON. */
public final class RunReport {
    private final Screen screen;

    public RunReport(Screen screen) {
        this.screen = screen;
    }

    public Json ended(Isolation isolation, RunTool.Ending ending) {
        screen.block("Standard error", ending.errors());
        boolean normal = ending.verdict() == Verdict.AC;
        Usage usage = ending.usage();
        screen.line((normal
                        ? "Finished"
                        : Screen.paint(ending.verdict(), ending.verdict().name()) + ": "
                                + ending.termination().describe())
                + "; time " + Quantities.time(usage.cpu()) + ", memory " + Quantities.size(usage.memory()));
        return Json.report(isolation)
                .with("verdict", Optional.of(ending.verdict()).filter(verdict -> !normal))
                .with("message", ending.termination().describe())
                .with("output", new String(ending.output(), StandardCharsets.UTF_8))
                .with("stderr", ending.errors())
                .with("cpu_ms", Quantities.seconds(usage.cpu()) * 1000)
                .with("wall_ms", Quantities.seconds(usage.wall()) * 1000)
                .with("memory_kib", usage.memory() / Quantities.KIB);
    }

    public Json compileError(Isolation isolation, Path solution, String message) {
        screen.line(Screen.paint(Verdict.CE, "CE") + ": " + solution + " does not build:\n" + message);
        Explanation.ofBuild(message).ifPresent(new GradeText(screen)::explanation);
        return Json.report(isolation).with("verdict", Verdict.CE).with("message", message);
    }
}

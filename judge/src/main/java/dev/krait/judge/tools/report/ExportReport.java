package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.author.export.Export;
import java.nio.file.Path;
import java.util.List;

/** What {@code export} wrote, for a person and as JSON. */
public record ExportReport(Export export, Path out, boolean forDomjudge) {
    public void print(Screen screen) {
        screen.line("Wrote " + out + ": " + export.name()
                + (forDomjudge ? ", for DOMjudge" : ", in format " + ProblemReader.VERSION) + ", with "
                + Quantities.count(export.files(), "file") + ".");
        list(screen, "Changed on the way:", export.notes().changes());
        list(
                screen,
                forDomjudge ? "On DOMjudge:" : "On other judges:",
                export.notes().caveats());
    }

    private static void list(Screen screen, String heading, List<String> notes) {
        if (!notes.isEmpty()) {
            screen.line("\n" + heading);
            notes.forEach(note -> screen.line("  - " + note));
        }
    }

    public Json json(Isolation isolation) {
        return Json.report(isolation)
                .with("problem", export.name())
                .with("out", out)
                .with("changes", export.notes().changes())
                .with("caveats", export.notes().caveats());
    }
}

package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.view.Words;
import java.util.Optional;

/** Says which of several programs a result is for. There is nothing to say where there was only one. */
public final class Choices {
    private Choices() {}

    /** For {@code grade}, which counts the best. */
    public static Optional<String> ofBest(Source source) {
        int count = source.rivals().size() + 1;
        String judged =
                count > Intake.MOST_PROGRAMS ? "; only the likeliest " + Intake.MOST_PROGRAMS + " were considered" : "";
        return chosen(source)
                .map(name -> name + " counts, as the best of " + count + " programs " + Words.otherPrograms(source)
                        + judged);
    }

    /** For the commands that judge only the likeliest. */
    public static Optional<String> ofOnly(Source source) {
        return chosen(source)
                .map(name -> source.place() + " holds several programs; only " + name + " is judged "
                        + Words.otherPrograms(source));
    }

    private static Optional<String> chosen(Source source) {
        return source.entry().filter(name -> !source.rivals().isEmpty()).map(Excerpts::line);
    }
}

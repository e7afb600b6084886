package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Wraps class submissions of one language. Patterns are looked for in a source whose comments and strings are blanked.
 *
 * @param detect finds the class
 * @param entry the file that is started
 * @param includesSubmission the driver includes the class's file, which is then not compiled by itself
 * @param required names that the class must have; if there are any, whatever is not a whole program is a class
 * @param unlessDefined those of the files that are left out if the submission has their pattern
 * @param edits made in this order to each source of the submission
 */
public record Driver(
        Pattern detect,
        String entry,
        List<String> options,
        boolean includesSubmission,
        FileSet files,
        List<String> required,
        Map<String, Pattern> unlessDefined,
        List<Edit> edits) {
    /** A source with the edits made. The code is the same source, with its comments and strings blanked. */
    public String edit(String source, String code) {
        String text = source;
        for (Edit edit : edits) {
            if (edit.condition().matcher(code).find()) {
                text = edit.target().matcher(text).replaceAll(edit.replacement());
            }
        }
        return text;
    }

    /**
     * A replacement that moves no code to another line.
     *
     * @param condition what a source must have to be edited
     * @param target looked for in the source as it is written
     */
    public record Edit(Pattern condition, Pattern target, String replacement) {}
}

package dev.krait.judge.program;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.language.Language;
import dev.krait.judge.problem.Form;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program's files, arranged as its compiler will see them.
 *
 * @param sources the files to hand to the compiler
 * @param entry the file or class to start; where the compiler finds the start, only a preference
 * @param ownNames for each file that was renamed, the name that its author gave it
 */
record Draft(
        Language language,
        Form form,
        FileSet files,
        List<String> sources,
        String entry,
        List<String> options,
        Map<String, String> ownNames) {

    /** With more files, and with options before its own. */
    Draft with(FileSet more, List<String> leading) {
        return new Draft(
                language,
                form,
                files.with(more),
                sources,
                entry,
                Stream.concat(leading.stream(), options.stream()).toList(),
                ownNames);
    }

    /** Puts the author's own file names back into what a compiler or runtime printed. */
    String withOwnNames(String text) {
        String restored = text;
        for (Map.Entry<String, String> name : ownNames.entrySet()) {
            restored = restored.replaceAll(
                    "(?<![\\w.-])" + Pattern.quote(name.getKey()),
                    Matcher.quoteReplacement(Excerpts.line(name.getValue())));
        }
        // The work folder's path means nothing to the author, and differs from one run to the next.
        return restored.replaceAll("(?:/[^\\s\"'(]*/krait-sandbox-\\d+)?/run/box/(?:\\./)?|(?<![\\w./])\\./", "");
    }
}

package dev.krait.judge.core.program;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Form;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program's files, arranged as its compiler will see them.
 *
 * @param sources the files to hand to the compiler
 * @param roots the files that are part of the program whether or not another uses them
 * @param entry the file or class to start; where the compiler finds the start, only a preference
 * @param ownNames for each file that was renamed, the name that its author gave it
 */
record BuildPlan(
        Language language,
        Form form,
        FileSet files,
        List<String> sources,
        List<String> roots,
        String entry,
        List<String> options,
        Map<String, String> ownNames) {

    /** With more files, and with options before its own. */
    BuildPlan with(FileSet more, List<String> leading) {
        return new BuildPlan(
                language,
                form,
                files.with(more),
                sources,
                roots,
                entry,
                Stream.concat(leading.stream(), options.stream()).toList(),
                ownNames);
    }

    BuildPlan withRoots(List<String> others) {
        return new BuildPlan(language, form, files, sources, others, entry, options, ownNames);
    }

    /** With only those sources that the roots use, and that no other includes. */
    BuildPlan trimmed() {
        if (sources.size() <= 1 || !language.commands().compile().contains("{sources}")) {
            return this;
        }
        List<String> compiled = Project.of(files, language).compiledFor(roots);
        List<String> kept = sources.stream().filter(compiled::contains).toList();
        return kept.isEmpty() ? this : new BuildPlan(language, form, files, kept, roots, entry, options, ownNames);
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
        return restored.replaceAll(
                "(?:/[^\\s\"'(]*/krait-sandbox-\\d+)?/run(?:-\\d+)?/box/(?:" + DataFiles.INNER
                        + ")?(?:\\./)?|(?<![\\w./])\\./",
                "");
    }
}

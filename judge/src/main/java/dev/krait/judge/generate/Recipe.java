package dev.krait.judge.generate;

import dev.krait.judge.files.Yaml;
import dev.krait.judge.format.Settings;
import dev.krait.judge.problem.TestGroup;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How generators.yaml says one test is made.
 *
 * @param name its path under {@code data/}
 * @param copy the path, less its extension, of files to copy
 * @param typed contents given in the file itself, by extension
 * @param solution the reference solver's path from the package's root
 */
record Recipe(
        String name,
        Yaml place,
        Optional<Invocation> invocation,
        long seed,
        int tries,
        Optional<Path> copy,
        Map<String, String> typed,
        Optional<Yaml> solution,
        Settings settings) {

    static final List<String> EXTENSIONS = List.of(
            "in",
            "ans",
            "out",
            "yaml",
            "desc",
            "hint",
            "interaction",
            "in.statement",
            "ans.statement",
            "in.download",
            "ans.download",
            "png",
            "jpg",
            "jpeg",
            "svg");

    boolean isUnder(String folder) {
        return name.startsWith(folder + "/");
    }

    boolean isJudged() {
        return isUnder(TestGroup.SAMPLE) || isUnder(TestGroup.SECRET);
    }

    Recipe movedTo(String folder, Settings there) {
        return new Recipe(
                folder + name.substring(name.lastIndexOf('/')),
                place,
                invocation,
                seed,
                tries,
                copy,
                typed,
                solution,
                there);
    }
}

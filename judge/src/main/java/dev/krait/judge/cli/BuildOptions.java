package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.problem.Form;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a solution is built. */
final class BuildOptions {
    @Option(
            names = "--form",
            paramLabel = "FORM",
            order = 42,
            description = "class or program, in place of what the source suggests.")
    @Nullable
    Form form;

    @Option(
            names = "--language",
            paramLabel = "ID",
            order = 42,
            description = "The language to take where several share an extension, as pypy3 for .py files.")
    @Nullable
    String language;

    @Option(
            names = "--include",
            paramLabel = "DIR",
            order = 43,
            description = "A folder of headers, modules or classes that programs may use. Can be repeated.")
    List<Path> libraries = new ArrayList<>();

    Optional<String> language(Judge judge) {
        return Optional.ofNullable(language).map(id -> SolutionOptions.known("--language", id, judge));
    }
}

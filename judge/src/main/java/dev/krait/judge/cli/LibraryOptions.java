package dev.krait.judge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option by which {@code grade}, {@code check} and {@code stress} are told of libraries. */
final class LibraryOptions {
    @Option(
            names = "--include",
            paramLabel = "DIR",
            order = 43,
            description = "A folder of headers, modules or classes that programs may use. Can be repeated.")
    List<Path> folders = new ArrayList<>();
}

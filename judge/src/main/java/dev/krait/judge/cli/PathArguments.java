package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Keeps a command's outputs off its inputs and off each other. Every path on the command line that is not an output
 * is an input, and so is every file in it or linked from it.
 */
final class PathArguments {
    private static final Set<String> OPTIONS = Set.of(
            "--json",
            "--csv",
            "--gradebook-out",
            "--html",
            "--feedback",
            "--junit",
            "--out",
            "--gradescope",
            "--sources");

    private static final Pattern PROBLEM_FILE = Pattern.compile("(?i)in|ans|ya?ml|zip|kpp|jar|rar|7z|pdf|docx?");

    private final Map<String, Output> outputs = new LinkedHashMap<>();
    private final Map<String, List<Path>> inputs = new LinkedHashMap<>();

    private record Output(Path place, boolean folder) {}

    PathArguments(CommandSpec command) {
        for (ArgSpec argument : command.args()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
            List<Path> paths = argument.originalStringValues().isEmpty() ? List.of() : pathsIn(argument.getValue());
            if (!OPTIONS.contains(name)) {
                inputs.put(name, paths.stream().map(ProblemFinder::placeOf).toList());
            } else if (!paths.isEmpty()) {
                outputs.put(name, new Output(paths.get(0), argument.paramLabel().equals("DIR")));
            }
        }
    }

    private static List<Path> pathsIn(@Nullable Object value) {
        return (value instanceof List<?> values ? values.stream() : Stream.ofNullable(value))
                .filter(Path.class::isInstance)
                .map(Path.class::cast)
                .toList();
    }

    /** Refuses, before any work is done, an output that cannot be written or would destroy something. */
    void check(Judge judge) {
        Map<Path, String> taken = new HashMap<>();
        outputs.forEach((option, output) -> {
            Path place = output.place();
            if (place.toString().equals("-") && option.equals("--json")) {
                return;
            }
            if (place.toString().equals("-")
                    && Set.of("--html", "--feedback", "--junit", "--gradescope", "--sources")
                            .contains(option)) {
                throw new InputException(option + " cannot write to standard output; give it a path");
            }
            OutputFile.requireWritable(place, output.folder());
            Path target = OutputFile.target(place);
            String other = OutputFile.isStream(target) ? null : taken.put(target, option);
            if (other != null) {
                throw new InputException(
                        place, "is given to " + other + " and " + option + ", and one would overwrite the other");
            }
            if (!output.folder()) {
                requireReplaceable(option, place);
                requireNoSource(option, place, judge);
            } else if (option.equals("--feedback") && isNamedInput(place)) {
                throw new InputException(place, "is one of the inputs, so --feedback cannot write there");
            } else if (option.equals("--sources") && overlapsInput(place)) {
                throw new InputException(place, "holds or lies in one of the inputs, so --sources cannot write there");
            }
        });
    }

    /** A report may go into an input folder under a new name, and over an earlier report. */
    void requireReplaceable(String option, Path file) {
        if (isNamedInput(file)
                ? isReplaced(file)
                : destroys(option, file) && allInputs().anyMatch(input -> holds(input, file))) {
            throw overwritten(option, file);
        }
    }

    /** With an option's value left out, the shell puts the first file of a pattern in its place. */
    private void requireNoSource(String option, Path file, Judge judge) {
        String name = Folders.name(file);
        if (destroys(option, file)
                && !hasOwnExtension(option, file)
                && (PROBLEM_FILE.matcher(Folders.extension(name)).matches()
                        || Languages.isHeader(name)
                        || judge.languages().ofFile(name).isPresent())) {
            throw new InputException(
                    file, "is not a report, and " + option + " would overwrite it; is the report's name missing?");
        }
    }

    private static boolean isReplaced(Path file) {
        return Files.isRegularFile(file) && !OutputFile.isStream(OutputFile.target(file));
    }

    private boolean destroys(String option, Path file) {
        return isReplaced(file) && !isEarlierOutput(option, file);
    }

    List<Path> inputs() {
        return allInputs().toList();
    }

    /** Saves tests in the folder of {@code --out}. One that the problem has is not replaced by a different one. */
    void writeTests(Path folder, FileSet files) {
        files.entries().forEach((name, entry) -> {
            Path file = folder.resolve(name);
            boolean changed = Files.isRegularFile(file)
                    && !Digest.checksum(new Content.Stored(file)).equals(Digest.checksum(entry.content()));
            if (changed && allInputs().anyMatch(input -> holds(input, file))) {
                throw overwritten("--out", file);
            }
        });
        OutputFile.write(folder, files);
    }

    private static InputException overwritten(String option, Path file) {
        return new InputException(file, "is one of the inputs, and " + option + " would overwrite it");
    }

    private Stream<Path> allInputs() {
        return inputs.values().stream().flatMap(List::stream);
    }

    private boolean overlapsInput(Path folder) {
        Path real = Folders.real(folder);
        return allInputs().map(Folders::real).anyMatch(input -> real.startsWith(input) || input.startsWith(real));
    }

    private boolean isNamedInput(Path file) {
        return allInputs().anyMatch(input -> isSame(input, file));
    }

    private boolean isEarlierOutput(String option, Path file) {
        if (OutputFile.isReport(file)) {
            return true;
        }
        if (file.toFile().length() == 0) {
            return hasOwnExtension(option, file);
        }
        return switch (option) {
            case "--gradebook-out" ->
                inputs.getOrDefault("--gradebook", List.of()).stream()
                        .anyMatch(export -> firstCell(export).equals(firstCell(file)));
            // A package keeps its own archives in folders, and an export at its top.
            case "--out" ->
                allInputs()
                        .anyMatch(input ->
                                Folders.real(input).equals(Folders.real(file).getParent()));
            default -> false;
        };
    }

    private static String firstCell(Path sheet) {
        return Folders.beginning(sheet, 1024).split("[,;\\t\\r\\n]", 2)[0];
    }

    private static boolean hasOwnExtension(String option, Path file) {
        return Folders.extension(Folders.name(file))
                .matches(option.equals("--out") ? "(?i)zip|kpp" : "(?i)json|csv|html|xml");
    }

    /** By its path, or under another name: a hard link, or a symbolic one that leads out of the folder. */
    private static boolean holds(Path input, Path file) {
        return Folders.real(file).startsWith(Folders.real(input)) || linksTo(input, file, new HashSet<>());
    }

    private static boolean linksTo(Path place, Path file, Set<Path> visited) {
        if (!Files.isDirectory(place)) {
            return isSame(place, file);
        }
        return Files.isReadable(place)
                && visited.size() < Folders.MOST_FILES
                && visited.add(Folders.real(place))
                && Folders.list(place).stream().anyMatch(entry -> linksTo(entry, file, visited));
    }

    private static boolean isSame(Path file, Path other) {
        try {
            return Files.isSameFile(file, other);
        } catch (IOException e) {
            return false;
        }
    }
}

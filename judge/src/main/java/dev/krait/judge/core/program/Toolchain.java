package dev.krait.judge.core.program;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Installation;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.language.Placeholders;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunSpec;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A language with the installation that serves it.
 *
 * @param used the installation of the language that this one uses
 * @param offered those of other languages that a program with the given files may call by name
 */
public record Toolchain(
        Language language,
        Installation installation,
        Optional<Installation> used,
        Function<FileSet, List<Installation>> offered,
        String version) {
    private static final List<String> SYSTEM_PATH = List.of("/usr/local/bin", "/usr/bin", "/bin");

    String stamp() {
        return stamp(FileSet.EMPTY);
    }

    /** With the tools that a program of those files may call. */
    String stamp(FileSet files) {
        return installations(files).stream().map(Installation::stamp).collect(Collectors.joining(" ")) + " " + version;
    }

    private List<Installation> installations(FileSet files) {
        return Stream.of(
                        offered.apply(files),
                        List.of(installation),
                        used.stream().toList())
                .flatMap(List::stream)
                .toList();
    }

    /** A system folder holds many tools, so it must not come before an installation that was preferred to them. */
    private static String searchPath(List<Installation> installations) {
        Stream<String> own = installations.stream()
                .map(each -> String.valueOf(each.tool().getParent()))
                .sorted(Comparator.comparing(SYSTEM_PATH::contains));
        return Stream.concat(own, SYSTEM_PATH.stream()).distinct().collect(Collectors.joining(":"));
    }

    /**
     * Fills in one of the language's commands.
     *
     * @param entry the file or class to start; one that ends with "/" is a folder to start a native program from
     */
    RunSpec spec(
            List<String> template,
            String entry,
            Map<String, List<String>> lists,
            FileSet files,
            List<String> collected,
            Limits limits) {
        Map<String, String> words = Map.of(
                "tool", installation.tool().toString(),
                "home", installation.home().toString(),
                "used", used.map(other -> other.home().toString()).orElse(""),
                "entry", entry);
        long memory = limits.memory() / Quantities.MIB;
        Map<String, List<String>> allLists = new HashMap<>(lists);
        allLists.put(
                "runtime",
                new Placeholders(words, Map.of(), memory)
                        .fill(language.commands().runtime()));
        Placeholders placeholders = new Placeholders(words, allLists, memory);

        Map<String, String> environment = new TreeMap<>();
        environment.put("LANG", "C.UTF-8");
        environment.put("ONLINE_JUDGE", "1");
        List<Installation> installations = installations(files);
        environment.put("PATH", searchPath(installations));
        language.commands().environment().forEach((name, value) -> environment.put(name, placeholders.fill(value)));
        List<Path> shown = installations.stream()
                .flatMap(each -> each.shown().stream())
                .distinct()
                .toList();
        List<String> command = placeholders.fill(template);
        FileSet.Entry program = entry.endsWith("/") ? files.entries().get(command.get(0)) : null;
        if (program == null) {
            return new RunSpec(command, environment, shown, files, collected, limits);
        }
        String moved = entry + "run";
        return new RunSpec(
                Stream.concat(Stream.of(moved), command.stream().skip(1)).toList(),
                environment,
                shown,
                files.with(new FileSet(Map.of(moved, program))),
                collected,
                limits);
    }
}

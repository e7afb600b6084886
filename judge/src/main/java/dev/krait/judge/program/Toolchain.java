package dev.krait.judge.program;

import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.language.Installation;
import dev.krait.judge.language.Language;
import dev.krait.judge.language.Placeholders;
import dev.krait.judge.sandbox.Limits;
import dev.krait.judge.sandbox.RunSpec;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A language with the installation that serves it.
 *
 * @param used the installation of the language that this one uses
 */
public record Toolchain(Language language, Installation installation, Optional<Installation> used, String version) {
    private static final String SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

    String stamp() {
        return installation.stamp() + " " + used.map(Installation::stamp).orElse("") + " " + version;
    }

    /** Fills in one of the language's commands. */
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

        List<Installation> installations =
                Stream.concat(Stream.of(installation), used.stream()).toList();
        Map<String, String> environment = new TreeMap<>();
        environment.put("LANG", "C.UTF-8");
        environment.put(
                "PATH",
                installations.stream()
                                .map(each -> each.tool().getParent() + ":")
                                .collect(Collectors.joining())
                        + SYSTEM_PATH);
        language.commands().environment().forEach((name, value) -> environment.put(name, placeholders.fill(value)));
        List<Path> shown =
                installations.stream().flatMap(each -> each.shown().stream()).toList();
        return new RunSpec(placeholders.fill(template), environment, shown, files, collected, limits);
    }
}

package dev.krait.judge.core.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Outline;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Stands in for the include path of an IDE's project. Where an {@code #include} would not find a file that the program
 * has in another folder, a one-line header that includes the file is put where the compiler will look.
 */
final class Headers {
    private static final String FALLBACK = ".krait/include";

    /** The folder is searched last, so that a program's own "string.h" never replaces the system's. */
    static final String OPTION = "-idirafter" + FALLBACK;

    private Headers() {}

    static BuildPlan madeReachable(BuildPlan plan) {
        FileSet files = plan.files();
        if (!plan.language().sources().includes() || files.entries().size() == 1) {
            return plan;
        }
        Map<String, List<String>> byFileName = files.names().stream().collect(Collectors.groupingBy(Headers::key));
        Map<String, FileSet.Entry> forwarders = new TreeMap<>();
        for (String user : files.names()) {
            if (!plan.language().isCode(user) && !Folders.extension(user).isEmpty()) {
                continue;
            }
            for (Outline.Include include : Outline.includesIn(files.text(user).orElseThrow())) {
                meant(user, include, byFileName.getOrDefault(key(include.path()), List.of()))
                        .ifPresent(file -> placeFor(user, include, file)
                                .filter(place -> !files.has(place))
                                .ifPresent(place -> forwarders.put(place, forwarder(place, file))));
            }
        }
        boolean fallsBack = forwarders.keySet().stream().anyMatch(name -> name.startsWith(FALLBACK));
        return plan.with(new FileSet(forwarders), fallsBack ? List.of(OPTION) : List.of());
    }

    static String key(String path) {
        return Outline.fileName(path).toLowerCase(Locale.ROOT);
    }

    /** Of the files with that name: one whose path ends as written, the nearest. Folders are lost in some uploads. */
    private static Optional<String> meant(String user, Outline.Include include, List<String> namesakes) {
        return namesakes.stream()
                .filter(file -> !file.equals(user))
                .min(Comparator.comparing((String file) -> !("/" + file).endsWith("/" + include.path()))
                        .thenComparingInt(file -> pathFrom(user, file).getNameCount()));
    }

    /** A file that is quoted by its exact name comes before the system's, as it would on an include path. */
    private static Optional<String> placeFor(String user, Outline.Include include, String file) {
        boolean exact = ("/" + file).endsWith("/" + include.path())
                && !Folders.extension(file).isEmpty();
        Path beside = Path.of(user).resolveSibling(include.written()).normalize();
        if (include.quoted() && (exact || include.written().startsWith("../") || beside.equals(Path.of(file)))) {
            return Optional.of(beside.toString()).filter(place -> !place.startsWith("../"));
        }
        return Optional.of(
                        Path.of(FALLBACK).resolve(include.written()).normalize().toString())
                .filter(place -> place.startsWith(FALLBACK + "/"));
    }

    private static Path pathFrom(String user, String file) {
        return Path.of("/", user).resolveSibling(".").normalize().relativize(Path.of("/", file));
    }

    private static FileSet.Entry forwarder(String place, String file) {
        return new FileSet.Entry(("#include \"" + pathFrom(place, file) + "\"\n").getBytes(UTF_8), false);
    }
}

package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.driver.Drivers;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Constants;
import dev.krait.judge.core.problem.Driver;
import dev.krait.judge.core.problem.FileWriting;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.RunFiles;
import dev.krait.judge.core.problem.SubmissionRules;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads a package's allowed languages, its {@code include/} and its {@code drivers/}. */
final class RulesReader {
    private static final String MANIFEST = "driver.yaml";

    private RulesReader() {}

    static SubmissionRules read(Path folder, Metadata metadata, Constants constants) {
        Stream.of("include", "drivers")
                .flatMap(part -> Folders.filesUnder(folder.resolve(part)).stream())
                .forEach(file -> TestFiles.requireInside(file, List.of(Folders.real(folder))));
        List<String> languages = metadata.get("languages").words();
        Map<String, FileSet> included = new TreeMap<>();
        for (Path language : Folders.list(folder.resolve("include"))) {
            if (Folders.name(language).matches("(?i)readme.*")) {
                continue;
            }
            if (!Files.isDirectory(language)) {
                throw new InputException(
                        language, "is in no language's folder; a file for all of them goes in include/default");
            }
            included.put(Folders.name(language), constants.apply(FileSet.read(language, ProblemLimits.MOST_CODE)));
        }
        Map<String, Supplier<Driver>> drivers = new TreeMap<>();
        for (Path language : Folders.list(folder.resolve("drivers"))) {
            if (Files.isDirectory(language)) {
                drivers.put(Folders.name(language), driver(language, constants));
            }
        }
        return new SubmissionRules(
                metadata.takesOutputs()
                        ? Set.of(SubmissionRules.OUTPUTS)
                        : languages.contains("all") ? Set.of() : new TreeSet<>(languages),
                included,
                drivers.isEmpty() ? Map.of() : new Drivers(drivers),
                writing(metadata),
                Optional.empty(),
                RunFiles.NONE,
                Optional.empty());
    }

    /** The legacy format does not mention file writing, and its judges allow it. */
    private static FileWriting writing(Metadata metadata) {
        Yaml allowed = metadata.get("allow_file_writing");
        if (!allowed.isPresent() && metadata.version() == Version.LEGACY) {
            return FileWriting.ALLOWED;
        }
        return allowed.flag(false) ? FileWriting.AS_OUTPUT : FileWriting.REFUSED;
    }

    private static Supplier<Driver> driver(Path folder, Constants constants) {
        Folders.requireFile(folder.resolve(MANIFEST));
        Yaml manifest = Yaml.read(folder.resolve(MANIFEST));
        FileSet files = FileSet.read(folder, ProblemLimits.MOST_CODE)
                .filter(name -> !name.equals(MANIFEST))
                .mapBytes((name, bytes) -> Text.withoutByteOrderMark(bytes));
        Supplier<Driver> driver = Drivers.read(Folders.name(folder), manifest, constants.apply(files));
        Yaml entry = manifest.get("entry");
        if (!files.has(entry.text())) {
            throw entry.error("names " + entry.text() + ", which is not in " + folder);
        }
        return driver;
    }
}

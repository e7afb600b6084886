package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The record that {@code krait generate} leaves beside the tests that it made from a krait.yaml. It tells them from
 * the user's own, and shows when they are out of date.
 *
 * @param origin a digest of what they were made from
 * @param checksums by the file's name under {@code data/}
 */
public record GeneratedFiles(String origin, Map<String, String> checksums) {
    private static final String FILE = "secret/.generated";
    private static final String HEADING = "# Written by krait generate, which replaces these files and no others.";

    /** It has no files if none were ever generated. */
    public static GeneratedFiles read(Problem problem) {
        Path file = problem.dataFolder().resolve(FILE);
        String text = Files.exists(file) ? Text.read(Folders.read(file, Quantities.MIB)) : "";
        Map<String, String> entries = new TreeMap<>();
        text.lines()
                .map(line -> line.split("\t"))
                .filter(cells -> cells.length == 2)
                .forEach(cells -> entries.put(cells[0], cells[1]));
        return new GeneratedFiles(Objects.requireNonNullElse(entries.remove("origin"), ""), entries);
    }

    public static void write(Problem problem, FileSet generated) {
        StringBuilder text = new StringBuilder(HEADING + "\norigin\t" + originOf(problem) + "\n");
        generated.entries().forEach((name, file) -> text.append(name + "\t" + Digest.checksum(file.content()) + "\n"));
        OutputFile.write(problem.dataFolder().resolve(FILE), text.toString().getBytes(UTF_8));
    }

    /** Whether the file is as it was generated, so that nothing is lost with it. */
    public boolean isUnchanged(Path data, String name) {
        Path file = data.resolve(name);
        return Files.isRegularFile(file)
                && Digest.checksum(new Content.Stored(file)).equals(checksums.get(name));
    }

    boolean isStale(Problem problem) {
        return checksums.keySet().stream().map(problem.dataFolder()::resolve).anyMatch(Files::exists)
                && !origin.equals(originOf(problem));
    }

    /** Limits, points and examples may change without making the tests wrong. */
    private static String originOf(Problem problem) {
        Definition definition = problem.definition().orElseThrow();
        Digest digest = new Digest();
        Stream.of("input", "signature", "result", "constraints")
                .forEach(key -> digest.add(definition.yaml().get(key).texts()));
        for (Yaml group : definition.yaml().get("groups").items()) {
            digest.add(group.get("name").texts()).add(group.get("constraints").texts());
        }
        Definition.Programs programs = definition.programs();
        Stream.of(programs.solution(), programs.generator(), programs.validator())
                .flatMap(Optional::stream)
                .flatMap(path -> FileSet.read(path, ProblemLimits.MOST_CODE).entries().values().stream())
                .forEach(file -> digest.add(Text.clean(file.bytes())));
        return digest.hex();
    }
}

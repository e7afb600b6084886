package dev.krait.judge.core.polygon;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.yaml.YamlWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The package that is being written, and the list of what could not go into it. */
public final class ConvertedPackage {
    private final Path folder;
    private final Set<String> losses = new LinkedHashSet<>();

    ConvertedPackage(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    /** What the Polygon package has that this one lacks, or has only in part. */
    public List<String> losses() {
        return List.copyOf(losses);
    }

    void lose(String message) {
        losses.add(message);
    }

    Path put(String name, Content content) {
        Path file = folder.resolve(name);
        try {
            Files.createDirectories(file.getParent());
            try (OutputStream output = Files.newOutputStream(file)) {
                content.writeTo(output);
            }
            return file;
        } catch (IOException e) {
            throw new InputException(file, "cannot be written: " + InputException.reason(e));
        }
    }

    void put(String name, String text) {
        put(name, new Content.Held(text.getBytes(UTF_8)));
    }

    /** An empty map needs no file. */
    void putYaml(String name, Map<String, ?> keys) {
        if (!keys.isEmpty()) {
            put(name, YamlWriter.write(keys));
        }
    }

    /** Sources get the line ends that the format requires. */
    void putProgram(String place, FileSet files) {
        files.entries()
                .forEach((name, file) -> put(place + "/" + name, new Content.Held(Text.clean(file.bytes())))
                        .toFile()
                        .setExecutable(file.executable(), false));
    }

    /** The format ignores a file with other characters in its name. */
    static String legalName(String name) {
        return name.replaceAll("^\\W|[^\\w.-]", "_");
    }
}

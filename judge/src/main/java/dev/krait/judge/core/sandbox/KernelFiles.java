package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;

/** Reads the small text files under /proc and /sys. A host may lack or hide any of them. */
final class KernelFiles {
    private KernelFiles() {}

    /** Empty if the file cannot be read. */
    static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file, ISO_8859_1);
        } catch (IOException e) {
            return List.of();
        }
    }

    /** The number after the label that starts a line. Empty if there is no such line, or it holds a word like "max". */
    static OptionalLong number(Path file, String label) {
        for (String line : lines(file)) {
            if (line.startsWith(label)) {
                String value = line.substring(label.length()).strip().split(" ", 2)[0];
                return value.matches("\\d{1,18}") ? OptionalLong.of(Long.parseLong(value)) : OptionalLong.empty();
            }
        }
        return OptionalLong.empty();
    }
}

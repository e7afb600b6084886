package dev.krait.judge.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.FileSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Lays out files for a test. */
public record Tree(Path root) {
    /** Doubles a number. */
    public static final String DOUBLER =
            "#include <stdio.h>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\\n\",2*n);}\n";

    public Path path(String name) {
        return root.resolve(name);
    }

    public Tree in(String name) {
        return new Tree(path(name));
    }

    public Path write(String name, String text) {
        return write(name, text.getBytes(UTF_8));
    }

    public Path write(String name, byte[] bytes) {
        try {
            Files.createDirectories(path(name).getParent());
            return Files.write(path(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path script(String name, String text) {
        Path file = write(name, "#!/bin/sh\n" + text + "\n");
        assertThat(file.toFile().setExecutable(true, false)).isTrue();
        return file;
    }

    public String read(String name) {
        try {
            return Files.readString(path(name), ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void replace(String name, String old, String replacement) {
        assertThat(read(name)).contains(old);
        write(name, read(name).replace(old, replacement).getBytes(ISO_8859_1));
    }

    public Tree test(String name, Object input, Object answer) {
        write(name + ".in", input + "\n");
        write(name + ".ans", answer + "\n");
        return this;
    }

    /** A problem.yaml with the limits of a plain folder. */
    public Tree problem(String more) {
        write(
                "problem.yaml",
                "problem_format_version: 2025-09\nname: Test\nlimits: {time_limit: 2, memory: 256}\n" + more + "\n");
        return this;
    }

    public Tree copyOf(Path folder) {
        FileSet.read(folder, Integer.MAX_VALUE).writeTo(root);
        return this;
    }

    /** Names and contents in turn. */
    public Path zip(String name, String... entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(ISO_8859_1));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return write(name, bytes.toByteArray());
    }

    /** Every file, hidden ones too, by name. */
    public Map<String, String> contents() {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString())
                    .collect(Collectors.toMap(name -> name, this::read));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lets any user read and write all of it, so that only the sandbox stands in the way. */
    public Tree openToAll() {
        Programs.run(new ProcessBuilder("chmod", "-R", "a+rwX", root.toString()))
                .expect(0);
        return this;
    }
}

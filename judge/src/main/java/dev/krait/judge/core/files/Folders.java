package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reading and writing users' files, with errors that name them. */
public final class Folders {
    public static final int MOST_FILES = 100_000;
    public static final int DEEPEST = 32;

    private static final Logger LOG = LoggerFactory.getLogger(Folders.class);
    private static final Set<String> LITTER = Set.of("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini");

    private static final Set<String> TOOL_FOLDERS =
            Set.of(".git", ".gradle", ".vs", ".venv", "venv", "site-packages", "node_modules", "CMakeFiles");

    private static final Set<String> PARTS_OF_A_VIRTUAL_ENVIRONMENT = Set.of("bin", "lib", "lib64", "Lib", "Scripts");

    private Folders() {}

    /** The last part of a path, also when it is given as "." or "..". */
    public static String name(Path path) {
        Path last = path.getFileName();
        Path name = last == null || last.toString().isEmpty() || last.toString().startsWith(".")
                ? path.toAbsolutePath().normalize().getFileName()
                : last;
        if (name == null || name.toString().indexOf('\uFFFD') < 0) {
            return name == null ? "/" : name.toString();
        }
        // A name that is not UTF-8 has lost its bytes as a string, but not as a URI.
        String encoded = path.toUri()
                .getRawPath()
                .replaceFirst("/$", "")
                .replaceFirst(".*/", "")
                .replace("+", "%2B");
        return Text.decode(URLDecoder.decode(encoded, ISO_8859_1).getBytes(ISO_8859_1));
    }

    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf('/') + 1 ? name.substring(0, dot) : name;
    }

    /** Without the dot; empty when there is none. */
    public static String extension(String name) {
        return name.substring(Math.min(name.length(), stem(name).length() + 1));
    }

    /** Equal but for case, accents and punctuation, as "Snake_Game" and "snakegame" are. */
    public static boolean isNamedLike(String name, String other) {
        return name.equals(other) || (!letters(name).isEmpty() && letters(name).equalsIgnoreCase(letters(other)));
    }

    /** By the last part of a file's path, less its extension. */
    public static boolean isFileNamedLike(String file, String wanted) {
        return isNamedLike(stem(file.substring(file.lastIndexOf('/') + 1)), wanted);
    }

    private static String letters(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** Hidden files, and what editors and operating systems leave behind. */
    public static boolean isLitter(Path path) {
        return isLitter(name(path));
    }

    public static boolean isLitter(String name) {
        return name.startsWith(".") || name.endsWith("~") || LITTER.contains(name);
    }

    /** A folder that a tool fills with many files, none of them the author's. The test says what exists. */
    public static boolean isToolFolder(Path folder, Predicate<Path> exists) {
        String name = String.valueOf(folder.getFileName());
        return TOOL_FOLDERS.contains(name)
                || (PARTS_OF_A_VIRTUAL_ENVIRONMENT.contains(name) && exists.test(folder.resolveSibling("pyvenv.cfg")));
    }

    public static boolean isSpreadsheet(Path file) {
        return extension(name(file)).matches("(?i)csv|tsv|xlsx?");
    }

    /** Every entry of a folder, in order of name. */
    public static List<Path> everythingIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw new InputException(folder, e);
        }
    }

    /** The entries of a folder but for litter, in order of name; none when there is no such folder. */
    public static List<Path> list(Path folder) {
        return Files.isDirectory(folder)
                ? everythingIn(folder).stream()
                        .filter(entry -> !isLitter(entry))
                        .toList()
                : List.of();
    }

    /** All files below a folder but for litter. Links are followed. */
    public static List<Path> filesUnder(Path folder) {
        List<Path> files = new ArrayList<>();
        collect(folder, 0, files);
        return files;
    }

    private static void collect(Path folder, int depth, List<Path> files) {
        if (depth > DEEPEST) {
            throw new InputException(folder, "folders nest more than " + DEEPEST + " deep, or links form a loop");
        }
        for (Path entry : list(folder)) {
            if (Files.isDirectory(entry)) {
                collect(entry, depth + 1, files);
            } else if (files.size() < MOST_FILES) {
                files.add(entry);
            } else {
                throw new InputException(folder, "more than " + MOST_FILES + " files");
            }
        }
    }

    /** Refuses anything but a readable regular file: opening a FIFO or a device could block for ever. */
    public static void requireFile(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file, Files.exists(file) ? "not a regular file" : "no such file or folder");
        }
        if (!Files.isReadable(file)) {
            throw new InputException(file, "permission denied");
        }
    }

    public static byte[] read(Path file, long mostBytes) {
        requireFile(file);
        try {
            if (Files.size(file) > mostBytes) {
                throw new InputException(file, "exceeds the size limit of " + Quantities.size(mostBytes));
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new InputException(file, e);
        }
    }

    /** The text in a file's first bytes, to tell what kind of file it is. Empty if it cannot be read. */
    public static String beginning(Path file, int mostBytes) {
        try (InputStream input =
                Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return Text.decode(Text.withoutUtf16(input.readNBytes(mostBytes)));
        } catch (IOException e) {
            LOG.debug("cannot read {}", file, e);
            return "";
        }
    }

    /** For Krait's own scratch files. One that the user asked for is an {@link OutputFile}. */
    public static void write(Path file, byte[] bytes) {
        try {
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Files.write(file, bytes);
        } catch (IOException e) {
            throw Scratch.unwritable(e);
        }
    }

    /** With links resolved, as far as the path exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(parent.relativize(absolute)).normalize();
        }
    }

    /** Deletes what it can of a folder of Krait's own, following no link. */
    public static void delete(Path folder) {
        try {
            if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
                // A run may have taken the permissions off a folder that it made.
                folder.toFile().setReadable(true);
                folder.toFile().setWritable(true);
                folder.toFile().setExecutable(true);
                everythingIn(folder).forEach(Folders::delete);
            }
            Files.deleteIfExists(folder);
        } catch (IOException | UncheckedIOException | InputException e) {
            LOG.debug("cannot delete {}", folder, e);
        }
    }
}

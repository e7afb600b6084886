package dev.krait.judge.core.files;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * Writes a file that the user asked for. Whatever happens, its place holds the old file or the whole new one: the new
 * one is written beside it, and renamed into place. Links are followed and permissions are kept. A device or a pipe is
 * written to directly.
 */
public final class OutputFile {
    private static final int MOST_LINKS = 40;
    private static final Map<String, FileDescriptor> STANDARD_STREAMS =
            Map.of("1", FileDescriptor.out, "2", FileDescriptor.err);

    /** How Krait's JSON, JUnit, HTML and CSV reports begin. */
    private static final Pattern REPORT = Pattern.compile("""
        (?xs) \\{\\s*"format":\\ \\d+,\\s*"isolation"
        | \\{\\s*"score":\\ [-\\d.]+,\\s*"output_format"
        | <\\?xml[^>]*>\\s*<testsuites\\ name="krait"
        | \\s*<!DOCTYPE\\ html>.*Content-Security-Policy.*<title>(?:Grading\\ report|Feedback\\ for\\ )
        | "?Contestant"?[,;\\t]"?Id"?[,;\\t]
        """);

    private OutputFile() {}

    /** Writes the contents of a file. */
    public interface Contents {
        void writeTo(OutputStream output) throws IOException;
    }

    public static void write(Path file, byte[] bytes) {
        write(file, output -> output.write(bytes));
    }

    /** The folders above it are made if need be. A failure is an {@link InputException}. */
    public static void write(Path file, Contents contents) {
        try {
            Path target = target(file);
            if (isStream(target)) {
                writeStream(target, contents);
            } else {
                replace(target, contents);
            }
        } catch (IOException e) {
            throw unwritable(file, InputException.reason(e));
        } catch (UncheckedIOException e) {
            throw unwritable(file, InputException.reason(requireNonNull(e.getCause())));
        }
    }

    public static void write(Path folder, FileSet files) {
        files.entries().forEach((name, entry) -> write(folder.resolve(name), entry.content()::writeTo));
    }

    /** Whether a file is a report from an earlier run, which may be replaced and is nobody's submission. */
    public static boolean isReport(Path file) {
        return REPORT.matcher(Folders.beginning(file, 1024)).lookingAt();
    }

    /** Refuses, before any work is done, a place where a file or folder could not be made. */
    public static void requireWritable(Path place, boolean folder) {
        Path existing = target(place);
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        boolean wantsFolder = folder || !Files.exists(place);
        if (Files.isDirectory(existing) != wantsFolder) {
            throw unwritable(place, "a " + (wantsFolder ? "file" : "folder") + " is in the way");
        }
        if (!Files.isWritable(existing) && !isStandardStream(existing)) {
            throw unwritable(place, "permission denied");
        }
    }

    /** Where a path leads, also through a link to a file that is not there yet. An open descriptor is not followed. */
    public static Path target(Path file) {
        Path place = file.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = place.getParent();
            place = folder == null
                    ? place
                    : Folders.real(folder)
                            .resolve(requireNonNull(place.getFileName()))
                            .normalize();
            if (!Files.isSymbolicLink(place) || place.startsWith("/proc")) {
                return place;
            }
            try {
                place = place.resolveSibling(Files.readSymbolicLink(place));
            } catch (IOException e) {
                throw new InputException(file, e);
            }
        }
        throw unwritable(file, "its links form a loop");
    }

    /** Whether a {@link #target} is a device, a pipe or an open descriptor, which cannot be replaced. */
    public static boolean isStream(Path target) {
        return target.startsWith("/proc")
                || (Files.exists(target) && !Files.isRegularFile(target) && !Files.isDirectory(target));
    }

    private static boolean isStandardStream(Path target) {
        return Folders.real(Path.of("/proc/self/fd")).equals(target.getParent())
                && STANDARD_STREAMS.containsKey(Folders.name(target));
    }

    /** Opened anew, a standard stream that leads to a file would have a position of its own, and overwrite other text. */
    private static void writeStream(Path target, Contents contents) throws IOException {
        if (isStandardStream(target)) {
            writeAll(contents, new FileOutputStream(STANDARD_STREAMS.get(Folders.name(target))));
            return;
        }
        try (OutputStream output = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
            writeAll(contents, output);
        }
    }

    private static void replace(Path target, Contents contents) throws IOException {
        Path folder = Files.createDirectories(requireNonNull(target.getParent()));
        boolean exists = Files.exists(target);
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        try (Scratch scratch = exists && !Files.isWritable(folder) ? new Scratch() : Scratch.beside(target)) {
            Path fresh = scratch.root().resolve("new");
            try (FileOutputStream output = new FileOutputStream(fresh.toFile())) {
                writeAll(contents, output);
                if (exists) {
                    output.getFD().sync();
                }
            }
            if (!exists) {
                Files.move(fresh, target, StandardCopyOption.ATOMIC_MOVE);
                return;
            }
            copyPermissions(target, fresh);
            if (!fresh.toFile().renameTo(target.toFile())) {
                copyOver(fresh, target);
            }
        }
    }

    private static void writeAll(Contents contents, OutputStream output) throws IOException {
        OutputStream buffered = new BufferedOutputStream(output, Content.PIECE);
        contents.writeTo(buffered);
        buffered.flush();
    }

    /** Only root can give a file away, so anyone else becomes the owner of a file that they replace. */
    public static void copyPermissions(Path target, Path fresh) throws IOException {
        for (String attribute : List.of("unix:gid", "unix:uid", "unix:mode")) {
            try {
                Files.setAttribute(fresh, attribute, Files.getAttribute(target, attribute));
            } catch (FileSystemException e) {
                LoggerFactory.getLogger(OutputFile.class).debug("cannot keep {} of {}", attribute, target, e);
            }
        }
    }

    /**
     * For a file that cannot be renamed over: one in a read-only folder, or one mounted into a container. It is first
     * made long enough, so that a full disk still leaves the old contents.
     */
    private static void copyOver(Path fresh, Path target) throws IOException {
        try (FileChannel file = FileChannel.open(target, StandardOpenOption.WRITE);
                InputStream tail = Files.newInputStream(fresh)) {
            long oldSize = file.size();
            try {
                tail.skipNBytes(Math.min(oldSize, Files.size(fresh)));
                tail.transferTo(Channels.newOutputStream(file.position(oldSize)));
            } catch (IOException e) {
                file.truncate(oldSize);
                throw e;
            }
            Files.copy(fresh, Channels.newOutputStream(file.position(0)));
            file.truncate(Files.size(fresh));
        }
    }

    private static InputException unwritable(Path file, String reason) {
        return new InputException(file, "cannot be written: " + reason);
    }
}

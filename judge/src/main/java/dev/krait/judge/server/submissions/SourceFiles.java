package dev.krait.judge.server.submissions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.problems.ProblemVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Turns uploads into a submission's files, within the problem's limit. */
public final class SourceFiles {
    private static final int MAX_FILES = 100;
    private static final int LONGEST_PART = 200;
    private static final int LONGEST_NAME = 1000;

    private SourceFiles() {}

    /** A file as it was sent, under the name that the sender gave. */
    public record Upload(String name, byte[] bytes) {}

    /** A zip is unpacked. Of any other file's name, only the last part is kept. */
    public static FileSet of(List<Upload> uploads, long limit) {
        return of(uploads, limit, MAX_FILES);
    }

    /** With room for an output of each test, where the problem takes those. */
    public static FileSet of(List<Upload> uploads, ProblemVersion version) {
        return of(uploads, version.sourceLimit(), MAX_FILES + (version.takesOutputs() ? version.tests() : 0));
    }

    private static FileSet of(List<Upload> uploads, long limit, int maxFiles) {
        Map<String, FileSet.Entry> files = new TreeMap<>();
        for (Upload upload : uploads) {
            String name = lastPart(upload.name());
            FileSet more = name.toLowerCase(Locale.ROOT).endsWith(".zip")
                    ? unzip(name, upload.bytes(), limit, maxFiles)
                    : FileSet.of(name, upload.bytes());
            more.entries().forEach((inner, file) -> {
                if (files.put(checked(inner), file) != null) {
                    throw new InputException("Two files are called " + inner + ".");
                }
            });
            if (files.size() > maxFiles) {
                throw new Refusal(Refusal.Kind.TOO_LARGE, "A submission has at most " + maxFiles + " files.");
            }
            requireSize(new FileSet(files).size(), limit);
        }
        for (String name : files.keySet()) {
            if (files.keySet().stream().anyMatch(other -> other.startsWith(name + "/"))) {
                throw new InputException(name + " is both a file and a folder.");
            }
        }
        return new FileSet(files);
    }

    /** Room for a request that carries such a source: for base64 or doubled line ends, and for a zip's own parts. */
    public static long maxRequestBytes(long limit) {
        return Quantities.MIB + 2 * limit;
    }

    private static void requireSize(long size, long limit) {
        if (size > limit) {
            throw new Refusal(
                    Refusal.Kind.TOO_LARGE,
                    "The source is larger than this problem's limit of " + Quantities.size(limit) + ".");
        }
    }

    /** Some clients send a file's whole path. */
    public static String lastPart(String path) {
        return checked(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
    }

    private static String checked(String name) {
        if (name.length() > LONGEST_NAME
                || Stream.of(name.split("/", -1))
                        .anyMatch(part -> part.matches("(?s)\\.{0,2}|\\.krait|.*[\\p{Cc}\\p{Cs}].*")
                                || part.getBytes(UTF_8).length > LONGEST_PART)) {
            throw new InputException("A file cannot be called \""
                    + Excerpts.line(name.substring(0, Math.min(name.length(), 60))) + "\".");
        }
        return name;
    }

    /** It may unpack to somewhat more than the limit, as what editors leave behind is dropped afterwards. */
    private static FileSet unzip(String name, byte[] bytes, long limit, int maxFiles) {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.newFolder();
            Archives archives = new Archives(scratch, 10 * maxFiles, limit + Quantities.MIB);
            try {
                Folders.write(folder.resolve(name), bytes);
                Source source = Source.at(archives.unpack(folder.resolve(name)));
                requireSize(
                        source.files().values().stream()
                                .mapToLong(file -> file.toFile().length())
                                .sum(),
                        limit);
                return FileSet.read(source.files(), limit);
            } catch (Refusal e) {
                throw e;
            } catch (InputException e) {
                String reason = archives.shown(String.valueOf(e.getMessage())).replace(folder + "/", "");
                throw e instanceof Archives.TooLarge
                        ? new Refusal(Refusal.Kind.TOO_LARGE, reason)
                        : new InputException(reason);
            }
        }
    }
}

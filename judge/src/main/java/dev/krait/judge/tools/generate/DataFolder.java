package dev.krait.judge.tools.generate;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.yaml.Yaml;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.CopyOption;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package's {@code data/}, compared with freshly made data and replaced by it. */
public final class DataFolder {
    /** Where files that are no longer generated are kept. Judges ignore a hidden folder. */
    private static final String REPLACED = ".replaced";

    /** The old data, while the new takes its place. */
    private static final String RETIRED = ".krait-old-data";

    private final Path data;

    /** Paths are relative to {@code data/}. */
    public record Differences(List<String> added, List<String> changed, List<String> surplus) {
        public boolean isEmpty() {
            return added.isEmpty() && changed.isEmpty() && surplus.isEmpty();
        }
    }

    DataFolder(Path data) {
        this.data = data;
    }

    /** Cleans up after a run that was killed while it swapped the folders: the old data is put back, or deleted if the swap had finished. */
    void recover() {
        Path target = OutputFile.target(data);
        Path retired = target.resolveSibling(RETIRED);
        if (Files.exists(target)) {
            Folders.delete(retired);
        } else if (Files.exists(retired) && !retired.toFile().renameTo(target.toFile())) {
            throw new InputException(retired, "holds the old data, and cannot be renamed to " + target);
        }
    }

    /** Only the files that the generators are in charge of are compared. */
    Differences compare(Path fresh, Predicate<String> managed) {
        List<String> made = names(fresh, managed);
        Set<String> present = new TreeSet<>(names(data, managed));
        List<String> added =
                made.stream().filter(name -> !present.contains(name)).toList();
        List<String> changed = made.stream()
                .filter(name -> present.contains(name)
                        && !same(fresh.resolve(name), data.resolve(name))
                        && !saysTheSame(fresh.resolve(name), data.resolve(name)))
                .toList();
        made.forEach(present::remove);
        present.removeIf(name -> illustratesUnchangedTest(name, fresh));
        return new Differences(added, changed, List.copyOf(present));
    }

    private static List<String> names(Path folder, Predicate<String> managed) {
        return Folders.filesUnder(folder).stream()
                .map(folder::relativize)
                .map(Path::toString)
                .filter(managed)
                .toList();
    }

    /** Each version of BAPCtools lays settings out in its own way, and some keep comments. */
    private static boolean saysTheSame(Path made, Path present) {
        try {
            return Folders.extension(made.toString()).equals("yaml")
                    && Files.isRegularFile(present)
                    && Yaml.read(made).saysTheSameAs(Yaml.read(present));
        } catch (InputException e) {
            return false;
        }
    }

    private boolean illustratesUnchangedTest(String name, Path fresh) {
        String extension = Folders.extension(name);
        return (TestSpec.PICTURES.contains(extension) || extension.equals("interaction"))
                && Files.isRegularFile(data.resolve(name))
                && Stream.of(".in", ".ans")
                        .map(Folders.stem(name)::concat)
                        .allMatch(part ->
                                Files.exists(fresh.resolve(part)) && same(fresh.resolve(part), data.resolve(part)));
    }

    private static boolean same(Path fresh, Path present) {
        try {
            return Files.isRegularFile(present) && Files.mismatch(fresh, present) < 0;
        } catch (IOException e) {
            throw new InputException(present, e);
        }
    }

    /**
     * Lays the new data out beside the old, then swaps the two by renaming, so that a failure leaves the old whole.
     * Returns where copies of the old files to save were put.
     */
    Optional<Path> replace(Path fresh, Differences differences, List<String> saved) {
        Path target = Folders.real(data);
        Path retired = target.resolveSibling(RETIRED);
        Path kept =
                data.resolveSibling(REPLACED).resolve(Instant.now().toString().replace(':', '-'));
        try (Scratch scratch = Scratch.beside(target)) {
            boolean exists = Files.exists(target);
            Path staging = Files.createDirectory(scratch.root().resolve("new"));
            if (exists) {
                Set<String> dropped = Stream.concat(differences.surplus().stream(), differences.changed().stream())
                        .collect(Collectors.toSet());
                copyKept(target, staging, dropped);
            }
            for (String name : Stream.concat(differences.added().stream(), differences.changed().stream())
                    .toList()) {
                copy(fresh.resolve(name), staging.resolve(name));
                if (Files.exists(target.resolve(name))) {
                    OutputFile.copyPermissions(target.resolve(name), staging.resolve(name));
                }
            }
            for (String name : saved) {
                copy(target.resolve(name), kept.resolve(name), NOFOLLOW_LINKS);
            }
            if (exists) {
                OutputFile.copyPermissions(target, staging);
            }
            swap(staging, target, retired, exists);
            Folders.delete(retired);
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(
                    data,
                    "cannot be replaced, and is unchanged: "
                            + (e instanceof IOException cause ? InputException.reason(cause) : e.getMessage()));
        }
        return saved.isEmpty() ? Optional.empty() : Optional.of(kept);
    }

    private static void swap(Path staging, Path target, Path retired, boolean exists) throws IOException {
        if (exists) {
            Files.move(target, retired, StandardCopyOption.ATOMIC_MOVE);
        }
        try {
            Files.move(staging, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (exists) {
                Files.move(retired, target, StandardCopyOption.ATOMIC_MOVE);
            }
            throw e;
        }
    }

    /** A link to a folder is copied as the folder, so that nothing new is written through it into the old data. */
    private static void copyKept(Path from, Path to, Set<String> dropped) throws IOException {
        try (Stream<Path> entries = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : entries.filter(entry -> !Files.isDirectory(entry)).toList()) {
                String name = from.relativize(file).toString();
                if (!dropped.contains(name)) {
                    copy(file, to.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        }
    }

    private static void copy(Path from, Path to, CopyOption... options) throws IOException {
        Files.createDirectories(requireNonNull(to.getParent()));
        Files.copy(from, to, options);
    }
}

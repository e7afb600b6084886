package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Walks what contestants handed in, and keeps the list of what was passed over. */
final class HandedIn {
    static final String LITTER = "hidden, or left by an editor or the system";

    private final List<Skipped> skipped = new ArrayList<>();

    List<Skipped> skipped() {
        return skipped.stream().sorted(Comparator.comparing(Skipped::source)).toList();
    }

    List<Path> filesIn(Path folder, Path boundary, int depth) {
        if (depth > Folders.DEEPEST) {
            throw new InputException(folder, "folders nest more than " + Folders.DEEPEST + " deep");
        }
        return filesOf(admitted(folder, boundary), boundary, depth);
    }

    List<Path> filesOf(List<Path> entries, Path boundary, int depth) {
        return entries.stream()
                .flatMap(entry ->
                        Files.isDirectory(entry) ? filesIn(entry, boundary, depth + 1).stream() : Stream.of(entry))
                .toList();
    }

    /** A link could bring an answer file, or another's code, into the sandbox. */
    List<Path> admitted(Path folder, Path boundary) {
        List<Path> admitted = new ArrayList<>();
        for (Path entry : Folders.everythingIn(folder)) {
            if (Folders.isLitter(entry)) {
                skip(entry, LITTER);
            } else if (Files.isSymbolicLink(entry)
                    && !(Files.isRegularFile(entry) && Folders.real(entry).startsWith(boundary))) {
                skip(entry, "a link to something other than a file of the same contestant");
            } else if (!Files.isRegularFile(entry) && !Files.isDirectory(entry)) {
                skip(entry, "not a regular file");
            } else {
                admitted.add(entry);
            }
        }
        return admitted;
    }

    void skip(Path entry, String reason) {
        skipped.add(new Skipped(entry, reason));
    }
}

package dev.krait.judge.intake;

import dev.krait.judge.language.Language;
import dev.krait.judge.language.Languages;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One file of an upload.
 *
 * @param folders those around it within the upload, the outermost first
 * @param name the one that it has in a program
 * @param language none if it is no source, or has a fault
 */
record SubmittedFile(
        List<Folder> folders, String name, Path path, Optional<Language> language, Optional<String> fault) {
    /** A folder, or an archive that was opened. */
    record Folder(String name, Path place, boolean archive) {}

    boolean isSource() {
        return language.isPresent();
    }

    boolean isCode() {
        return isSource() || Languages.isHeader(name);
    }

    /** Its name from the upload's root. */
    String fullName() {
        return nameFrom(0);
    }

    String nameFrom(int depth) {
        return folders.stream().skip(depth).map(folder -> folder.name() + "/").collect(Collectors.joining()) + name;
    }

    /** How many folders hold both files. */
    int nearness(SubmittedFile other) {
        int shared = 0;
        while (shared < Math.min(folders.size(), other.folders.size())
                && folders.get(shared).equals(other.folders.get(shared))) {
            shared++;
        }
        return shared;
    }
}

package dev.krait.judge.intake;

import dev.krait.judge.files.Folders;
import dev.krait.judge.grade.Contestant;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What one contestant handed in at once, before it is opened.
 *
 * @param place what stands for all of it
 */
record HandIn(Contestant contestant, Path place, List<Part> parts, boolean late) {
    /**
     * A file, folder or archive.
     *
     * @param name as its author gave it; empty for the folder or archive that holds the whole hand-in
     * @param fault why it cannot be used
     */
    record Part(String name, Path path, Optional<String> fault) {
        Part(String name, Path path) {
            this(name, path, Optional.empty());
        }
    }

    static HandIn ofFolder(String name, Path place) {
        return ofFolder(Contestant.named(name), place);
    }

    static HandIn ofFolder(Contestant contestant, Path place) {
        return new HandIn(contestant, place, List.of(new Part("", place)), false);
    }

    static HandIn ofFile(String name, Path file) {
        return new HandIn(Contestant.named(name), file, List.of(new Part(Folders.name(file), file)), false);
    }
}

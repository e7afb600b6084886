package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What one contestant submitted at once, before it is opened.
 *
 * @param place the path by which reports name it
 */
record Upload(Contestant contestant, Path place, List<Part> parts, boolean late) {
    /**
     * A file, folder or archive.
     *
     * @param name as its author gave it; empty for the folder or archive that holds the whole upload
     * @param fault why it cannot be used
     */
    record Part(String name, Path path, Optional<String> fault) {
        Part(String name, Path path) {
            this(name, path, Optional.empty());
        }
    }

    static Upload ofFolder(String name, Path place) {
        return ofFolder(Contestant.named(name), place);
    }

    static Upload ofFolder(Contestant contestant, Path place) {
        return new Upload(contestant, place, List.of(new Part("", place)), false);
    }

    static Upload ofFile(String name, Path file) {
        return new Upload(Contestant.named(name), file, List.of(new Part(Folders.name(file), file)), false);
    }
}

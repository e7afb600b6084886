package dev.krait.judge.stress;

import dev.krait.judge.files.Folders;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A failure as it was found, and as it is shown.
 *
 * @param validated whether a validator vouches for the inputs
 */
public record Finding(Failure original, Optional<Shrinking.Outcome> shrinking, boolean validated) {
    public Failure smallest() {
        return shrinking.map(Shrinking.Outcome::smallest).orElse(original);
    }

    /** Writes failing.in, failing.ans and failing.out. */
    public void writeTo(Path folder) {
        Folders.write(folder.resolve("failing.in"), smallest().input());
        Folders.write(
                folder.resolve("failing.ans"),
                smallest().result().test().answer().bytes());
        Folders.write(folder.resolve("failing.out"), smallest().output());
    }
}

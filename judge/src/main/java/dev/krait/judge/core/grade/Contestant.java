package dev.krait.judge.core.grade;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Who handed something in. Two people of one name differ by their ids.
 *
 * @param id the one that a course system knows them by
 */
public record Contestant(String name, Optional<String> id) {
    public static Contestant named(String name) {
        return new Contestant(name, Optional.empty());
    }

    // A record's own equals and hashCode are linked on first use, which would add 10 ms to every start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contestant that && name.equals(that.name) && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** The name, with the id if that adds to it. */
    public String label() {
        return name
                + id.filter(known -> !known.equals(name))
                        .map(known -> " (" + known + ")")
                        .orElse("");
    }
}

package dev.krait.judge.core.grade;

import java.util.Optional;

/**
 * Who handed something in. Two people of one name differ by their ids.
 *
 * @param id the one that a course system knows them by
 */
public record Contestant(String name, Optional<String> id) {
    public static Contestant named(String name) {
        return new Contestant(name, Optional.empty());
    }

    /** The name, with the id if that adds to it. */
    public String label() {
        return name
                + id.filter(known -> !known.equals(name))
                        .map(known -> " (" + known + ")")
                        .orElse("");
    }
}

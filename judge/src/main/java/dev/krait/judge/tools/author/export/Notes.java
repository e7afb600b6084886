package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.format.Diagnostics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What an export reports to the user. */
public final class Notes {
    private static final int MOST_NAMED = 5;

    private final Set<String> changes = new LinkedHashSet<>();
    private final Set<String> caveats = new LinkedHashSet<>();

    /** How the package differs from the problem as it was given. */
    public List<String> changes() {
        return List.copyOf(changes);
    }

    /** What other judges will not support, or will miss. */
    public List<String> caveats() {
        return List.copyOf(caveats);
    }

    void dropThose(Pattern mentioning) {
        changes.removeIf(mentioning.asPredicate());
        caveats.removeIf(mentioning.asPredicate());
    }

    void change(String message) {
        changes.add(message);
    }

    void caveat(String message) {
        caveats.add(message);
    }

    static String some(List<String> names) {
        return Diagnostics.some(names, MOST_NAMED);
    }
}

package dev.krait.judge.stress.shrink;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The text that has held so far, and the test that a candidate must pass to take its place. */
final class Trials {
    private final Predicate<String> holds;
    private Size size;
    private @Nullable Document document;
    private @Nullable Structure structure;

    Trials(String start, Predicate<String> holds) {
        this.holds = holds;
        this.size = Size.of(start);
    }

    Size size() {
        return size;
    }

    Document document() {
        if (document == null) {
            document = new Document(size.text());
        }
        return document;
    }

    Structure structure() {
        if (structure == null) {
            structure = new Structure(document());
        }
        return structure;
    }

    /** Takes the change if it gives a smaller text on which the test holds. */
    boolean attempt(Change change) {
        Size candidate = Size.of(change.apply());
        return candidate.isBelow(size) && take(candidate);
    }

    /** Also takes a step sideways, to a text with as many atoms, from which the way down may be open. */
    boolean wander(Change change) {
        Size candidate = Size.of(change.apply());
        return candidate.atoms() <= size.atoms() && !candidate.equals(size) && take(candidate);
    }

    private boolean take(Size candidate) {
        if (!holds.test(candidate.text())) {
            return false;
        }
        size = candidate;
        document = null;
        structure = null;
        return true;
    }
}

package dev.krait.judge.tools.stress.shrink;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The smallest failing text so far, and the check that a candidate must pass to replace it. */
final class ShrinkState {
    private final Predicate<String> stillFails;
    private Size size;
    private @Nullable Document document;
    private @Nullable Structure structure;

    ShrinkState(String start, Predicate<String> stillFails) {
        this.stillFails = stillFails;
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

    /** Takes the change if it gives a smaller text that still fails. */
    boolean attempt(Change change) {
        return attempt(change.apply());
    }

    boolean attempt(String text) {
        Size candidate = Size.of(text);
        return candidate.isBelow(size) && take(candidate);
    }

    /** Also takes a text with the same number of symbols, which may be easier to shrink. */
    boolean attemptSameSize(Change change) {
        Size candidate = Size.of(change.apply());
        return candidate.symbols() <= size.symbols() && !candidate.equals(size) && take(candidate);
    }

    private boolean take(Size candidate) {
        if (!stillFails.test(candidate.text())) {
            return false;
        }
        size = candidate;
        document = null;
        structure = null;
        return true;
    }
}

package dev.krait.judge.core.compare;

import dev.krait.judge.core.problem.Comparison;
import java.util.Optional;

/**
 * Where a comparison in order first goes wrong. The cursors stand at the tokens there.
 *
 * @param inSpace it is the whitespace before the tokens that differs
 * @param offset of the first wrong byte, in the token or the whitespace
 */
record TokenMismatch(Cursor expected, Cursor got, boolean inSpace, int offset, Comparison settings)
        implements Mismatch {
    @Override
    public String describe() {
        return inSpace
                ? "line " + got.lineOfSpace(offset) + ": expected the whitespace " + expected.quoteSpace(offset)
                        + ", got " + got.quoteSpace(offset)
                : "line " + (got.hasToken() ? got : expected).lineOfToken() + ": expected "
                        + expected.quoteToken(offset) + ", got " + got.quoteToken(offset);
    }

    @Override
    public Difference difference() {
        return Difference.at(marked(expected), marked(got), inSpace ? 0 : offset);
    }

    private Span marked(Cursor cursor) {
        return inSpace
                ? new Span(cursor.bytes(), cursor.spaceStart() + offset, cursor.start())
                : new Span(cursor.bytes(), cursor.start(), cursor.end());
    }

    @Override
    public Optional<NearMiss> nearMiss() {
        return NearMiss.at(this);
    }
}

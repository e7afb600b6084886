package dev.krait.judge.core.compare;

import java.util.Optional;

/** A line or JSON value that is wrong, with the one that belongs in its place. Either span may be empty. */
record ValueMismatch(@Override String describe, Span expected, Span got) implements Mismatch {
    @Override
    public Difference difference() {
        return Difference.at(expected, got, expected.sameBytes(got));
    }

    @Override
    public Optional<NearMiss> nearMiss() {
        return NearMiss.ifEmpty(got.text());
    }
}

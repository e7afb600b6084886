package dev.krait.judge.core.compare;

import java.util.Optional;

/** Where an output fails the default comparison. */
public sealed interface Mismatch permits TokenMismatch, ValueMismatch {
    /** One line, which may quote the answer. */
    String describe();

    Difference difference();

    /** Empty unless one small change would make the output pass. */
    Optional<NearMiss> nearMiss();
}

package dev.krait.judge.tools.stress;

import dev.krait.judge.core.grade.Submission;
import java.util.Optional;

/**
 * A failure as it was found, and as it is shown.
 *
 * @param validated whether a validator has checked the inputs
 */
public record Finding(
        Submission submission, Failure original, Optional<Shrinking.Summary> shrinking, boolean validated) {
    public Failure smallest() {
        return shrinking.map(Shrinking.Summary::smallest).orElse(original);
    }
}

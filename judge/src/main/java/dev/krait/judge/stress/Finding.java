package dev.krait.judge.stress;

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
}

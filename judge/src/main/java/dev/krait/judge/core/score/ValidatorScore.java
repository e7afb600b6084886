package dev.krait.judge.core.score;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.validate.CheckResult;
import java.util.stream.DoubleStream;

/** The checks on a validator's score that every format makes. */
final class ValidatorScore {
    private ValidatorScore() {}

    static void check(CheckResult checked, boolean mayBeNegative) {
        if (!DoubleStream.concat(checked.score().stream(), checked.multiplier().stream())
                .allMatch(value -> Double.isFinite(value) && (value >= 0 || mayBeNegative))) {
            throw fault("score.txt or score_multiplier.txt must hold one number"
                    + (mayBeNegative ? "" : " that is not negative"));
        }
        if (checked.score().isPresent() && checked.multiplier().isPresent()) {
            throw fault("score.txt and score_multiplier.txt must not both be written");
        }
    }

    static JudgeException fault(String complaint) {
        return new JudgeException("the output validator's " + complaint);
    }
}

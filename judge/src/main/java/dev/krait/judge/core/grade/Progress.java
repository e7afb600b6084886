package dev.krait.judge.core.grade;

import dev.krait.judge.core.evaluate.TestResult;
import java.util.function.Supplier;

/** Hears of work as it is done, from any thread. */
public interface Progress {

    /** The status is worded only if it is going to be shown. */
    void update(Supplier<String> status);

    /** A test has ended. With one job, they come in order. */
    default void tested(TestResult test) {}
}

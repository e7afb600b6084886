package dev.krait.api;

import java.util.List;
import java.util.Optional;

/** What a stress test found. */
public interface StressResult {
    /** With {@link StressOptions#withSeed}, it gives the same cases again. */
    long seed();

    /** How many distinct cases were run. */
    long cases();

    /** The smallest failure that was found. Empty if every case passed. */
    Optional<Failure> failure();

    /** Reasons to doubt the outcome, such as test data that was not used. The command prints these. */
    List<String> warnings();

    /** A case that the solution fails. If it does not build, the verdict is CE and the data is empty. */
    interface Failure {
        /** The verdict on this case. */
        Verdict verdict();

        /** The input. */
        String input();

        /** The reference solver's output. */
        String answer();

        /** The solution's output. */
        String output();

        /** What went wrong, or the compiler's errors. */
        String message();
    }
}

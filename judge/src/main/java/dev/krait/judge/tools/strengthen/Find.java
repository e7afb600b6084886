package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.evaluate.TestResult;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * A test that is worth adding.
 *
 * @param caught the suspects that fail it in a fresh run
 * @param reached the extremes that it has, and the problem's tests lack
 */
record Find(Candidate candidate, Map<Suspect, TestResult> caught, Set<String> reached) {
    /** The suspects and the extremes together. */
    Set<Object> covered() {
        Set<Object> all = new HashSet<>(caught.keySet());
        all.addAll(reached);
        return all;
    }
}

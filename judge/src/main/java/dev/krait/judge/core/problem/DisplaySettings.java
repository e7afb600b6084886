package dev.krait.judge.core.problem;

import java.util.List;

/**
 * How a test is shown to people.
 *
 * @param fullFeedback a contestant who fails the test may see it, as they may a sample
 * @param hint for such a contestant; empty when there is none
 */
public record DisplaySettings(boolean fullFeedback, String hint, List<String> visualizerArguments) {
    public static final DisplaySettings SECRET = new DisplaySettings(false, "", List.of());
    public static final DisplaySettings SHARED = new DisplaySettings(true, "", List.of());
}

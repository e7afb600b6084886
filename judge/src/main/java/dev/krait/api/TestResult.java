package dev.krait.api;

import java.time.Duration;

/** What became of one test. */
public interface TestResult {
    /** The test's name, such as {@code secret/01}. */
    String name();

    /** The verdict on this test alone. */
    Verdict verdict();

    /** The CPU time of all threads and processes. */
    Duration cpuTime();

    /** The real time that the run took. */
    Duration wallTime();

    /** The most memory that was resident at once. */
    long memoryBytes();

    /** What went wrong, or what the validator said. It may quote the answer. */
    String message();

    /** An excerpt of standard error, kept only for a failing test. */
    String stderr();
}

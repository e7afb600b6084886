package dev.krait.judge.core.problem;

import java.nio.file.Path;

/** A program that checks a submission's output. */
public record Validator(Path path, Convention convention) {
    /** How it is called, and how it answers. */
    public enum Convention {
        /** The package format's: it exits with 42 or 43, and may write feedback files. */
        FORMAT,
        /** That of testlib's checkers and interactors. */
        TESTLIB
    }
}

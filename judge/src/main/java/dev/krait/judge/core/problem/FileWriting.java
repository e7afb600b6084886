package dev.krait.judge.core.problem;

/** Whether a submission may write files in its working folder. */
public enum FileWriting {
    ALLOWED,
    /** Allowed, and the files count toward the output limit. */
    AS_OUTPUT,
    REFUSED
}

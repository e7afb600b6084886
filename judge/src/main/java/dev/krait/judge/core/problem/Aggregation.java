package dev.krait.judge.core.problem;

/** How the scores of the parts make the score of the whole. */
public enum Aggregation {
    PASS_FAIL,
    SUM,
    MIN
}

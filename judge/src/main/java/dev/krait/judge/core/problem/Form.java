package dev.krait.judge.core.problem;

import java.util.Locale;

/** Whether a submission runs by itself or is called by one of the problem's drivers. */
public enum Form {
    PROGRAM,
    CLASS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

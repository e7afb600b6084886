package dev.krait.judge.core.problem;

/** The outcome of a test or a submission. */
public enum Verdict {
    AC("accepted"),
    WA("wrong answer"),
    TLE("time limit exceeded"),
    MLE("memory limit exceeded"),
    OLE("output limit exceeded"),
    RTE("run-time error"),
    CE("compile error"),
    JE("judge error");

    private final String words;

    Verdict(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    /** The verdict as a package's expectations name it: they have no MLE or OLE. */
    public Verdict coarse() {
        return this == MLE || this == OLE ? RTE : this;
    }
}

package dev.krait.judge.problem;

/** What became of a test or a submission. */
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

    /** As a package's expectations see it: they know neither MLE nor OLE. */
    public Verdict coarse() {
        return this == MLE || this == OLE ? RTE : this;
    }
}

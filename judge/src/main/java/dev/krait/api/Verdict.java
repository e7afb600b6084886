package dev.krait.api;

/** What became of a test or a solution. */
public enum Verdict {
    /** Accepted. */
    AC,
    /** Wrong answer. */
    WA,
    /** Time limit exceeded. */
    TLE,
    /** Memory limit exceeded. */
    MLE,
    /** Output limit exceeded. */
    OLE,
    /** Run-time error: an exit status other than 0, or a signal. */
    RTE,
    /** Compile error. */
    CE,
    /** Judge error: the fault is the judge's, the host's or the problem's, and never the solution's. */
    JE
}

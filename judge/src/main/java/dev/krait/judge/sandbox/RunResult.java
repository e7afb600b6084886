package dev.krait.judge.sandbox;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;

/** The facts of a finished run. Nothing is collected from a run that passed a limit. */
public record RunResult(Termination termination, Usage usage, byte[] output, byte[] errors, FileSet collected) {
    /** How it ended, followed by what it wrote to standard error. */
    public String describe() {
        String log = Excerpts.log(errors);
        return termination.describe() + (log.isEmpty() ? "" : ":\n" + log);
    }
}

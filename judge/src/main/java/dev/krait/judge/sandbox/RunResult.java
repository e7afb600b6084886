package dev.krait.judge.sandbox;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;

/** The facts of a finished run. Nothing is collected from a run that passed a limit. */
public record RunResult(Termination termination, Usage usage, byte[] output, byte[] errors, FileSet collected) {
    /** The same run, ended by a limit that the launcher could not see. */
    public RunResult exceeding(Termination.Resource resource, Limits limits) {
        return new RunResult(new Termination.Exceeded(resource, limits), usage, output, errors, FileSet.EMPTY);
    }

    /** How it ended, followed by what it wrote to standard error. */
    public String describe() {
        String log = Excerpts.log(errors);
        return termination.describe() + (log.isEmpty() ? "" : ":\n" + log);
    }
}

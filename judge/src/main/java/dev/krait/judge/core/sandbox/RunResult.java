package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;

/** The facts of a finished run. Nothing is collected from a run that exceeded a limit. */
public record RunResult(Termination termination, Usage usage, Content stdout, Content stderr, FileSet collected) {
    public RunResult(Termination termination, Usage usage, byte[] output, byte[] errors, FileSet collected) {
        this(termination, usage, new Content.Held(output), new Content.Held(errors), collected);
    }

    /** Stands for a run that printed an output, where there is no program to run. */
    public static RunResult withoutRunning(byte[] output) {
        return new RunResult(new Termination.Exited(0), Usage.NOTHING, output, new byte[0], FileSet.EMPTY);
    }

    /** All of standard output, in the heap. A submission's may be too large for that. */
    public byte[] output() {
        return stdout.bytes();
    }

    /** All of standard error, in the heap. */
    public byte[] errors() {
        return stderr.bytes();
    }

    /** The same run, ended by a limit that the launcher could not see. */
    public RunResult exceeding(Termination.Resource resource, Limits limits) {
        return new RunResult(new Termination.Exceeded(resource, limits), usage, stdout, stderr, FileSet.EMPTY);
    }

    /** How it ended, followed by what it wrote to standard error. */
    public String describe() {
        String log = Excerpts.log(stderr);
        return termination.describe() + (log.isEmpty() ? "" : ":\n" + log);
    }
}

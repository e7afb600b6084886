package dev.krait.judge.core.program;

import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.language.Outline;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;

/** A generator, validator or reference solver. These are called thousands of times and never timed, so they run in warm processes. */
public final class JuryProgram {
    private final String name;
    private final Program program;
    private final Program warm;

    JuryProgram(String name, Program program) {
        this.name = name;
        this.program = program;
        this.warm = program.keptWarm();
    }

    /** Its path, as the user knows it. */
    public String name() {
        return name;
    }

    /** Whether it was built with testlib.h, whose validators exit with 0. */
    public boolean usesTestlib() {
        return program.sources().names().stream().map(Outline::fileName).anyMatch("testlib.h"::equals);
    }

    /** For runs that are a fresh process every time. */
    public Program fresh() {
        return program;
    }

    /** As {@link #fresh}, with a submission's files in its working folder. */
    public Program among(FileSet submitted) {
        return submitted.entries().isEmpty() ? program : program.among(submitted);
    }

    /** As {@link #among}, for a program that is of no use without the files. */
    public Program reading(FileSet submitted) {
        return program.reading(submitted);
    }

    /** How a run ended, with its standard error. */
    public String describe(RunResult result) {
        String errors = program.errorsOf(result);
        return result.termination().describe() + (errors.isEmpty() ? "" : ":\n" + errors);
    }

    public RunResult run(RunRequest request, Limits limits) {
        return warm.run(request, limits);
    }
}

package dev.krait.judge.core.program;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import java.util.List;

/** A submission, built with one part of a problem's unit tests. */
public final class TestRunner {
    private final UnitSuite.Part part;
    private final Program program;
    private final List<String> command;
    private final List<String> arguments;
    private final FileSet files;

    /** The files are added to the program's own. */
    TestRunner(UnitSuite.Part part, Program program, List<String> command, List<String> arguments, FileSet files) {
        this.part = part;
        this.program = program;
        this.command = command;
        this.arguments = arguments;
        this.files = files;
    }

    public UnitSuite.Part part() {
        return part;
    }

    /** Its result is for {@link Program#interpret}. */
    public InteractiveRun begin(Limits limits, Runnable signal) {
        return program.begin(command, new RunRequest(arguments, Content.empty(), files, List.of()), limits, signal);
    }

    public Program program() {
        return program;
    }

    String stamp() {
        return program.stamp()
                + part.selectors()
                + new Digest().add(part.data()).hex();
    }
}

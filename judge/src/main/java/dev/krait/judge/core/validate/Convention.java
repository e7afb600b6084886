package dev.krait.judge.core.validate;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.sandbox.RunResult;
import java.util.Optional;

/** How a validator is called, and how it answers. */
interface Convention {
    String INPUT = ".krait/test.in";
    String ANSWER = ".krait/test.ans";

    static FileSet filesOf(TestCase test) {
        return FileSet.of(INPUT, test.input()).with(FileSet.of(ANSWER, test.answer()));
    }

    static Convention of(Validator validator, Scoring scoring) {
        return switch (validator.convention()) {
            case FORMAT -> new FormatConvention();
            case TESTLIB -> new TestlibConvention(scoring.partial());
        };
    }

    /**
     * Lays out a run on one test.
     *
     * @param output empty for an interactor
     * @param feedback what the pass before left
     */
    RunRequest call(TestCase test, Optional<Content> output, FileSet feedback);

    /** A validator that neither accepts nor rejects is a {@link JudgeException}. */
    CheckResult rule(JuryProgram validator, RunResult run);
}

package dev.krait.judge.core.problem;

/** How a submission is run on a test. Each type has an evaluator; this says what else follows from it. */
public enum ProblemType {
    /** It reads the input, and prints an output that is then checked. */
    BATCH(true, true),
    /** The problem's unit tests call it, and there are no inputs. */
    UNIT_TESTS(false, false),
    /** It talks to the problem's interactor. */
    INTERACTIVE(false, false),
    /** It is run several times, on inputs that the problem's validator writes. */
    MULTI_PASS(false, false),
    /** It is not a program, and holds the output for each test. */
    SUBMIT_ANSWER(true, true);

    private final boolean answersAreOutputs;
    private final boolean showsTestFiles;

    ProblemType(boolean answersAreOutputs, boolean showsTestFiles) {
        this.answersAreOutputs = answersAreOutputs;
        this.showsTestFiles = showsTestFiles;
    }

    /** Whether a solver prints a test's answer, and an output can be checked with no program running. */
    public boolean answersAreOutputs() {
        return answersAreOutputs;
    }

    /** Whether a sample's files may be shown. If not, they are the validator's, and hold what is to be found out. */
    public boolean showsTestFiles() {
        return showsTestFiles;
    }
}

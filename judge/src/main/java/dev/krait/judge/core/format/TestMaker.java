package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import java.nio.file.Path;
import java.util.List;

/** Supplies what a krait.yaml leaves to its solution: by running that, or from the files that a server has stored. */
@FunctionalInterface
public interface TestMaker {
    /** Stands for an answer that is still to be made. It equals no other content. */
    Content UNANSWERED = Content.empty();

    /** Where a stored copy of a problem has the folder that {@link #make} returned. No hidden file is ever imported. */
    String STORED = ".generated";

    /**
     * Returns a folder with the missing answers, each under its {@link #answerFile}, and the generated tests as they
     * would lie in {@code data/}.
     *
     * @param problem has no tests yet
     * @param generates whether a full set of tests is wanted
     */
    Path make(Problem problem, List<GivenTest> given, boolean generates);

    static String answerFile(TestCase test) {
        return "answers/" + new Digest().add(test.name()).hex();
    }
}

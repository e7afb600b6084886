package dev.krait.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What became of one solution to one problem. */
public interface Result {
    /** That of the first failing test, unless the package's grader says otherwise. A judge error outranks it. */
    Verdict verdict();

    /** The points earned. A problem that is passed or failed as a whole gives 100 or 0. */
    double score();

    /** The most points there are; infinite if the score is unbounded. */
    double maxScore();

    /** The failing test and what went wrong on it, or the compiler's errors. Empty if nothing failed. */
    String message();

    /** The cause of the failure in one sentence, where it is clear. */
    Optional<String> explanation();

    /** The tests that count, in order. Those that could no longer change the result are left out. */
    List<TestResult> tests();

    /** The score of each group of tests that gives points, by name and in order. */
    Map<String, Double> groups();

    /** The contestant's name. After {@link Judge#check}, it is the solution's name without its extension. */
    String contestant();

    /** The contestant's id in the course system that the submission came from. */
    Optional<String> contestantId();

    /** The name of the problem's folder or archive. */
    String problem();

    /** The path of the solution, which may lead into an archive. */
    String source();

    /** The id of its language, such as {@code cpp} or {@code python3}, if that could be told. */
    Optional<String> language();

    /** Reasons to doubt the outcome, such as test data that was not used. The command prints these. */
    List<String> warnings();
}

package dev.krait.api;

import java.util.List;
import java.util.Map;

/** The results of many contestants. */
public interface Grades {
    /** By contestant, then by problem. A contestant who sent several programs for a problem may have several. */
    List<Result> results();

    /** Of those, the one that counts for each contestant and problem. */
    List<Result> best();

    /** The files that are part of no result, each with the reason. */
    Map<String, String> skipped();

    /** Reasons to doubt the outcome, such as test data that was not used. The command prints these. */
    List<String> warnings();
}

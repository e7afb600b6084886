package dev.krait.judge.server.contests;

import dev.krait.judge.server.problems.ProblemVersion;

/**
 * A problem in a contest, in its current version.
 *
 * @param readable false for one that an ended contest still lists, while another contest needs it kept secret
 */
public record ContestProblem(String label, int ordinal, ProblemVersion version, boolean readable) {
    public String id() {
        return version.problem();
    }
}

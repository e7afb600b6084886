package dev.krait.judge.contest;

/**
 * A problem in a contest, in its current edition.
 *
 * @param readable false for one that an ended contest still lists, while another contest needs it kept secret
 */
public record ContestProblem(String label, int ordinal, Edition edition, boolean readable) {
    public String id() {
        return edition.problem();
    }
}

package dev.krait.judge.grade;

import dev.krait.judge.problem.Problem;
import dev.krait.judge.program.Source;

/**
 * What a contestant handed in for a problem.
 *
 * @param late the course system says so; it changes no score
 */
public record Submission(Contestant contestant, Problem problem, Source source, boolean late) {
    public Submission(String contestant, Problem problem, Source source) {
        this(Contestant.named(contestant), problem, source, false);
    }
}

package dev.krait.judge.core.grade;

import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Source;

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

package dev.krait.judge.server.standings;

import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.contests.Allowances;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.Homework;
import java.time.Duration;
import java.util.Optional;

/**
 * How a team stands on one problem.
 *
 * @param judged the tries that count: none that got CE, and under ICPC rules none after the first AC
 * @param pending those that are not judged yet, got JE, or are hidden by the freeze
 * @param minute of the first AC; with points, of the try that gives the score
 * @param score after any penalty for lateness, and any adjustment
 * @param submission the id of the one that gives the score, or until there is one, of the latest; 0 for none
 * @param late that submission came after the team's due date
 */
public record Cell(
        int judged,
        int pending,
        boolean solved,
        long minute,
        double score,
        long submission,
        boolean late,
        Optional<Allowances.Adjustment> adjustment) {
    static final Cell UNTRIED = new Cell(0, 0, false, 0, 0, 0, false, Optional.empty());

    public int tries() {
        return judged + pending;
    }

    public boolean hasScore() {
        return judged > 0 || adjustment.isPresent();
    }

    /** In minutes, under ICPC rules. */
    public long penalty() {
        return solved ? minute + (judged - 1) * Contest.PENALTY.toMinutes() : 0;
    }

    Cell after(Try next, Contest contest, boolean frozen) {
        boolean icpc = contest.style() == Contest.Style.ICPC;
        Verdict verdict = frozen && contest.hides(next.time()) ? null : next.verdict();
        if (icpc && solved) {
            return this;
        }
        if (verdict == null || verdict == Verdict.JE || verdict == Verdict.CE) {
            int waiting = pending + (verdict == Verdict.CE ? 0 : 1);
            return new Cell(
                    judged, waiting, solved, minute, score, judged == 0 ? next.id() : submission, late, adjustment);
        }
        boolean accepted = verdict == Verdict.AC;
        boolean last = contest.homework()
                .filter(rules -> rules.counting() == Homework.Counting.LAST)
                .isPresent();
        double earned = next.score() - Math.abs(next.score()) * contest.latePenalty(next.account(), next.time()) / 100;
        // Being accepted breaks no tie: the minute is when the score was first reached.
        if (icpc ? !accepted : judged > 0 && !last && earned <= score) {
            return new Cell(
                    judged + 1,
                    pending,
                    solved || accepted,
                    minute,
                    score,
                    icpc ? next.id() : submission,
                    late,
                    adjustment);
        }
        return new Cell(
                judged + 1,
                pending,
                accepted || (solved && !last),
                Math.max(0, Duration.between(contest.start(), next.time()).toMinutes()),
                earned,
                next.id(),
                !next.time().isBefore(contest.dueFor(next.account())),
                adjustment);
    }

    /** An adjustment takes no score below 0. */
    Cell adjusted(Allowances.Adjustment by) {
        return new Cell(
                judged, pending, solved, minute, Math.max(0, score + by.points()), submission, late, Optional.of(by));
    }
}

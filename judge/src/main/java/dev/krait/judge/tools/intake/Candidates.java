package dev.krait.judge.tools.intake;

import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The programs that one upload holds for a problem, the likeliest first. Only the best of them counts.
 *
 * @param meant how many of them, from the first, are taken to be for this problem. The rest may be for another, and
 *     could pass a test by chance, so they count only if they are accepted.
 */
record Candidates(Upload upload, Problem problem, List<Source> programs, int meant) {
    Candidates(Upload upload, Problem problem, Source only) {
        this(upload, problem, List.of(only), 1);
    }

    Submission likeliest() {
        return submission(0);
    }

    private Submission submission(int rank) {
        return new Submission(upload.contestant(), problem, programs.get(rank), upload.late());
    }

    /** Judges in rounds, and gives each upload's best result. An upload is done once no other program could do better. */
    static List<Result> best(List<Candidates> all, Function<List<Submission>, List<Result>> grader) {
        List<Result> best = new ArrayList<>(
                grader.apply(all.stream().map(Candidates::likeliest).toList()));
        for (int round = 1; ; round++) {
            int rank = round;
            List<Integer> open = IntStream.range(0, all.size())
                    .filter(i -> rank < all.get(i).programs.size() && !isPerfect(best.get(i)))
                    .boxed()
                    .toList();
            if (open.isEmpty()) {
                return best;
            }
            List<Result> results = grader.apply(
                    open.stream().map(i -> all.get(i).submission(rank)).toList());
            for (int i = 0; i < open.size(); i++) {
                int upload = open.get(i);
                if (rank < all.get(upload).meant || results.get(i).verdict() == Verdict.AC) {
                    best.set(upload, better(best.get(upload), results.get(i)));
                }
            }
        }
    }

    private static boolean isPerfect(Result result) {
        return result.verdict() == Verdict.AC
                && !result.problem().scoring().minimises()
                && result.score() >= result.problem().scoring().maxScore();
    }

    /** A program that met a judge error might have been the best, so only a perfect result replaces that error. */
    private static Result better(Result likelier, Result other) {
        if (likelier.verdict() == Verdict.JE) {
            return isPerfect(other) ? other : likelier;
        }
        return other.verdict() == Verdict.JE || Result.WORST_FIRST.compare(other, likelier) > 0 ? other : likelier;
    }
}

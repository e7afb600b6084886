package dev.krait.judge.report.page;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.grade.Contestant;
import dev.krait.judge.grade.Result;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.report.GradeText;

/** Formats values for the pages. */
public final class Words {
    private static final int BAR_STEPS = 20;

    private Words() {}

    public static String title(Problem problem) {
        return Excerpts.line(problem.titles().stream().findFirst().orElse(problem.name()));
    }

    public static String name(Contestant contestant) {
        return Excerpts.line(contestant.name());
    }

    public static String id(Contestant contestant) {
        return Excerpts.line(
                contestant.id().filter(id -> !id.equals(contestant.name())).orElse(""));
    }

    /** Why a result is not accepted, in a few words. */
    public static String gist(Result result) {
        return result.verdict() == Verdict.AC ? "" : start(GradeText.cause(result), 200);
    }

    public static String points(double score) {
        return GradeText.points(score);
    }

    public static String score(double score, double max) {
        return GradeText.points(score) + (Double.isFinite(max) ? " / " + GradeText.points(max) : "");
    }

    /** The style sheet's class for a bar of that length. The pages' policy allows no style attribute. */
    public static String bar(double part, double whole) {
        return "bar b" + (int) Math.max(0, Math.min(BAR_STEPS, Math.ceil(BAR_STEPS * part / whole)));
    }

    public static String start(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + "…";
    }
}

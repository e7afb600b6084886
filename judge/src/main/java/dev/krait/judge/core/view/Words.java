package dev.krait.judge.core.view;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Contestant;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Source;
import java.util.Optional;
import java.util.stream.Collectors;

/** Formats values for the pages. */
public final class Words {
    private static final int BAR_STEPS = 20;
    private static final int MAX_PROGRAMS_NAMED = 7;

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

    /** Which of several programs a result is for. Empty if there was only one. */
    public static Optional<String> chosenProgram(Source source) {
        return source.entry()
                .filter(name -> !source.rivals().isEmpty())
                .map(name -> "the result of " + Excerpts.line(name) + " " + otherPrograms(source));
    }

    public static String otherPrograms(Source source) {
        String named = source.rivals().stream().limit(MAX_PROGRAMS_NAMED).collect(Collectors.joining(", "));
        return Excerpts.line("(not " + named + (source.rivals().size() > MAX_PROGRAMS_NAMED ? ", ...)" : ")"));
    }

    public static String points(double score) {
        return Quantities.number(score, 2);
    }

    public static String score(double score, double max) {
        return points(score) + (Double.isFinite(max) ? " / " + points(max) : "");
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

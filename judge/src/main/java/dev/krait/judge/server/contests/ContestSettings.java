package dev.krait.judge.server.contests;

import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Times;
import dev.krait.judge.server.accounts.Directory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that an admin sets for a contest.
 *
 * @param problems their ids, by their ordinals, which count from 0 and give the labels
 * @param groups the ids of those that it is open to; none for all
 * @param assistants the ids of their accounts
 * @param timeFactors by language id; each replaces a problem's own
 * @param hidden only its staff can see it
 */
public record ContestSettings(
        Contest contest,
        SortedMap<Integer, String> problems,
        Set<Long> groups,
        Set<Long> assistants,
        Map<String, Double> timeFactors,
        boolean hidden) {
    private static final int LETTERS = 26;

    /** One that is open to all, with its problems in this order. */
    public static ContestSettings of(Contest contest, List<String> problems) {
        return new ContestSettings(contest, numbered(problems), Set.of(), Set.of(), Map.of(), false);
    }

    public static SortedMap<Integer, String> numbered(List<String> problems) {
        SortedMap<Integer, String> numbered = new TreeMap<>();
        problems.stream().distinct().forEachOrdered(problem -> numbered.put(numbered.size(), problem));
        return numbered;
    }

    ContestSettings with(Contest other) {
        return new ContestSettings(other, problems, groups, assistants, timeFactors, hidden);
    }

    /** The problem with the contest's time factors. */
    public Problem applyTo(Problem problem) {
        return problem.withLimits(problem.limits().withTimeFactors(timeFactors));
    }

    /** A to Z, and then AA. */
    static String letters(int ordinal) {
        return (ordinal < LETTERS ? "" : letters(ordinal / LETTERS - 1)) + (char) ('A' + ordinal % LETTERS);
    }

    /** The ordinals, by the problems' ids. */
    public Map<String, Integer> ordinals() {
        return problems.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));
    }

    /** Each setting in words, by its name. Two settings are the same if these are. */
    public Map<String, String> describe(Directory directory) {
        Map<String, String> words = new LinkedHashMap<>();
        words.put("Name", contest.name());
        words.put(
                "Kind",
                contest.homework().isPresent()
                        ? "homework"
                        : contest.style() == Contest.Style.ICPC ? "ICPC" : "points");
        words.put("Start", Times.moment(contest.start()));
        words.put("End", Times.moment(contest.end()));
        words.put("Freeze", contest.freeze().isZero() ? "none" : Times.minutes(contest.freeze()) + " minutes");
        contest.homework().ifPresent(homework -> {
            words.put("Late work", homework.describeLateness());
            words.put("Submission that counts", homework.counting().name().toLowerCase(Locale.ROOT));
            words.put("Tries", homework.maxTries() == 0 ? "any number" : Integer.toString(homework.maxTries()));
            words.put("Scoreboard", homework.publicBoard() ? "public" : "private");
        });
        words.put(
                "Problems",
                listed(
                        problems.entrySet().stream()
                                .map(problem -> (contest.isPractice() ? "" : letters(problem.getKey()) + " ")
                                        + problem.getValue()),
                        "none"));
        words.put(
                "Open to",
                listed(groups.stream().map(id -> directory.group(id).name()).sorted(), "everyone"));
        words.put(
                "Assistants",
                listed(
                        assistants.stream()
                                .map(id -> directory.account(id).username())
                                .sorted(),
                        "none"));
        words.put(
                "Time factors",
                listed(
                        timeFactors.entrySet().stream()
                                .map(factor -> factor.getKey() + " × " + Words.points(factor.getValue()))
                                .sorted(),
                        "none"));
        words.put("Hidden", hidden ? "yes" : "no");
        return words;
    }

    private static String listed(Stream<String> items, String otherwise) {
        String text = items.collect(Collectors.joining(", "));
        return text.isEmpty() ? otherwise : text;
    }

    /** A line for each setting that differs in the other. */
    public List<String> changesTo(ContestSettings other, Directory directory) {
        Map<String, String> before = describe(directory);
        return other.describe(directory).entrySet().stream()
                .filter(setting -> !setting.getValue().equals(before.get(setting.getKey())))
                .map(setting -> setting.getKey() + ": " + before.getOrDefault(setting.getKey(), "none") + " → "
                        + setting.getValue())
                .toList();
    }
}

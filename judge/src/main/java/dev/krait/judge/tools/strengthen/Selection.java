package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.problem.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Picks a few finds that cover all that was found, and makes them as small as they can be. */
record Selection(Examiner examiner, Reducer reducer, Extremes extremes) {
    /** A find, and what it is picked for. */
    record Pick(Find find, Set<Object> duty) {}

    /**
     * Tests for the suspects, and then others for the extremes. Mixing the two would save a test or so, but a test that
     * has nothing but what catches a program shows the mistake best.
     */
    static List<Pick> pick(List<Find> finds) {
        List<Pick> picks = new ArrayList<>(cover(finds, find -> find.caught().keySet()));
        picks.addAll(cover(finds, Find::reached));
        return picks;
    }

    /** The shrunk picks, less any that is needless, and with further finds if those cover more. */
    static List<Find> finish(List<Find> shrunk, List<Find> all) {
        Set<Object> done =
                shrunk.stream().flatMap(find -> find.covered().stream()).collect(Collectors.toSet());
        List<Find> chosen = new ArrayList<>(shrunk);
        cover(all, find -> without(find.covered(), done)).forEach(pick -> chosen.add(pick.find()));
        return cover(chosen, Find::covered).stream().map(Pick::find).toList();
    }

    /** Again and again the find that covers most of what is left, or the smallest of those. */
    private static List<Pick> cover(List<Find> finds, Function<Find, Set<?>> goals) {
        Set<Object> left =
                finds.stream().flatMap(find -> goals.apply(find).stream()).collect(Collectors.toSet());
        List<Find> smallestFirst = finds.stream()
                .distinct()
                .sorted(Comparator.comparing(find -> find.candidate().size()))
                .toList();
        List<Find> chosen = new ArrayList<>();
        while (!left.isEmpty()) {
            Find best = Collections.max(
                    smallestFirst,
                    Comparator.comparingLong(find ->
                            goals.apply(find).stream().filter(left::contains).count()));
            left.removeAll(goals.apply(best));
            chosen.add(best);
        }
        // Later choices may have made an earlier one needless.
        for (Find find : List.copyOf(chosen)) {
            Set<Object> byOthers = chosen.stream()
                    .filter(other -> !other.equals(find))
                    .flatMap(other -> goals.apply(other).stream())
                    .collect(Collectors.toSet());
            if (byOthers.containsAll(goals.apply(find))) {
                chosen.remove(find);
            }
        }
        // Each goal goes to the smallest test that meets it, so that a large test has few to keep as it shrinks.
        Set<Object> assigned = new HashSet<>();
        List<Pick> picks = new ArrayList<>();
        for (Find find : smallestFirst.stream().filter(chosen::contains).toList()) {
            picks.add(new Pick(find, without(goals.apply(find), assigned)));
            assigned.addAll(goals.apply(find));
        }
        return picks;
    }

    private static Set<Object> without(Set<?> all, Set<?> others) {
        return all.stream().filter(item -> !others.contains(item)).collect(Collectors.toSet());
    }

    /** The same duty with a smaller input, if one is found and confirmed. */
    Find shrink(Pick pick, Duration time) {
        Find find = pick.find();
        List<Suspect> suspects =
                find.caught().keySet().stream().filter(pick.duty()::contains).toList();
        Set<String> reached =
                find.reached().stream().filter(pick.duty()::contains).collect(Collectors.toSet());
        boolean slow = suspects.stream()
                .anyMatch(suspect ->
                        Objects.requireNonNull(find.caught().get(suspect)).verdict() == Verdict.TLE
                                && (suspect.isContestant() || !find.candidate().isSmall()));
        if (slow || (!reached.isEmpty() && !find.candidate().isSmall())) {
            return find;
        }
        Candidate smallest = reducer.shrink(
                        find.candidate(),
                        suspects,
                        candidate -> reached.isEmpty()
                                || extremes.reachedBy(candidate.test()).containsAll(reached),
                        time)
                .get(0);
        if (smallest.equals(find.candidate())) {
            return find;
        }
        synchronized (examiner) {
            return examiner.examine(smallest, find.caught()::containsKey)
                    .filter(smaller -> smaller.covered().containsAll(pick.duty()))
                    .orElse(find);
        }
    }
}

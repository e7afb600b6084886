package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.stress.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Picks spare tests. A mutant that got past the problem's tests stands for many mistakes that would too, and its
 * smallest input tends to catch no other. So some of the generators' inputs are added as they are, unshrunk.
 */
record Spares(Candidates candidates, Examiner examiner, int jobs) {
    private static final int MOST_TESTS = 24;
    private static final int DRAWS_FOR_A_TEST = 8;
    private static final int MOST_TIMEOUTS = 2;
    /** With less, a busy host would find none. */
    private static final Duration LEAST_TIME = Duration.ofSeconds(4);

    /** An input from the generator command with that index, and the mutants that seem to fail it. */
    private record Draw(int command, Candidate candidate, Set<Suspect> failing) {}

    /** Finds up to one for each mutant that the kept tests reject, while the tests are few. */
    void find(List<Find> kept, Duration time, Consumer<Find> found) {
        Map<Suspect, Integer> rejections = new HashMap<>();
        kept.stream()
                .flatMap(find -> find.caught().keySet().stream())
                .filter(Suspect::isMutant)
                .forEach(mutant -> rejections.merge(mutant, 1, Integer::sum));
        int room = Math.min(rejections.size(), MOST_TESTS - kept.size());
        if (room <= 0) {
            return;
        }
        Deadline deadline = new Deadline(Collections.max(List.of(time, LEAST_TIME)));
        List<Draw> draws = draw(room * DRAWS_FOR_A_TEST, deadline);
        screen(draws, List.copyOf(rejections.keySet()), deadline);
        draws.removeIf(draw -> draw.failing().isEmpty());

        // The commands take turns, as each was written for a case of its own. A mutant counts less with each rejection.
        Map<Integer, Integer> turns = new HashMap<>();
        Comparator<Draw> bestFirst = Comparator.<Draw>comparingInt(draw -> turns.getOrDefault(draw.command(), 0))
                .thenComparingDouble(draw -> -draw.failing().stream()
                        .mapToDouble(mutant -> Math.pow(0.5, rejections.getOrDefault(mutant, 0)))
                        .sum());
        for (; room > 0 && !draws.isEmpty() && !deadline.hasPassed(1); room--) {
            Draw best = Collections.min(draws, bestFirst);
            draws.remove(best);
            turns.merge(best.command(), 1, Integer::sum);
            best.failing().forEach(mutant -> rejections.merge(mutant, 1, Integer::sum));
            examiner.examine(best.candidate(), worthConfirming(best)::contains)
                    .filter(find -> !find.caught().isEmpty())
                    .ifPresent(found);
        }
    }

    /** A command is dropped once it has given an input that is too long to read. */
    private List<Draw> draw(int count, Deadline deadline) {
        List<Draw> draws = new ArrayList<>();
        List<Integer> commands = candidates.commandIndexes();
        for (int tried = 0; tried < count && !commands.isEmpty() && !deadline.hasPassed(0.3); ) {
            List<Integer> small = new ArrayList<>(commands);
            candidates.nextFrom(commands).forEach((command, candidate) -> {
                if (candidate.isSmall()) {
                    draws.add(new Draw(command, candidate, ConcurrentHashMap.newKeySet()));
                } else if (small.size() > 1) {
                    small.remove(command);
                }
            });
            tried += commands.size();
            commands = small;
        }
        return draws;
    }

    private void screen(List<Draw> draws, List<Suspect> mutants, Deadline deadline) {
        List<Suspect> cheapFirst =
                mutants.stream().sorted(Comparator.comparing(Suspect::start)).toList();
        Parallel.map(jobs, cheapFirst, mutant -> {
            int timeouts = 0;
            for (int i = 0; i < draws.size() && timeouts < MOST_TIMEOUTS && !deadline.hasPassed(0.65); i++) {
                Verdict verdict = mutant.screen(draws.get(i).candidate()).verdict();
                if (verdict == Verdict.TLE) {
                    timeouts++;
                } else if (verdict != Verdict.AC && verdict != Verdict.JE) {
                    draws.get(i).failing().add(mutant);
                }
            }
            mutant.runner.endWarmProcesses();
            return mutant;
        });
    }

    /** One mutant is reason enough for a test, so those that start slowly are not all run again. */
    private static Set<Suspect> worthConfirming(Draw draw) {
        Suspect quickest = Collections.min(draw.failing(), Comparator.comparing(Suspect::start));
        return draw.failing().stream()
                .filter(mutant -> mutant.isCheap() || mutant.equals(quickest))
                .collect(Collectors.toSet());
    }
}

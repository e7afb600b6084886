package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.stress.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries batches of inputs on the suspects, until all are caught or the time is up. */
final class Hunt {
    private static final int FIRST_BATCH = 24;
    private static final int LARGEST_BATCH = 400;

    /** So many batches in a row with no new input mean that there are no more. */
    private static final int EMPTY_BATCHES = 4;

    private static final int TIMEOUTS_IN_A_BATCH = 2;
    private static final int MOST_TIMEOUTS_PURSUED = 4;
    private static final int FAILURES_IN_A_BATCH = 40;
    private static final double SHARE_OF_LARGE_INPUTS = 0.3;

    private final Judge judge;
    private final List<Suspect> suspects;
    private final Candidates candidates;
    private final Extremes extremes;
    private final Examiner examiner;
    private final Reducer reducer;
    private final Deadline deadline;
    private final Duration shrinkTime;
    private final List<Find> finds = new ArrayList<>();

    /** For each suspect that has been caught, the length of the shortest input that did it. */
    private final Map<Suspect, Long> caught = new HashMap<>();

    /** How often each suspect's time-outs have been followed up. A program near the limit would have many, and none clear. */
    private final Map<Suspect, Integer> timeoutsPursued = new HashMap<>();

    /** What a hunt works with. */
    record Tools(Candidates candidates, Extremes extremes, Examiner examiner, Reducer reducer) {}

    Hunt(Judge judge, List<Suspect> suspects, Tools tools, Duration time) {
        this.judge = judge;
        this.suspects = suspects;
        this.candidates = tools.candidates();
        this.extremes = tools.extremes();
        this.examiner = tools.examiner();
        this.reducer = tools.reducer();
        this.deadline = new Deadline(time);
        this.shrinkTime = time.dividedBy(20);
    }

    /** What has been confirmed so far. It stays valid after an interruption. */
    List<Find> finds() {
        return finds;
    }

    void run() {
        List<Candidate> atBounds = extremes.gaps().stream()
                .flatMap(gap -> gap.group().model().generator().recipes(gap.bounds()).stream()
                        .map(recipe -> candidates.follow(gap.command(), recipe)))
                .flatMap(Optional::stream)
                .toList();
        Duration onLarge = Duration.ZERO;
        int size = FIRST_BATCH;
        for (int round = 0, empty = 0;
                round == 0 || (!deadline.hasPassed(1) && empty < EMPTY_BATCHES && hasWork(round));
                round++) {
            Duration began = deadline.elapsed();
            boolean large = round > 0
                    && candidates.hasLarge()
                    && (empty > 0 || onLarge.toNanos() < SHARE_OF_LARGE_INPUTS * began.toNanos());
            List<Candidate> batch = large ? candidates.nextLarge() : candidates.next(size);
            batch.forEach(extremes::observe);
            tryBatch(batch, round == 0);
            if (round == 0) {
                atBounds.forEach(this::examine);
            }
            onLarge = large ? onLarge.plus(deadline.elapsed().minus(began)) : onLarge;
            size = large ? size : Math.min(LARGEST_BATCH, size * 3 / 2);
            empty = batch.isEmpty() && !candidates.hasLarge() ? empty + 1 : 0;
        }
        extremes.records().forEach(this::examine);
    }

    /** With nobody left to catch, a few batches still show what the generators' inputs can be, and any dispute. */
    private boolean hasWork(int round) {
        return round < EMPTY_BATCHES || suspects.stream().anyMatch(suspect -> isWanted(suspect, 0));
    }

    /** An input that cannot be shrunk is worth having if it is much shorter than the last. */
    private boolean isWanted(Suspect suspect, long length) {
        Long shortest = caught.get(suspect);
        return !(suspect.role instanceof Suspect.Role.Jury)
                && (shortest == null
                        || (suspect.isContestant() && !candidates.areValidated() && length < shortest * 3 / 4));
    }

    private void tryBatch(List<Candidate> batch, boolean whole) {
        List<Map<Suspect, TestResult>> failures = Stream.generate(
                        () -> Collections.synchronizedMap(new LinkedHashMap<Suspect, TestResult>()))
                .limit(batch.size())
                .toList();
        Reach reach = new Reach();
        BooleanSupplier late = () -> !whole && deadline.hasPassed(1);
        screen(
                batch,
                failures,
                late,
                (suspect, i) -> suspect.role instanceof Suspect.Role.Jury
                        ? examiner.wantsDisputes()
                                && suspects.stream()
                                                .filter(other -> other.role instanceof Suspect.Role.Jury)
                                                .count()
                                        > 1
                        : isWanted(suspect, batch.get(i).test().input().size()) && reach.test(suspect, batch.get(i)));
        // Those that are known to be wrong still count towards a majority.
        Set<Integer> suspicious = IntStream.range(0, batch.size())
                .filter(i -> !failures.get(i).isEmpty())
                .boxed()
                .collect(Collectors.toSet());
        screen(
                batch,
                failures,
                late,
                (suspect, i) -> suspicious.contains(i)
                        && suspect.isContestant()
                        && !isWanted(suspect, batch.get(i).test().input().size()));
        List<Integer> shortestFirst = suspicious.stream()
                .sorted(Comparator.<Integer>comparingLong(i -> -failures.get(i).keySet().stream()
                                .filter(Suspect::isMutant)
                                .count())
                        .thenComparingLong(i -> batch.get(i).test().input().size())
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        boolean disputed = false;
        for (int i : shortestFirst) {
            if (examiner.dispute(failures.get(i)).isPresent()) {
                disputed = disputed
                        || (examiner.wantsDisputes() && examine(batch.get(i)).isEmpty());
                continue;
            }
            for (Suspect suspect : suspects) {
                TestResult result = failures.get(i).get(suspect);
                if (result != null
                        && isWanted(suspect, batch.get(i).test().input().size())) {
                    pursue(suspect, batch.get(i), result);
                }
            }
        }
    }

    /** Each suspect takes the whole batch in turn, so that only a few have warm processes at once. */
    private void screen(
            List<Candidate> batch,
            List<Map<Suspect, TestResult>> failures,
            BooleanSupplier late,
            BiPredicate<Suspect, Integer> wanted) {
        Parallel.map(judge.jobs(), suspects, suspect -> {
            int timeouts = 0;
            int left = suspect.isMutant() ? 1 : FAILURES_IN_A_BATCH;
            for (int i = 0;
                    i < batch.size() && left > 0 && timeouts < TIMEOUTS_IN_A_BATCH && !late.getAsBoolean();
                    i++) {
                if (wanted.test(suspect, i)) {
                    TestResult result = suspect.screen(batch.get(i));
                    timeouts += result.verdict() == Verdict.TLE ? 1 : 0;
                    if (!result.passed() && result.verdict() != Verdict.JE) {
                        failures.get(i).put(suspect, result);
                        left--;
                    }
                    judge.progress().update(this::status);
                }
            }
            suspect.runner.endWarmProcesses();
            return suspect;
        });
    }

    /** A mutant's input is shrunk later, once it is known which others it has to catch. */
    private void pursue(Suspect suspect, Candidate candidate, TestResult seen) {
        boolean slow = seen.verdict() == Verdict.TLE;
        if (!slow && suspect.confirm(candidate).isEmpty()) {
            suspect.runner.stopWarmRuns();
            return;
        }
        if (slow && !suspect.isMutant() && timeoutsPursued.merge(suspect, 1, Integer::sum) > MOST_TIMEOUTS_PURSUED) {
            return;
        }
        boolean shrinks = suspect.isContestant() && (!slow || candidate.isSmall());
        Duration time = deadline.hasPassed(1) ? shrinkTime.dividedBy(4) : shrinkTime;
        for (Candidate step :
                shrinks ? reducer.shrink(candidate, List.of(suspect), any -> true, time) : List.of(candidate)) {
            if (examine(step).filter(find -> find.caught().containsKey(suspect)).isPresent()) {
                return;
            }
        }
    }

    /** Empty if the input is disputed. */
    private Optional<Find> examine(Candidate candidate) {
        Reach reach = new Reach();
        Optional<Find> found = examiner.examine(
                candidate,
                mutant -> (mutant.isCheap() || !caught.containsKey(mutant)) && reach.test(mutant, candidate));
        found.filter(find -> !find.covered().isEmpty()).ifPresent(find -> {
            finds.add(find);
            find.caught()
                    .keySet()
                    .forEach(suspect ->
                            caught.merge(suspect, candidate.test().input().size(), Math::min));
            find.caught().forEach(Suspect::noteCaught);
            candidates.vary(candidate);
        });
        return found;
    }

    private String status() {
        long open = suspects.stream()
                .filter(suspect -> !(suspect.role instanceof Suspect.Role.Jury))
                .count();
        return Quantities.count(candidates.tried(), "input") + " in "
                + deadline.elapsed().toSeconds() + " s; " + caught.size() + " of " + open + " programs caught";
    }
}

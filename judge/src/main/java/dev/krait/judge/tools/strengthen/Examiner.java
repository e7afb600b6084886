package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.stress.Failure;
import dev.krait.judge.tools.stress.shrink.Size;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides by fresh runs whether an input makes a test, and whom it catches. Nothing is reported that has not been here. */
final class Examiner {
    private static final int FEWEST_TO_DISPUTE = 3;
    private static final int MOST_DISPUTES = 5;

    private final List<Suspect> suspects;
    private final Extremes extremes;
    private final int jobs;
    private final long contestants;
    private final List<Strengthening.Dispute> disputes = new ArrayList<>();

    Examiner(List<Suspect> suspects, Extremes extremes, int jobs) {
        this.suspects = suspects;
        this.extremes = extremes;
        this.jobs = jobs;
        this.contestants = suspects.stream().filter(Suspect::isContestant).count();
    }

    /** The smallest first. */
    List<Strengthening.Dispute> disputes() {
        return List.copyOf(disputes);
    }

    boolean wantsDisputes() {
        return disputes.size() < MOST_DISPUTES;
    }

    /**
     * Empty if the input is disputed.
     *
     * @param worthRunning picks among the mutants; the other suspects are always run
     */
    Optional<Find> examine(Candidate candidate, Predicate<Suspect> worthRunning) {
        Map<Suspect, TestResult> failed = failures(candidate, suspect -> !suspect.isMutant());
        Optional<Strengthening.Dispute> dispute = dispute(failed);
        if (dispute.isPresent()) {
            note(dispute.get());
            return Optional.empty();
        }
        failed.putAll(failures(candidate, suspect -> suspect.isMutant() && worthRunning.test(suspect)));
        return Optional.of(new Find(candidate, failed, extremes.reachedBy(candidate.test())));
    }

    private Map<Suspect, TestResult> failures(Candidate candidate, Predicate<Suspect> chosen) {
        List<Suspect> running = suspects.stream().filter(chosen).toList();
        List<Optional<Failure>> results = Parallel.map(jobs, running, suspect -> suspect.confirm(candidate));
        Map<Suspect, TestResult> failed = new LinkedHashMap<>();
        for (int i = 0; i < running.size(); i++) {
            Suspect suspect = running.get(i);
            results.get(i).ifPresent(failure -> failed.put(suspect, failure.result()));
        }
        return failed;
    }

    /** Whether these failures on one input cast doubt on its answer, or on its being legal. */
    Optional<Strengthening.Dispute> dispute(Map<Suspect, TestResult> failed) {
        Map<String, List<TestResult>> byOutput = failed.entrySet().stream()
                .filter(entry ->
                        entry.getKey().isContestant() && entry.getValue().verdict() == Verdict.WA)
                .map(Map.Entry::getValue)
                .collect(Collectors.groupingBy(Examiner::tokensOf));
        for (Map.Entry<Suspect, TestResult> entry : failed.entrySet()) {
            if (entry.getKey().role instanceof Suspect.Role.Jury own) {
                int agreeing = byOutput.getOrDefault(tokensOf(entry.getValue()), List.of())
                        .size();
                return Optional.of(new Strengthening.Dispute(
                        entry.getValue(), agreeing, Optional.of(own.source().place())));
            }
        }
        return byOutput.values().stream()
                .filter(same -> same.size() >= FEWEST_TO_DISPUTE && 2L * same.size() > contestants)
                .findFirst()
                .map(same -> new Strengthening.Dispute(same.get(0), same.size(), Optional.empty()));
    }

    private static String tokensOf(TestResult result) {
        String output = new String(result.evidence().output().bytes(), StandardCharsets.ISO_8859_1);
        return new Digest()
                .add(output.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT))
                .hex();
    }

    private void note(Strengthening.Dispute dispute) {
        Function<Strengthening.Dispute, Size> size =
                one -> Size.of(one.result().test().input().bytes());
        if (disputes.stream().map(size).noneMatch(size.apply(dispute)::equals)) {
            disputes.add(dispute);
            disputes.sort(Comparator.comparing(size));
            disputes.subList(Math.min(disputes.size(), MOST_DISPUTES), disputes.size())
                    .clear();
        }
    }
}

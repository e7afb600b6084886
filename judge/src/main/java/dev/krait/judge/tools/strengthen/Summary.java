package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.tools.generate.TestAdder;
import dev.krait.judge.tools.mutate.Mutant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Turns the finds into the tests to add, and into what they show. */
record Summary(Problem problem, List<Find> finds, List<Suspect> suspects) {
    private static final int MOST_NAMED = 3;

    /** Each exposed submission's smallest find. */
    static Map<Suspect, Find> smallestFinds(List<Find> finds) {
        Map<Suspect, Find> smallest = new LinkedHashMap<>();
        finds.stream()
                .sorted(Comparator.comparing(find -> find.candidate().size()))
                .forEach(find -> find.caught().keySet().stream()
                        .filter(Suspect::isContestant)
                        .forEach(suspect -> smallest.putIfAbsent(suspect, find)));
        return smallest;
    }

    List<Strengthening.Exposure> exposed() {
        Map<Suspect, Find> smallest = smallestFinds(finds);
        return suspects.stream()
                .filter(smallest::containsKey)
                .map(suspect -> exposure(suspect, Objects.requireNonNull(smallest.get(suspect))))
                .toList();
    }

    /** Those that expose most come first. They are numbered on from any that an earlier run added. */
    List<Strengthening.NewTest> tests(List<Find> kept) {
        int number = new TestAdder(problem).firstFreeNumber(StrengthenTool.NAME_PREFIX);
        List<Find> chosen = kept.stream()
                .sorted(Comparator.comparingLong(find -> -find.caught().keySet().stream()
                        .filter(Suspect::isContestant)
                        .count()))
                .toList();
        List<Strengthening.NewTest> tests = new ArrayList<>();
        for (Find find : chosen) {
            TestCase found = find.candidate().test();
            List<Strengthening.Exposure> exposes = find.caught().keySet().stream()
                    .filter(Suspect::isContestant)
                    .map(suspect -> exposure(suspect, find))
                    .toList();
            TestCase test = new TestCase(
                    StrengthenTool.NAME_PREFIX + number++,
                    found.input(),
                    found.answer(),
                    found.settings(),
                    found.files());
            tests.add(new Strengthening.NewTest(test, reason(find, exposes.size()), exposes));
        }
        return tests;
    }

    Strengthening.MutantScore mutantScore(int total) {
        List<Suspect> passing = suspects.stream().filter(Suspect::isMutant).toList();
        Stream<Suspect> survivors = passing.stream()
                .filter(mutant -> finds.stream().noneMatch(find -> find.caught().containsKey(mutant)));
        return new Strengthening.MutantScore(
                total, total - passing.size(), mutantsAmong(survivors).toList());
    }

    private static Stream<Mutant> mutantsAmong(Stream<Suspect> suspects) {
        return suspects.flatMap(suspect ->
                suspect.role instanceof Suspect.Role.Mutated mutated ? Stream.of(mutated.mutant()) : Stream.empty());
    }

    private static Strengthening.Exposure exposure(Suspect suspect, Find find) {
        return new Strengthening.Exposure(
                ((Suspect.Role.Contestant) suspect.role).submission(),
                Objects.requireNonNull(find.caught().get(suspect)));
    }

    private static String reason(Find find, int exposed) {
        List<String> parts = new ArrayList<>();
        if (exposed > 0) {
            parts.add("exposes " + Quantities.count(exposed, "submission") + " that the other tests accept");
        }
        List<String> changes = mutantsAmong(find.caught().keySet().stream())
                .map(mutant -> Folders.name(mutant.source()) + ":" + mutant.line() + " " + mutant.change())
                .toList();
        if (!changes.isEmpty()) {
            parts.add("rejects " + Quantities.count(changes.size(), "mutant") + " ("
                    + Diagnostics.some(changes, MOST_NAMED) + ")");
        }
        if (!find.reached().isEmpty()) {
            parts.add("has " + String.join(", ", find.reached()));
        }
        return "It " + String.join("; it ", parts) + ".";
    }
}

package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.generate.ModelGenerator;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.input.Bound;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * What the problem's tests lack at the ends of the input's range. With constraints, those are the bounds that no test
 * reaches. Without, they are measures in which a generated input far exceeds every test.
 */
final class Extremes {
    private static final int FAR = 4;
    private static final int NOTABLE = 100;
    private static final int LEADING_NUMBERS = 3;
    private static final int BYTES_READ = 1 << 20;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

    /** A model, and the bounds that none of its tests reaches. */
    record Gap(SeededCommand command, ModelGenerator group, List<Bound> bounds) {
        String name(Bound bound) {
            return bound + (group.group().equals(TestGroup.SECRET) ? "" : " in " + group.group());
        }
    }

    private final List<Gap> gaps = new ArrayList<>();
    private final Map<String, Long> greatestInTests = new HashMap<>();
    private final Map<String, Candidate> records = new TreeMap<>();
    private final Map<String, Long> greatestSeen = new HashMap<>();

    /** There are groups only if the problem has constraints. */
    Extremes(Problem problem, List<ModelGenerator> groups, SeededCommand first) {
        for (ModelGenerator group : groups) {
            List<Bound> unreached = new ArrayList<>(group.model().generator().bounds());
            boolean whole = group.group().equals(TestGroup.SECRET);
            for (TestCase test : whole ? problem.tests() : TestCase.under(group.group(), problem.tests())) {
                unreached.removeAll(
                        unreached.isEmpty() ? List.of() : group.model().boundsReachedBy(test.input()));
            }
            gaps.add(new Gap(new SeededCommand(group, first.settings(), first.reference()), group, unreached));
        }
        if (gaps.isEmpty()) {
            problem.tests()
                    .forEach(test ->
                            measures(test).forEach((name, value) -> greatestInTests.merge(name, value, Math::max)));
        }
    }

    List<Gap> gaps() {
        return gaps;
    }

    List<String> unreachedBounds() {
        return gaps.stream()
                .flatMap(gap -> gap.bounds().stream().map(gap::name))
                .toList();
    }

    /** Keeps the candidate if it sets a record that is far beyond the tests. */
    void observe(Candidate candidate) {
        if (gaps.isEmpty()) {
            measures(candidate.test()).forEach((name, value) -> {
                boolean far = value >= NOTABLE && value / FAR > greatestInTests.getOrDefault(name, 0L);
                if (far && value > greatestSeen.getOrDefault(name, 0L)) {
                    greatestSeen.put(name, value);
                    records.put(name, candidate);
                }
            });
        }
    }

    List<Candidate> records() {
        return records.values().stream().distinct().toList();
    }

    /** Those of the lacking extremes that a test has, in words. */
    Set<String> reachedBy(TestCase test) {
        Set<String> reached = new LinkedHashSet<>();
        for (Gap gap : gaps) {
            if (!gap.bounds().isEmpty()
                    && gap.group().model().check(test.input()).isEmpty()) {
                gap.group().model().boundsReachedBy(test.input()).stream()
                        .filter(gap.bounds()::contains)
                        .map(gap::name)
                        .forEach(reached::add);
            }
        }
        if (!records.isEmpty()) {
            measures(test).forEach((name, value) -> {
                if (value >= greatestSeen.getOrDefault(name, Long.MAX_VALUE) / 10 * 9 && records.containsKey(name)) {
                    reached.add(name);
                }
            });
        }
        return reached;
    }

    private static Map<String, Long> measures(TestCase test) {
        Map<String, Long> measures = new TreeMap<>();
        measures.put("the longest input", test.input().size());
        measures.put("the longest answer", test.answer().size());
        long size = test.answer().size();
        numbers(test.answer().read(Math.max(0, size - BYTES_READ), BYTES_READ))
                .max()
                .ifPresent(most -> measures.put("the largest number in an answer", most));
        long[] leading =
                numbers(test.input().read(0, NOTABLE)).limit(LEADING_NUMBERS).toArray();
        for (int i = 0; i < leading.length; i++) {
            measures.put("the largest " + List.of("first", "second", "third").get(i) + " number", leading[i]);
        }
        return measures;
    }

    private static LongStream numbers(byte[] text) {
        return NUMBER.matcher(new String(text, StandardCharsets.ISO_8859_1))
                .results()
                .mapToLong(digits -> Long.parseLong(digits.group()));
    }
}

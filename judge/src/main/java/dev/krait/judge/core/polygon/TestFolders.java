package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.problem.TestGroup;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays a testset's tests out as folders of {@code data/} that give the points which Polygon would. */
final class TestFolders {
    private final Xml testset;
    private final List<PolygonTest> tests;
    private final List<PolygonTest> samples;
    private final CheckerPoints checkerPoints;
    private final double total;
    private final Map<String, Xml> declared = new LinkedHashMap<>();
    private final Map<String, List<PolygonTest>> byGroup = new LinkedHashMap<>();

    /** What the checker's {@code quitp} means, if it may give less than full marks. */
    enum CheckerPoints {
        NONE,
        POINTS,
        PERCENT
    }

    /**
     * A folder under {@code data/}.
     *
     * @param scoring the keys of its test_group.yaml that give points
     */
    record Folder(String name, List<PolygonTest> tests, Map<String, Object> scoring) {}

    /** Some of a group's tests, which one folder can score. */
    private record Part(String group, String label, List<PolygonTest> tests, boolean whole, double points) {}

    TestFolders(Xml testset, List<PolygonTest> tests, CheckerPoints checkerPoints) {
        this.testset = testset;
        this.tests = tests;
        this.samples = tests.stream().filter(PolygonTest::isSample).toList();
        this.checkerPoints = checkerPoints;
        testset.all("groups/group").forEach(group -> declared.put(group.get("name"), group));
        tests.forEach(test ->
                byGroup.computeIfAbsent(test.group(), name -> new ArrayList<>()).add(test));
        this.total = byGroup.keySet().stream().mapToDouble(this::pointsOf).sum();
    }

    boolean isScored() {
        return total > 0 || isUnbounded();
    }

    /** Points are switched on, but no test has any, so a score is whatever the checker gives. */
    private boolean isUnbounded() {
        return checkerPoints == CheckerPoints.POINTS
                && total == 0
                && !tests.get(0).xml().get("points").isEmpty();
    }

    private double pointsOf(String group) {
        Xml stated = declared.get(group);
        double sum = testsOf(group).stream().mapToDouble(PolygonTest::points).sum();
        return stated == null || stated.get("points").isEmpty() || (sum > 0 && !isWhole(group))
                ? sum
                : stated.number(stated.get("points"), 0, PolygonTest.MOST_POINTS);
    }

    private List<PolygonTest> testsOf(String group) {
        return byGroup.getOrDefault(group, List.of());
    }

    private boolean isWhole(String group) {
        return declared.containsKey(group)
                && declared.get(group).get("points-policy").equals("complete-group");
    }

    /** The output validator's arguments for a test, which tell it how to take the checker's points. */
    List<String> validatorArguments(PolygonTest test) {
        if (checkerPoints == CheckerPoints.NONE) {
            return List.of();
        }
        if (checkerPoints == CheckerPoints.PERCENT) {
            return List.of(isScored() ? "scored" : "whole", "100");
        }
        if (total == 0) {
            return isUnbounded() ? List.of("unbounded") : List.of();
        }
        double own = test.points() > 0 ? test.points() : pointsOf(test.group());
        return own == 0 ? List.of("unscored") : List.of("scored", Quantities.number(own, 9));
    }

    /** In the order of judging. A sample that counts for points, or is all that there is, is among the secret tests too. */
    List<Folder> folders() {
        List<Folder> folders = new ArrayList<>();
        if (!samples.isEmpty()) {
            folders.add(new Folder(TestGroup.SAMPLE, samples, Map.of()));
        }
        if (total == 0) {
            List<PolygonTest> secret = samples.size() == tests.size() || isUnbounded()
                    ? tests
                    : tests.stream().filter(test -> !test.isSample()).toList();
            folders.add(
                    new Folder(TestGroup.SECRET, secret, isUnbounded() ? Map.of("max_score", "unbounded") : Map.of()));
            return folders;
        }
        List<Part> parts =
                inOrder().stream().flatMap(group -> parts(group).stream()).toList();
        List<String> names = folderNames(parts);
        double most = parts.stream().mapToDouble(Part::points).sum();
        folders.add(new Folder(TestGroup.SECRET, List.of(), Map.of("max_score", most)));
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            Map<String, Object> scoring = new LinkedHashMap<>();
            scoring.put("max_score", part.points());
            scoring.put("score_aggregation", aggregation(part));
            List<String> needed = dependenciesOf(part.group());
            List<String> required =
                    new ArrayList<>(needed.stream().anyMatch(this::isSamples) ? List.of(TestGroup.SAMPLE) : List.of());
            IntStream.range(0, i)
                    .filter(earlier -> needed.contains(parts.get(earlier).group()))
                    .forEach(earlier -> required.add(names.get(earlier)));
            if (!required.isEmpty()) {
                scoring.put("require_pass", required);
            }
            folders.add(new Folder(names.get(i), part.tests(), scoring));
        }
        return folders;
    }

    private String aggregation(Part part) {
        if (checkerPoints == CheckerPoints.NONE && (part.whole() || part.tests().size() == 1 || part.points() == 0)) {
            return "pass-fail";
        }
        return part.whole() ? "min" : "sum";
    }

    /** Whether a group is just the samples and gives nothing, so that {@code data/sample} can stand for it. */
    private boolean isSamples(String group) {
        return testsOf(group).equals(samples) && !samples.isEmpty() && pointsOf(group) == 0;
    }

    /** The tests of a folder are worth the same, so a group that scores each test has a part for each value. */
    private List<Part> parts(String group) {
        List<PolygonTest> own = testsOf(group);
        String label = group.isEmpty() ? "tests" : group;
        if (own.isEmpty() || isSamples(group)) {
            return List.of();
        }
        if (isWhole(group) || own.stream().allMatch(test -> test.points() == 0)) {
            return List.of(new Part(group, label, own, isWhole(group), pointsOf(group)));
        }
        Map<Double, List<PolygonTest>> byPoints = own.stream()
                .filter(test -> !(group.isEmpty() && test.isSample() && test.points() == 0))
                .collect(Collectors.groupingBy(PolygonTest::points, LinkedHashMap::new, Collectors.toList()));
        return byPoints.entrySet().stream()
                .map(alike -> new Part(
                        group,
                        byPoints.size() == 1
                                ? label
                                : label + "-" + alike.getValue().get(0).name(),
                        alike.getValue(),
                        false,
                        BigDecimal.valueOf(alike.getKey())
                                .multiply(BigDecimal.valueOf(alike.getValue().size()))
                                .doubleValue()))
                .toList();
    }

    /** The format judges folders in order of name, so they are numbered unless their names have that order. */
    private static List<String> folderNames(List<Part> parts) {
        List<String> names = parts.stream()
                .map(part -> ConvertedPackage.legalName(part.label()))
                .toList();
        boolean ordered = names.equals(names.stream().distinct().sorted().toList());
        String number = "%0" + Integer.toString(names.size()).length() + "d-";
        return IntStream.range(0, names.size())
                .mapToObj(i -> TestGroup.SECRET + "/" + (ordered ? "" : String.format(Locale.ROOT, number, i + 1))
                        + names.get(i))
                .toList();
    }

    private List<String> dependenciesOf(String group) {
        List<String> needed = Stream.ofNullable(declared.get(group))
                .flatMap(stated -> stated.all("dependencies/dependency").stream())
                .map(dependency -> dependency.get("group"))
                .toList();
        for (String name : needed) {
            if (!byGroup.containsKey(name)) {
                throw testset.error("has the group \"" + group + "\" depend on \"" + name + "\", which has no test");
            }
        }
        return needed;
    }

    /** By their first tests, but each after those that it depends on. */
    private List<String> inOrder() {
        Map<String, List<String>> waiting = new LinkedHashMap<>();
        byGroup.keySet().forEach(group -> waiting.put(group, dependenciesOf(group)));
        List<String> ordered = new ArrayList<>();
        while (!waiting.isEmpty()) {
            String next = waiting.entrySet().stream()
                    .filter(group -> group.getValue().stream().noneMatch(waiting::containsKey))
                    .findFirst()
                    .orElseThrow(() -> testset.error("has groups that depend on each other in a circle: "
                            + Diagnostics.some(List.copyOf(waiting.keySet()), 5)))
                    .getKey();
            waiting.remove(next);
            ordered.add(next);
        }
        return ordered;
    }
}

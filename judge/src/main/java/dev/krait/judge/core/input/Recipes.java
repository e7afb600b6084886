package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.List;

/** The kinds of test, beside those for the bounds, that suit the structure of an input. */
final class Recipes {
    record Entry(String name, String description, Style style) {}

    private final InputSpace space;
    private final List<Bound> bounds;
    private final List<Entry> entries = new ArrayList<>();

    Recipes(InputSpace space, List<Bound> bounds) {
        this.space = space;
        this.bounds = bounds;
    }

    List<Entry> all() {
        boolean hasArrays = space.structure.scopes.size() > 1;
        for (int growth : new int[] {1, 2, 3}) {
            add(
                    "tiny",
                    "a tiny input",
                    Style.random(growth, growth + 1).with(Style.Sizes.FULL).with(Pattern.RANDOM));
        }
        add(
                "small-extremes",
                "a small input of extreme values",
                Style.random(8, Style.UNLIMITED).with(Style.Sizes.FULL).with(Pattern.EXTREMES));
        for (int growth : new int[] {5, 6, 8, 12, 20, 50, 200, 1000}) {
            long spread = growth % 4 == 0
                    ? Range.multiply(growth, hasArrays ? 1 : growth)
                    : growth < 10 ? 3 : Style.UNLIMITED;
            add(
                    growth < 50 ? "small" : "medium",
                    "a random input",
                    Style.random(growth, spread).with(growth % 10 == 0 ? Pattern.RANDOM : Pattern.MIXED));
        }
        add("random", "the largest sizes, with random values", Style.large(Pattern.RANDOM));
        add("any-length", "the largest sizes, with numbers of every length", Style.large(Pattern.ANY_LENGTH));
        add("extremes", "the largest sizes, with extreme values", Style.large(Pattern.EXTREMES));
        add(
                "low-high",
                "the largest sizes, with the variables least and greatest in turn",
                Style.large(Pattern.LOW_HIGH));
        add(
                "high-low",
                "the largest sizes, with the variables greatest and least in turn",
                Style.large(Pattern.HIGH_LOW));
        if (hasArrays) {
            addArrays();
        }
        addShapes();
        space.cases.ifPresent(this::addCases);
        return entries;
    }

    private void addArrays() {
        add("all-greatest", "the largest sizes and values, so that sums overflow", Style.large(Pattern.GREATEST));
        add("all-least", "the largest sizes, with the least values", Style.large(Pattern.LEAST));
        add("equal", "the largest arrays, each of one value", Style.large(Pattern.EQUAL));
        add("sorted", "the largest arrays, in ascending order", Style.large(Pattern.ASCENDING));
        add("reversed", "the largest arrays, in descending order", Style.large(Pattern.DESCENDING));
        add("few-values", "the largest arrays, of two or three values", Style.large(Pattern.FEW));
        add(
                "alternating",
                "the largest arrays, of the least and the greatest value in turn",
                Style.large(Pattern.ALTERNATING));
        if (space.structure.scopes.stream().anyMatch(scope -> scope.kind == Scope.Kind.STRING)) {
            add("palindrome", "the longest strings, the same in both directions", Style.large(Pattern.PALINDROME));
        }
    }

    private void addShapes() {
        boolean hasGraph = !space.all(Constraint.Graph.class).isEmpty();
        if (hasGraph || space.structure.scopes.stream().anyMatch(scope -> scope.kind == Scope.Kind.TREE)) {
            Style large = Style.large(Pattern.RANDOM);
            add("path", "the largest graph or tree, built on a path", large.with(Style.Shape.PATH));
            add("deep", "the largest graph or tree, long with short branches", large.with(Style.Shape.DEEP));
            add(
                    "balanced",
                    "the largest graph or tree, built on a balanced binary tree",
                    large.with(Style.Shape.BALANCED));
        }
        if (hasGraph) {
            add(
                    "star",
                    "the largest graph, built on a star",
                    Style.large(Pattern.RANDOM).with(Style.Shape.STAR));
        }
    }

    private void addCases(Scope cases) {
        List<Bound> most = bounds.stream()
                .filter(bound -> bound.upper
                        && bound.variable.scope() == cases.parent()
                        && bound.value < SizeLimits.USUAL_VALUES)
                .toList();
        add(
                "many-tiny-cases",
                "the most test cases, each tiny",
                Style.random(3, 3).reaching(most));
        add(
                "many-small-cases",
                "the most test cases, each small",
                Style.random(12, 20).reaching(most));
        add(
                "many-cases",
                "the most test cases, each as large as it can then be",
                Style.large(Pattern.MIXED).with(Style.Sizes.FULL).reaching(most));
        add(
                "one-large-case",
                "many small test cases, and a large one",
                Style.large(Pattern.RANDOM).with(Style.Sizes.ONE_LARGE_CASE));
    }

    private void add(String name, String description, Style style) {
        entries.add(new Entry(name, description, style));
    }
}

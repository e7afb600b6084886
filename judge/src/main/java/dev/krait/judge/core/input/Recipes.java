package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.List;

/** The kinds of test, beside those for the bounds, that suit the structure of an input. docs/constraints.md describes them. */
final class Recipes {
    record Entry(String name, Style style) {}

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
            add("tiny", Style.random(growth, growth + 1).with(Style.Sizes.FULL).with(ValuePattern.RANDOM));
        }
        add(
                "small-extremes",
                Style.random(8, Style.UNLIMITED).with(Style.Sizes.FULL).with(ValuePattern.EXTREMES));
        for (int growth : new int[] {5, 6, 8, 12, 20, 50, 200, 1000}) {
            long spread = growth % 4 == 0
                    ? Range.multiply(growth, hasArrays ? 1 : growth)
                    : growth < 10 ? 3 : Style.UNLIMITED;
            add(
                    growth < 50 ? "small" : "medium",
                    Style.random(growth, spread).with(growth % 10 == 0 ? ValuePattern.RANDOM : ValuePattern.MIXED));
        }
        add("random", Style.large(ValuePattern.RANDOM));
        add("any-length", Style.large(ValuePattern.ANY_LENGTH));
        add("extremes", Style.large(ValuePattern.EXTREMES));
        add("low-high", Style.large(ValuePattern.LOW_HIGH));
        add("high-low", Style.large(ValuePattern.HIGH_LOW));
        if (hasArrays) {
            addArrays();
        }
        addShapes();
        space.cases.ifPresent(this::addCases);
        return entries;
    }

    private void addArrays() {
        add("all-greatest", Style.large(ValuePattern.GREATEST));
        add("all-least", Style.large(ValuePattern.LEAST));
        add("equal", Style.large(ValuePattern.EQUAL));
        add("sorted", Style.large(ValuePattern.ASCENDING));
        add("reversed", Style.large(ValuePattern.DESCENDING));
        add("few-values", Style.large(ValuePattern.FEW));
        add("alternating", Style.large(ValuePattern.ALTERNATING));
        if (space.structure.scopes.stream().anyMatch(scope -> scope.kind == Scope.Kind.STRING)) {
            add("palindrome", Style.large(ValuePattern.PALINDROME));
        }
    }

    private void addShapes() {
        boolean hasGraph = !space.all(Constraint.Graph.class).isEmpty();
        if (hasGraph || space.structure.scopes.stream().anyMatch(scope -> scope.kind == Scope.Kind.TREE)) {
            Style large = Style.large(ValuePattern.RANDOM);
            add("path", large.with(Style.Shape.PATH));
            add("deep", large.with(Style.Shape.DEEP));
            add("balanced", large.with(Style.Shape.BALANCED));
        }
        if (hasGraph) {
            add("star", Style.large(ValuePattern.RANDOM).with(Style.Shape.STAR));
        }
    }

    private void addCases(Scope cases) {
        List<Bound> most = bounds.stream()
                .filter(bound -> bound.upper
                        && bound.variable.scope() == cases.parent()
                        && bound.value < SizeLimits.USUAL_VALUES)
                .toList();
        add("many-tiny-cases", Style.random(3, 3).reaching(most));
        add("many-small-cases", Style.random(12, 20).reaching(most));
        add("many-cases", Style.large(ValuePattern.MIXED).with(Style.Sizes.FULL).reaching(most));
        add("one-large-case", Style.large(ValuePattern.RANDOM).with(Style.Sizes.ONE_LARGE_CASE));
    }

    private void add(String name, Style style) {
        entries.add(new Entry(name, style));
    }
}

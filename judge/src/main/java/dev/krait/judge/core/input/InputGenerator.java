package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes legal inputs: random ones, and the set that an experienced setter would write. */
public final class InputGenerator {
    private static final int MOST_ATTEMPTS = 200;
    private static final int ATTEMPTS_IN_STYLE = 3;
    private static final int ATTEMPTS_AT_SIZE = 7;

    /** Several bounds share a test while it has at most this many values. */
    private static final double VALUES_FOR_BOUNDS = 4.5e6;

    /** A bound that takes more values is not reached. */
    private static final double MOST_VALUES = 2.5e7;

    private static final double LARGE = 5000;
    private static final int MOST_TESTS_FOR_BOUNDS = 12;

    private final InputSpace space;
    private final Format format;
    private final List<Bound> bounds;

    InputGenerator(InputSpace space, Format format) {
        this.space = space;
        this.format = format;
        this.bounds = Stream.of(false, true)
                .flatMap(upper ->
                        space.structure.variables.stream().flatMap(variable -> bound(variable, upper).stream()))
                .toList();
    }

    /** The lower bounds, and then the upper, of every variable that has a choice of values. */
    public List<Bound> bounds() {
        return bounds;
    }

    private Optional<Bound> bound(Variable variable, boolean upper) {
        boolean hidden = variable.kind() == Variable.Kind.CHILDREN
                || space.all(Constraint.Graph.class).stream()
                        .anyMatch(graph -> List.of(graph.from(), graph.to()).contains(variable))
                || space.structure.scopes.stream()
                        .anyMatch(scope -> (scope.count().isPresent() || scope.kind == Scope.Kind.METHOD)
                                && scope.length().equals(variable));
        Solver solver = space.solver(new Values(space.structure));
        if (hidden
                || !Bound.requireRow(variable.scope(), solver, space.rules)
                || solver.known.of(variable).isSingle()) {
            return Optional.empty();
        }
        return solver.settle(variable, upper ? Long.MAX_VALUE : Long.MIN_VALUE, space.rules)
                ? Optional.of(new Bound(variable, solver.known.of(variable).low(), upper))
                : Optional.empty();
    }

    /** The input at this place in a series that starts small. Most stay small, and ever larger ones come now and then. */
    public byte[] random(long seed, long index) {
        Chance chance = new Chance(seed, -1);
        long growth = chance.between(1, 12);
        while (chance.below(5) < 3 && growth < Integer.MAX_VALUE) {
            growth *= 2;
        }
        long ceiling = 2 + Range.multiply(index, index) / 8;
        long spread = index < 4 || chance.oneIn(2)
                ? chance.between(1, Math.min(ceiling, 12))
                : chance.oneIn(2) ? Style.UNLIMITED : Range.power(10, chance.between(1, 6));
        return generate(Style.random(Math.min(growth, ceiling), spread), seed);
    }

    /** Those that reach the bounds come first, and the rest go from small to large. */
    public List<Recipe> recipes() {
        List<Recipe> recipes = new ArrayList<>(recipes(bounds));
        new Recipes(space, bounds).all().forEach(entry -> recipes.add(recipe(entry.name(), entry.style())));
        return recipes;
    }

    /** As few as reach these bounds. A bound that needs too large an input gets none. */
    public List<Recipe> recipes(List<Bound> wanted) {
        return groupBounds(wanted).stream()
                .map(group -> recipe(
                        group.get(0).upper ? "upper-bounds" : "lower-bounds",
                        Style.random(8, Style.UNLIMITED)
                                .with(ValuePattern.RANDOM)
                                .reaching(group)))
                .toList();
    }

    private Recipe recipe(String name, Style style) {
        boolean large = style.growth() == Style.UNLIMITED || !fits(style.bounds(), LARGE);
        return new Recipe(name, large, seed -> generate(style, seed));
    }

    /** Sets of bounds that one input can reach together. */
    private List<List<Bound>> groupBounds(List<Bound> wanted) {
        List<List<Bound>> groups = new ArrayList<>();
        for (Bound bound : wanted) {
            Optional<List<Bound>> home = groups.stream()
                    .filter(group -> group.get(0).upper == bound.upper)
                    .filter(group ->
                            fits(Stream.concat(group.stream(), Stream.of(bound)).toList(), VALUES_FOR_BOUNDS))
                    .findFirst();
            if (home.isPresent()) {
                home.get().add(bound);
            } else if (groups.size() < MOST_TESTS_FOR_BOUNDS && fits(List.of(bound), MOST_VALUES)) {
                groups.add(new ArrayList<>(List.of(bound)));
            }
        }
        return groups;
    }

    private boolean fits(List<Bound> group, double values) {
        Solver solver = space.solver(new Values(space.structure));
        return group.stream().allMatch(bound -> bound.impose(solver, space.rules))
                && new SizeLimits(space, solver).values(space.structure.root, 0, false) <= values;
    }

    /** Nearly always the first attempt succeeds. Later ones give up the style bit by bit. */
    private byte[] generate(Style wanted, long seed) {
        if (!fits(List.of(), MOST_VALUES)) {
            throw new InputException(space.structure.origin.location() + ": even the smallest input has more than "
                    + (long) MOST_VALUES + " values, so name a generator");
        }
        Map<Variable, Integer> limits = new LinkedHashMap<>();
        Supplier<InputException> failure = () -> space.unmet(space.structure.variables.get(0));
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Chance chance = new Chance(seed, attempt);
            Style style = eased(wanted, attempt, chance);
            try {
                Values values = new InputBuilder(space, style, limits, chance).build();
                Optional<Validator.Violation> flaw =
                        new Validator(space.structure, values).firstViolation(space.constraints);
                if (flaw.isEmpty()) {
                    return format.write(values);
                }
                failure = () -> space.refusal(
                        "found no legal input",
                        Stream.of(flaw.get().constraint().origin()));
            } catch (InputBuilder.DeadEnd e) {
                failure = () -> space.unmet(e.variable);
                if (e.rows > 0) {
                    // What was only just reached may not be reached again.
                    limits.put(e.variable, e.rows - e.rows / 10);
                }
            }
        }
        throw failure.get();
    }

    private Style eased(Style wanted, int attempt, Chance chance) {
        int step = attempt - ATTEMPTS_IN_STYLE;
        if (step < 0) {
            return wanted;
        }
        if (step < ATTEMPTS_AT_SIZE) {
            List<Bound> sizes = wanted.bounds().stream()
                    .filter(bound -> space.sizes.contains(bound.variable))
                    .toList();
            return wanted.with(ValuePattern.RANDOM).reaching(step + 1 < ATTEMPTS_AT_SIZE ? sizes : List.of());
        }
        long growth = Math.max(
                Math.min(wanted.growth(), 1_000_000) >> Math.min(2 * (step - ATTEMPTS_AT_SIZE) + 2, 20),
                chance.between(0, 20));
        return Style.random(growth, chance.oneIn(2) ? Style.UNLIMITED : chance.between(1, 20));
    }
}

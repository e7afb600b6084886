package dev.krait.judge.core.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Builds one input, a value at a time. In each row the sizes come first, then the other values, then the inner rows.
 * {@link Proposals} says what each value should be, and the {@link Solver} what it may be.
 */
final class InputBuilder {
    private static final int TRIES_FOR_A_ROW = 20;

    /** Filling every place of a set at random takes about ln(n) tries for each. */
    private static final int WORK_PER_VALUE = 30;

    private static final int SPARE_WORK = 20_000;

    /** No value was found for a variable. For a length, so many rows were made before one failed. */
    static final class DeadEnd extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient Variable variable;
        final int rows;

        DeadEnd(Variable variable, int rows) {
            super(null, null, false, false);
            this.variable = variable;
            this.rows = rows;
        }
    }

    /** What does not change from one of a scope's runs to the next. */
    private record Level(
            List<Column> order,
            List<Rule> rules,
            List<Constraint.Distinct> distinct,
            List<Constraint.Different> different) {}

    /** The rules that a run has yet to meet. Those with sums cost more, and are left out where they can be. */
    private record Open(List<Rule> all, List<Rule> plain) {
        boolean hasSums() {
            return all.size() > plain.size();
        }
    }

    private final InputSpace space;
    private final Style style;
    private final Chance chance;
    private final Values values;
    private final Solver solver;
    private final Estimates known;
    private final Proposals proposals;
    private final List<Level> levels;
    private final List<Constraint.Distinct> distinct;
    private final IdentityHashMap<Constraint.Distinct, KeySet> keys = new IdentityHashMap<>();
    private long work;
    private boolean retrying;

    /** @param limits on lengths, learned from earlier dead ends */
    InputBuilder(InputSpace space, Style style, Map<Variable, Integer> limits, Chance chance) {
        this.space = space;
        this.style = style;
        this.chance = chance;
        this.values = new Values(space.structure);
        this.solver = space.solver(values);
        this.known = solver.known;
        limits.forEach((length, most) -> solver.restrict(length, Range.atMost(most), space.rules));
        this.proposals = new Proposals(space, style, chance, known, new SizeLimits(space, solver).apply(style));
        this.distinct = space.all(Constraint.Distinct.class);
        this.levels = space.structure.scopes.stream().map(this::level).toList();
    }

    private Level level(Scope scope) {
        return new Level(
                scope.variables.stream()
                        .map(proposals::column)
                        .sorted(Comparator.comparing(column -> !column.isSize))
                        .toList(),
                space.rules.stream().filter(rule -> rule.concerns(scope)).toList(),
                distinct.stream().filter(unique -> unique.scope() == scope).toList(),
                space.all(Constraint.Different.class).stream()
                        .filter(pair -> pair.scope() == scope)
                        .toList());
    }

    /** The result is legal but for the rare flaw that the solver cannot foresee, so it has to be validated. */
    Values build() {
        Scope root = space.structure.root;
        proposals.restyle(root);
        proposals.planRun(root, 1, known.ranges);
        row(root, open(root), false);
        return values;
    }

    private Open open(Scope scope) {
        List<Rule> all = solver.open(levels.get(scope.id).rules());
        List<Rule> plain = new ArrayList<>(all);
        plain.removeIf(rule -> !rule.sums().isEmpty());
        return new Open(all, plain);
    }

    private void run(Scope scope) {
        int rows = (int) known.of(scope.length()).low();
        int first = values.start(scope, values.size(scope.length()) - 1);
        for (Constraint.Distinct unique : distinct) {
            if (unique.outer() == scope) {
                keys.put(unique, new KeySet());
            }
        }
        Open open = open(scope);
        Range[] outside = known.ranges.clone();
        known.startRun(scope);
        if (rows > 0) {
            known.startRow(scope, 0);
            proposals.planRun(scope, rows, fairRanges(open));
        }
        boolean isCases = space.cases.orElse(null) == scope;
        for (int position = 0; position < rows; position++) {
            if (isCases && position > 0) {
                proposals.restyle(scope);
            }
            for (int tries = 0; !tryRow(scope, position, first + position, open, tries); tries++) {
                known.restore(outside);
                values.truncate(scope, first + position);
                long kept = space.structure.variables.stream()
                        .mapToLong(values::size)
                        .sum();
                long most = TRIES_FOR_A_ROW * (levels.get(scope.id).distinct().isEmpty() ? 1 : first + position + 1L);
                if (tries >= most || work > WORK_PER_VALUE * kept + SPARE_WORK) {
                    throw new DeadEnd(scope.length(), position);
                }
            }
            known.finishRow(scope);
            known.restore(outside);
        }
        known.finishRun(scope);
    }

    private boolean tryRow(Scope scope, int position, int row, Open open, int tries) {
        known.startRow(scope, position);
        work++;
        try {
            if (!solver.propagate(open.plain())) {
                return false;
            }
            row(scope, open, tries > 0);
        } catch (DeadEnd e) {
            if (work > SPARE_WORK && position == 0) {
                throw e;
            }
            return false;
        }
        Level level = levels.get(scope.id);
        for (int i = 0; i < level.different().size(); i++) {
            if (lastText(level.different().get(i).one())
                    .equals(lastText(level.different().get(i).other()))) {
                return false;
            }
        }
        for (int i = 0; i < level.distinct().size(); i++) {
            Constraint.Distinct unique = level.distinct().get(i);
            if (!Objects.requireNonNull(keys.get(unique))
                    .append(unique.key(), values, row)
                    .add()) {
                return false;
            }
        }
        return true;
    }

    private String lastText(Scope string) {
        return values.text(string, values.size(string.length()) - 1);
    }

    /** @param again the row, or one around it, has failed in the style that was asked for */
    private void row(Scope scope, Open open, boolean again) {
        boolean wasRetrying = retrying;
        retrying |= again;
        try {
            proposals.planWords(scope);
            List<Column> order = levels.get(scope.id).order();
            for (int i = 0; i < order.size(); i++) {
                choose(order.get(i), open);
            }
            for (int i = 0; i < scope.children.size(); i++) {
                run(scope.children.get(i));
            }
        } finally {
            retrying = wasRetrying;
        }
    }

    private void choose(Column column, Open open) {
        Variable variable = column.variable;
        if (column.sorted != null && !solver.restrict(variable, inOrder(column.sorted), open.plain())) {
            throw new DeadEnd(variable, 0);
        }
        if (!solver.choose(variable, propose(column, open), open.all())
                && !(solver.propagate(open.all()) && solver.settle(variable, propose(column, open), open.all()))) {
            throw new DeadEnd(variable, 0);
        }
        values.add(variable, known.of(variable).low());
        work++;
    }

    private long propose(Column column, Open open) {
        Variable variable = column.variable;
        Range range = known.of(variable);
        if (range.isSingle()) {
            return range.low();
        }
        int position = known.position(variable.scope());
        if (column.isSize) {
            boolean planned = column.planned.length > 0;
            return planned ? column.planned[Math.min(position, column.planned.length - 1)] : proposeSize(column, open);
        }
        if (column.sorted != null && (retrying || column.sorted.outer() != variable.scope())) {
            return column.drawNext(range, laterRows(column.sorted), column.sorted.descending());
        }
        if (retrying && !column.isStructural) {
            return column.drawFreely(range);
        }
        boolean fits = position < column.planned.length && range.contains(column.planned[position]);
        return fits ? column.planned[position] : column.draw(range);
    }

    private long proposeSize(Column column, Open open) {
        Range range = known.of(column.variable);
        Scope cases = space.cases
                .filter(scope -> scope.contains(column.variable.scope()))
                .orElse(null);
        if (style.sizes() == Style.Sizes.ONE_LARGE_CASE && cases != null && known.rowsLeft(cases) > 0 && !retrying) {
            return range.low();
        }
        Range fair = fairRanges(open)[column.variable.id()];
        return style.sizes() == Style.Sizes.RANDOM || retrying
                ? Math.max(column.drawFreely(fair), chance.oneIn(2) ? range.low() : column.drawFreely(fair))
                : fair.high();
    }

    /** The ranges within which this row takes no more than its share of any sum. */
    private Range[] fairRanges(Open open) {
        if (!open.hasSums()) {
            return known.ranges;
        }
        Range[] actual = known.ranges.clone();
        known.sharing = true;
        Range[] fair = solver.propagate(open.all()) ? known.ranges.clone() : actual;
        known.sharing = false;
        known.restore(actual);
        return fair;
    }

    /** The values that may follow the last one. */
    private Range inOrder(Constraint.Sorted sorted) {
        Variable variable = sorted.variable();
        int first = values.size(sorted.outer().length()) - 1;
        for (Scope level : variable.scope()
                .path
                .subList(sorted.outer().path.size() - 1, variable.scope().path.size())) {
            first = values.start(level, first);
        }
        if (values.size(variable) == first) {
            return Range.ALL;
        }
        long last = values.get(variable, values.size(variable) - 1);
        int gap = sorted.strict() ? 1 : 0;
        return sorted.descending() ? Range.atMost(Range.add(last, -gap)) : Range.atLeast(Range.add(last, gap));
    }

    /** About how many more values a sorted sequence will have. */
    private long laterRows(Constraint.Sorted sorted) {
        long rows = known.rowsLeft(sorted.outer()) + 1;
        for (Scope level = sorted.variable().scope(); level != sorted.outer(); level = level.parent()) {
            rows = Range.multiply(rows, known.of(level.length()).low());
        }
        return rows - 1;
    }
}

package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Proposes the values of one variable, in the style of the input that is being built. */
final class Column {
    private static final long[] NONE = {};

    final Variable variable;
    final boolean isSize;
    final Constraint.@Nullable Sorted sorted;

    /** What is proposed for each row of the current run. Empty if each is drawn when its turn comes. */
    long[] planned = NONE;

    /** Whether the planned values make sense only together, as a graph's do, so that none may be drawn anew. */
    boolean isStructural;

    private final Alphabets alphabets;
    private final Chance chance;
    private final boolean distinct;
    private ValuePattern pattern = ValuePattern.RANDOM;
    private long spread;
    private long seed;
    private long[] deck = NONE;
    private int dealt;

    /** A decimal number is a multiple of this. */
    private long unit = 1;

    Column(Variable variable, InputSpace space, Chance chance) {
        this.variable = variable;
        this.isSize = space.sizes.contains(variable);
        this.alphabets = space.alphabets;
        this.chance = chance;
        this.sorted = space.all(Constraint.Sorted.class).stream()
                .filter(order -> order.variable().equals(variable))
                .max(Comparator.comparing(Constraint.Sorted::strict))
                .orElse(null);
        this.distinct = (sorted != null && sorted.strict())
                || space.all(Constraint.Distinct.class).stream()
                        .anyMatch(unique -> unique.key().equals(List.of(variable)));
    }

    /** Sets the style until the next test case. */
    void restyle(ValuePattern other, long newSpread) {
        pattern = other;
        seed = chance.within(Range.ALL);
        boolean atEnds = other == ValuePattern.LEAST || other == ValuePattern.GREATEST;
        spread = Range.multiply(newSpread, Range.power(10, variable.decimals()));
        unit = atEnds || newSpread == Style.UNLIMITED ? 1 : Range.power(10, chance.between(0, variable.decimals()));
    }

    void planStructure(long[] values) {
        planned = values;
        isStructural = true;
    }

    /** Plans up to so many values at once, for several runs whose values must all differ. */
    void planDeck(Range range, long most) {
        Range ranks = alphabets.ranks(variable, range);
        deck = NONE;
        plan(range, (int) Math.min(most, Range.add(Range.add(ranks.high(), 1), Range.multiply(ranks.low(), -1))));
        deck = planned;
        dealt = 0;
    }

    /** Plans a run of rows, whose values lie in a range. */
    void plan(Range range, int rows) {
        if (dealt + rows <= deck.length) {
            planned = Arrays.copyOfRange(deck, dealt, dealt + rows);
            dealt += rows;
            return;
        }
        Range ranks = window(alphabets.ranks(variable, range), distinct ? rows : 0);
        if (!distinct) {
            planned = pattern.draw(ranks, rows, seed, chance);
        } else {
            // Sorted values with their indexes added are distinct.
            Range lowered = new Range(ranks.low(), Math.max(ranks.low(), Range.add(ranks.high(), 1L - rows)));
            planned = pattern.draw(lowered, rows, seed, chance);
            Longs.sort(planned, false);
            Arrays.setAll(planned, i -> ranks.nearest(planned[i] + i));
            if (pattern == ValuePattern.DESCENDING) {
                Longs.sort(planned, true);
            } else if (pattern != ValuePattern.ASCENDING && pattern != ValuePattern.LEAST) {
                chance.shuffle(planned);
            }
        }
        if (sorted != null) {
            Longs.sort(planned, sorted.descending());
        }
        for (int i = 0; i < rows; i++) {
            planned[i] = alphabets.value(variable, distinct ? planned[i] : rounded(planned[i], ranks));
        }
    }

    /** One value, for a row in which the planned one is not allowed. */
    long draw(Range range) {
        Range ranks = window(alphabets.ranks(variable, range), 0);
        return alphabets.value(variable, rounded(pattern.drawOne(ranks, chance), ranks));
    }

    /** One value with no regard to the style, for a row that has to be tried again. */
    long drawFreely(Range range) {
        return alphabets.value(variable, chance.within(alphabets.ranks(variable, range)));
    }

    /** The next of a sorted sequence, which leaves room for so many more. */
    long drawNext(Range range, long later, boolean descending) {
        if (pattern == (descending ? ValuePattern.LEAST : ValuePattern.GREATEST)) {
            long reserved = distinct ? later : 0;
            return descending ? Range.add(range.low(), reserved) : Range.add(range.high(), -reserved);
        }
        long step = Math.min(spread, (range.high() / 2 - range.low() / 2) / (later + 1) * 2);
        return descending ? range.high() - chance.between(0, step) : range.low() + chance.between(0, step);
    }

    private long rounded(long rank, Range ranks) {
        return unit == 1 || alphabets.isListed(variable) ? rank : ranks.nearest(rank / unit * unit);
    }

    /** The ranks within the spread, and at least so many more. */
    private Range window(Range ranks, int extra) {
        long centre = ranks.nearest(0);
        long reach = Range.add(spread, extra);
        return reach == Style.UNLIMITED
                ? ranks
                : ranks.and(new Range(Range.add(centre, -reach), Range.add(centre, reach)));
    }
}

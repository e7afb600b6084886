package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** Draws the edges of a graph that has all the properties which the constraints ask of one list of edges. */
final class Graphs {
    private final Set<Constraint.Graph.Property> properties = EnumSet.noneOf(Constraint.Graph.Property.class);

    final Constraint.Graph graph;

    /** Whether each edge's first end must be the lower, or the higher. */
    private final boolean ascends;

    private final boolean descends;

    Graphs(Constraint.Graph graph, InputSpace space) {
        this.graph = graph;
        space.all(Constraint.Graph.class).stream()
                .filter(other -> other.from().equals(graph.from()))
                .forEach(other -> properties.add(other.property()));
        this.ascends = isOrdered(graph.from(), graph.to(), space);
        this.descends = isOrdered(graph.to(), graph.from(), space);
    }

    private static boolean isOrdered(Variable low, Variable high, InputSpace space) {
        return space.rules.stream()
                .map(Rule::condition)
                .anyMatch(condition -> condition.relation() != Constraint.Relation.UNEQUAL
                        && Dimension.shifted(condition.left()).equals(Optional.of(low))
                        && Dimension.shifted(condition.right()).equals(Optional.of(high)));
    }

    /** The first ends, and the second ends. */
    long[][] draw(long vertices, int edges, Style.Shape shape, Chance chance) {
        long[] from = new long[edges];
        long[] to = new long[edges];
        boolean joined = properties.contains(Constraint.Graph.Property.TREE)
                || properties.contains(Constraint.Graph.Property.CONNECTED);
        int inTree = joined || shape != Style.Shape.RANDOM ? (int) Math.max(0, Math.min(edges, vertices - 1)) : 0;
        for (int i = 0; i < inTree; i++) {
            to[i] = i + 1L;
            from[i] = switch (shape) {
                case RANDOM -> chance.between(0, i);
                case PATH -> i;
                case STAR -> 0;
                case BALANCED -> i / 2;
                case DEEP -> Math.max(0, i - chance.below(3));
            };
        }
        if (inTree < edges) {
            addEdges(from, to, inTree, vertices, chance);
        }
        return disguise(from, to, vertices, shape, chance);
    }

    /** Each goes from a lower vertex to a higher, so there is no directed cycle yet. */
    private void addEdges(long[] from, long[] to, int done, long vertices, Chance chance) {
        long pairs = Range.multiply(vertices, vertices - 1) / 2;
        boolean simple =
                properties.contains(Constraint.Graph.Property.SIMPLE) || (from.length <= pairs && chance.oneIn(2));
        boolean loops = !simple && !properties.contains(Constraint.Graph.Property.ACYCLIC);
        KeySet seen = new KeySet();
        for (int i = 0; i < done; i++) {
            seen.append(from[i]).append(to[i]).add();
        }
        // Where most pairs are needed, they are dealt from a shuffled deck.
        long[] deck = simple && pairs / 2 < from.length
                ? chance.shuffle(LongStream.range(0, vertices * vertices).toArray())
                : null;
        for (int i = done, dealt = 0; i < from.length; ) {
            long one = deck == null ? vertex(vertices, chance) : deck[dealt] / vertices;
            long other = deck == null ? vertex(vertices, chance) : deck[dealt++] % vertices;
            from[i] = Math.min(one, other);
            to[i] = Math.max(one, other);
            if ((one != other || loops)
                    && (!simple || seen.append(from[i]).append(to[i]).add())) {
                i++;
            }
        }
    }

    /** The first and the last are in use even in a graph with far more vertices than edges. */
    private static long vertex(long vertices, Chance chance) {
        return (chance.oneIn(16) ? ValuePattern.EXTREMES : ValuePattern.RANDOM)
                .drawOne(new Range(0, vertices - 1), chance);
    }

    /** Renumbers the vertices, and shuffles the edges and their ends. A shape keeps the first vertex as its root. */
    private long[][] disguise(long[] from, long[] to, long vertices, Style.Shape shape, Chance chance) {
        long[] labels = LongStream.range(0, vertices <= 4L * from.length + 4 ? vertices : 0)
                .toArray();
        if (labels.length > 0 && !ascends && !descends) {
            int kept = shape == Style.Shape.RANDOM ? 0 : 1;
            long[] shuffled = chance.shuffle(Arrays.copyOfRange(labels, kept, labels.length));
            System.arraycopy(shuffled, 0, labels, kept, shuffled.length);
        }
        long[] order = chance.shuffle(LongStream.range(0, from.length).toArray());
        boolean anyDirection = !ascends && !properties.contains(Constraint.Graph.Property.ACYCLIC);
        long[][] ends = new long[2][from.length];
        for (int i = 0; i < from.length; i++) {
            int side = descends || (anyDirection && chance.oneIn(2)) ? 1 : 0;
            int edge = (int) order[i];
            ends[side][i] = graph.first() + (labels.length == 0 ? from[edge] : labels[(int) from[edge]]);
            ends[1 - side][i] = graph.first() + (labels.length == 0 ? to[edge] : labels[(int) to[edge]]);
        }
        return ends;
    }
}

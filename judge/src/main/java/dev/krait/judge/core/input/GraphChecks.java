package dev.krait.judge.core.input;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Checks a list of edges, in time and memory that follow its length and not the number of vertices. */
final class GraphChecks {
    private GraphChecks() {}

    /**
     * The index of an edge that breaks the property, the number of edges if the graph falls into pieces, or else -1.
     * The graph's own bounds, on the ends and on the number of edges, must have been checked.
     */
    static int faultyEdge(Constraint.Graph graph, long vertices, long[] from, long[] to) {
        return switch (graph.property()) {
            case SIMPLE -> repeatedEdge(from, to);
            case ACYCLIC -> edgeOnCycle(from, to);
            case TREE, CONNECTED -> joinAll(graph, (int) Math.max(0, vertices), from, to);
        };
    }

    private static int repeatedEdge(long[] from, long[] to) {
        KeySet seen = new KeySet();
        for (int i = 0; i < from.length; i++) {
            if (from[i] == to[i]
                    || !seen.append(Math.min(from[i], to[i]))
                            .append(Math.max(from[i], to[i]))
                            .add()) {
                return i;
            }
        }
        return -1;
    }

    private static int joinAll(Constraint.Graph graph, int vertices, long[] from, long[] to) {
        int[] leaders = IntStream.range(0, vertices).toArray();
        int pieces = vertices;
        for (int i = 0; i < from.length; i++) {
            int one = leader(leaders, (int) from[i] - graph.first());
            int other = leader(leaders, (int) to[i] - graph.first());
            if (one == other && graph.property() == Constraint.Graph.Property.TREE) {
                return i;
            }
            pieces -= one == other ? 0 : 1;
            leaders[Math.max(one, other)] = Math.min(one, other);
        }
        return pieces > 1 ? from.length : -1;
    }

    private static int leader(int[] leaders, int vertex) {
        int at = vertex;
        while (leaders[at] != at) {
            leaders[at] = leaders[leaders[at]];
            at = leaders[at];
        }
        return at;
    }

    /** A depth-first search on a stack of its own, which finds an edge back to a vertex on that stack. */
    private static int edgeOnCycle(long[] from, long[] to) {
        long[] tails = Longs.distinct(from);
        int[] firstEdge = new int[tails.length];
        int[] nextEdge = new int[from.length];
        Arrays.fill(firstEdge, -1);
        for (int i = 0; i < from.length; i++) {
            int tail = Arrays.binarySearch(tails, from[i]);
            nextEdge[i] = firstEdge[tail];
            firstEdge[tail] = i;
        }
        boolean[] onStack = new boolean[tails.length];
        int[] stack = new int[tails.length];
        for (int start = 0; start < tails.length; start++) {
            stack[0] = start;
            for (int top = 0; top >= 0; ) {
                int vertex = stack[top];
                int edge = firstEdge[vertex];
                onStack[vertex] = edge >= 0;
                if (edge < 0) {
                    top--;
                    continue;
                }
                firstEdge[vertex] = nextEdge[edge];
                int head = Arrays.binarySearch(tails, to[edge]);
                if (head >= 0 && onStack[head]) {
                    return edge;
                }
                if (head >= 0) {
                    stack[++top] = head;
                }
            }
        }
        return -1;
    }
}

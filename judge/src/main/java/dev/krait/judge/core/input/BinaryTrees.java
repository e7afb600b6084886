package dev.krait.judge.core.input;

/** The shapes of binary trees. A shape lists each node's {@link Variable.Kind#CHILDREN}, in level order. */
final class BinaryTrees {
    private BinaryTrees() {}

    static long[] draw(int nodes, Style.Shape shape, Chance chance) {
        long[] children = new long[nodes];
        long side = chance.between(Scope.LEFT, Scope.RIGHT);
        for (int node = 0, made = 1; made < nodes; node++) {
            int wanted =
                    switch (shape) {
                        case PATH -> 1;
                        case STAR, BALANCED -> 2;
                        case DEEP -> made == node + 1 ? 1 + chance.below(2) : chance.below(2);
                        case RANDOM -> Math.min(2, chance.below(4));
                    };
            int count = (int) new Range(made == node + 1 ? 1 : 0, nodes - made).nearest(wanted);
            long only = shape == Style.Shape.PATH
                    ? side
                    : shape == Style.Shape.BALANCED ? Scope.LEFT : chance.between(Scope.LEFT, Scope.RIGHT);
            children[node] = count == 0 ? 0 : count == 1 ? only : Scope.LEFT + Scope.RIGHT;
            made += count;
        }
        return children;
    }

    /** The nodes from left to right. */
    static int[] inOrder(long[] shape) {
        int[] firstChild = new int[shape.length];
        for (int node = 0, next = 1; node < shape.length; node++) {
            firstChild[node] = next;
            next += Long.bitCount(shape[node]);
        }
        int[] order = new int[shape.length];
        int[] stack = new int[shape.length];
        for (int done = 0, top = 0, node = 0; done < shape.length; ) {
            if (node >= 0) {
                stack[top++] = node;
                node = (shape[node] & Scope.LEFT) == 0 ? -1 : firstChild[node];
            } else {
                int parent = stack[--top];
                order[done++] = parent;
                node = (shape[parent] & Scope.RIGHT) == 0 ? -1 : firstChild[parent] + Long.bitCount(shape[parent]) - 1;
            }
        }
        return order;
    }
}

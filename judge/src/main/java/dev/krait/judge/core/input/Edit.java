package dev.krait.judge.core.input;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A changed copy of an input. Rows are only marked as removed, so they keep their numbers until {@link #result}. A
 * length that is set here says how many rows are wanted, and removes none.
 */
final class Edit {
    private final Structure structure;
    private final Values values;
    private final List<BitSet> removed;

    Edit(Structure structure, Values original) {
        this.structure = structure;
        this.values = new Values(structure);
        for (Variable variable : structure.variables) {
            for (int row = 0; row < original.size(variable); row++) {
                values.add(variable, original.get(variable, row));
            }
        }
        this.removed = structure.scopes.stream().map(scope -> new BitSet()).toList();
    }

    Values values() {
        return values;
    }

    /** The rows to remove. A tree's nodes are counted from left to right here, and not in level order. */
    BitSet removed(Scope scope) {
        return removed.get(scope.id);
    }

    Values result() {
        Values result = new Values(structure);
        copy(structure.root, 0, result);
        return result;
    }

    private void copy(Scope scope, int row, Values result) {
        for (Variable variable : scope.variables) {
            if (variable.kind() != Variable.Kind.LENGTH) {
                result.add(variable, values.get(variable, row));
            }
        }
        for (Scope child : scope.children) {
            int start = values.start(child, row);
            int end = values.end(child, row);
            BitSet gone = removed(child).get(start, end);
            result.add(child.length(), end - start - gone.cardinality());
            if (child.kind == Scope.Kind.TREE) {
                copyTree(child, start, end, gone, result);
                continue;
            }
            for (int own = start; own < end; own++) {
                if (!gone.get(own - start)) {
                    copy(child, own, result);
                }
            }
        }
    }

    /**
     * Of the nodes that are left in each part of the tree, the highest becomes the root. They keep their order from
     * left to right, so a search tree stays one.
     */
    private void copyTree(Scope tree, int start, int end, BitSet gone, Values result) {
        Variable children = (Variable) tree.parts.get(1);
        int[] inOrder = BinaryTrees.inOrder(values.slice(children, start, end));
        int[] left = new int[inOrder.length];
        int[] right = new int[inOrder.length];
        Deque<Integer> rightEdge = new ArrayDeque<>();
        for (int place = gone.nextClearBit(0); place < inOrder.length; place = gone.nextClearBit(place + 1)) {
            int node = inOrder[place];
            left[node] = -1;
            right[node] = -1;
            while (!rightEdge.isEmpty() && rightEdge.getLast() > node) {
                left[node] = rightEdge.removeLast();
            }
            if (!rightEdge.isEmpty()) {
                right[rightEdge.getLast()] = node;
            }
            rightEdge.addLast(node);
        }
        Deque<Integer> queue = new ArrayDeque<>(rightEdge.stream().limit(1).toList());
        while (!queue.isEmpty()) {
            int node = queue.remove();
            result.add((Variable) tree.element(), values.get((Variable) tree.element(), start + node));
            result.add(children, (left[node] < 0 ? 0 : Scope.LEFT) + (right[node] < 0 ? 0 : Scope.RIGHT));
            IntStream.of(left[node], right[node]).filter(child -> child >= 0).forEach(queue::add);
        }
    }
}

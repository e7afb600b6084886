package dev.krait.judge.tools.stress.shrink;

import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * Shrinking passes from someone who knows an input's structure. Each offers candidates to a predicate, which says
 * whether it keeps them.
 */
public record KnownStructure(RowRemoval removeRows, BiConsumer<byte[], Predicate<byte[]>> simplifyValues) {
    /** Cuts each list into at most {@code effort} pieces, and offers the input without each. */
    public interface RowRemoval {
        void accept(byte[] input, int effort, Predicate<byte[]> take);
    }
}

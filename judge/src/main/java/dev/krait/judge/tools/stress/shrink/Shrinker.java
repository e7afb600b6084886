package dev.krait.judge.tools.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Runs the shrinking passes, starting with the cheap ones that remove most. The caller's {@code stillFails} sees every
 * candidate. It keeps the smallest that fails, and may end the work early by throwing.
 */
public final class Shrinker {
    private static final int FIRST_EFFORT = 4;
    private static final int FEW_SYMBOLS = 150;
    private static final int PLACES = 8;
    private static final int PAIRS = 250;
    private static final int RANDOM_STEPS = 250;
    private static final int STEPS_PER_SYMBOL = 15;
    private static final int TIDYING = 40;

    private Shrinker() {}

    /** The same input, check and seed give the same candidates in the same order. */
    public static void shrink(
            byte[] input, Optional<KnownStructure> structure, Predicate<byte[]> stillFails, long seed) {
        ShrinkState state = state(input, stillFails);
        Random random = new Random(seed);
        descend(state, structure);
        while (state.size().symbols() <= FEW_SYMBOLS && escapesLocalMinimum(state, random)) {
            descend(state, structure);
        }
    }

    /** Passes that are worth their time only on the text that is going to be shown. */
    public static void finish(byte[] input, Optional<KnownStructure> structure, Predicate<byte[]> stillFails) {
        ShrinkState state = state(input, stillFails);
        Size before;
        do {
            descend(state, structure);
            before = state.size();
            if (before.symbols() <= FEW_SYMBOLS) {
                LocalSearch.tidy(state, TIDYING);
            }
        } while (!state.size().equals(before));
    }

    /** Valid UTF-8 is cut by the character, and anything else by the byte. */
    private static ShrinkState state(byte[] input, Predicate<byte[]> stillFails) {
        Charset charset = Arrays.equals(new String(input, UTF_8).getBytes(UTF_8), input) ? UTF_8 : ISO_8859_1;
        return new ShrinkState(new String(input, charset), text -> stillFails.test(text.getBytes(charset)));
    }

    private static boolean escapesLocalMinimum(ShrinkState state, Random random) {
        return LocalSearch.moveUniqueLetter(state, PLACES)
                || LocalSearch.pairs(state, random, PAIRS)
                || LocalSearch.randomWalk(state, random, (int)
                        Math.min(RANDOM_STEPS, STEPS_PER_SYMBOL * state.size().symbols()));
    }

    /** Where the input's structure is known, these passes do most of the work, and guessing only adds to it. */
    private static void descendByStructure(ShrinkState state, KnownStructure structure) {
        Predicate<byte[]> take = candidate -> state.attempt(new String(candidate, UTF_8));
        for (int effort = FIRST_EFFORT; ; ) {
            Size before = state.size();
            structure.removeRows().accept(before.text().getBytes(UTF_8), effort, take);
            if (!state.size().equals(before)) {
                continue;
            }
            boolean thorough = effort >= 2 * before.symbols();
            if (thorough || effort >= 16 * FIRST_EFFORT) {
                structure.simplifyValues().accept(before.text().getBytes(UTF_8), take);
            }
            if (thorough && state.size().equals(before)) {
                return;
            }
            effort = thorough ? effort : 4 * effort;
        }
    }

    /** Effort grows only while nothing cheaper helps, until every item has been tried alone. */
    private static void descend(ShrinkState state, Optional<KnownStructure> structure) {
        structure.ifPresent(known -> descendByStructure(state, known));
        int effort = FIRST_EFFORT;
        while (true) {
            Size before = state.size();
            Removals.run(state, effort, false);
            VertexMerging.run(state, effort);
            if (state.size().symbols() < before.symbols()) {
                continue;
            }
            boolean thorough = effort >= before.symbols();
            if (thorough || effort >= 16 * FIRST_EFFORT) {
                Removals.run(state, effort, true);
                NumberReduction.together(state);
                NumberReduction.singly(state, effort);
            }
            if (thorough && state.size().equals(before)) {
                return;
            }
            effort = thorough ? effort : 4 * effort;
        }
    }
}

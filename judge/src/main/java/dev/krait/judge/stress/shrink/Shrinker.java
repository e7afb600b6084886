package dev.krait.judge.stress.shrink;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Predicate;

/**
 * Drives the passes, the cheap and far-reaching ones first. The caller sees every candidate through its test, keeps
 * the smallest that held, and may end the work early by throwing from it.
 */
public final class Shrinker {
    private static final int FIRST_EFFORT = 4;
    private static final int SMALL_ATOMS = 150;
    private static final int PLACES = 8;
    private static final int PAIRS = 250;
    private static final int WANDERING_STEPS = 250;
    private static final int STEPS_AN_ATOM = 15;
    private static final int TIDYING = 40;

    private Shrinker() {}

    /** The same input, test and seed give the same candidates in the same order. */
    public static void shrink(byte[] input, Predicate<byte[]> holds, long seed) {
        Trials trials = trials(input, holds);
        Random random = new Random(seed);
        descend(trials);
        while (trials.size().atoms() <= SMALL_ATOMS && takesDetour(trials, random)) {
            descend(trials);
        }
    }

    /** The last touches, which are worth their time only on the text that is going to be shown. */
    public static void finish(byte[] input, Predicate<byte[]> holds) {
        Trials trials = trials(input, holds);
        Size before;
        do {
            descend(trials);
            before = trials.size();
            if (before.atoms() <= SMALL_ATOMS) {
                Detours.tidy(trials, TIDYING);
            }
        } while (!trials.size().equals(before));
    }

    /** Valid UTF-8 is cut by the character, and anything else by the byte. */
    private static Trials trials(byte[] input, Predicate<byte[]> holds) {
        Charset charset = Arrays.equals(new String(input, UTF_8).getBytes(UTF_8), input) ? UTF_8 : ISO_8859_1;
        return new Trials(new String(input, charset), text -> holds.test(text.getBytes(charset)));
    }

    private static boolean takesDetour(Trials trials, Random random) {
        return Detours.transplant(trials, PLACES)
                || Detours.pairs(trials, random, PAIRS)
                || Detours.wander(trials, random, (int)
                        Math.min(WANDERING_STEPS, STEPS_AN_ATOM * trials.size().atoms()));
    }

    /** Effort grows only while nothing cheaper helps, until every item has been tried alone. */
    private static void descend(Trials trials) {
        int effort = FIRST_EFFORT;
        while (true) {
            Size before = trials.size();
            Removals.run(trials, effort, false);
            Contraction.run(trials, effort);
            if (trials.size().atoms() < before.atoms()) {
                continue;
            }
            boolean thorough = effort >= before.atoms();
            if (thorough || effort >= 16 * FIRST_EFFORT) {
                Removals.run(trials, effort, true);
                Lowering.together(trials);
                Lowering.singly(trials, effort);
            }
            if (thorough && trials.size().equals(before)) {
                return;
            }
            effort = thorough ? effort : 4 * effort;
        }
    }
}

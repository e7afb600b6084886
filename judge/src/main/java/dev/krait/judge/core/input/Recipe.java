package dev.krait.judge.core.input;

import java.util.function.LongFunction;

/** A kind of test that an experienced setter would write. */
public final class Recipe {
    private final String name;
    private final boolean large;
    private final LongFunction<byte[]> generator;

    Recipe(String name, boolean large, LongFunction<byte[]> generator) {
        this.large = large;
        this.name = name;
        this.generator = generator;
    }

    /** Fit for a file's name. */
    public String name() {
        return name;
    }

    /** Whether it asks for the largest sizes. */
    public boolean isLarge() {
        return large;
    }

    /** A legal input, which is the same for the same seed. */
    public byte[] generate(long seed) {
        return generator.apply(seed);
    }
}

package dev.krait.judge.core.input;

import java.util.function.LongFunction;

/** A kind of test that an experienced setter would write. */
public final class Recipe {
    private final String name;
    private final String description;
    private final LongFunction<byte[]> generator;

    Recipe(String name, String description, LongFunction<byte[]> generator) {
        this.name = name;
        this.description = description;
        this.generator = generator;
    }

    /** Fit for a file's name. */
    public String name() {
        return name;
    }

    public String description() {
        return description;
    }

    /** A legal input, which is the same for the same seed. */
    public byte[] generate(long seed) {
        return generator.apply(seed);
    }
}

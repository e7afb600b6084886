package dev.krait.judge.core.generate;

import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Source;
import java.util.Optional;

/** Makes an input from a seed: a program, or the model of a krait.yaml. */
public sealed interface Generator permits Invocation, ModelGenerator {
    /** How the user knows it. */
    String text();

    /** The same, with the seed filled in. */
    String describe(long seed);

    /** The program that has to be built for it. */
    Optional<Source> program();

    /**
     * A test that has no answer yet. Its name tells how it was made.
     *
     * @param index how many cases came before it, so that they can grow
     */
    TestCase draw(CaseMaker maker, long seed, long index, TestSettings settings);
}

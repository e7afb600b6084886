package dev.krait.judge.core.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Source;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A generator with its arguments, in which <code>{seed}</code> is still to be filled in.
 *
 * @param text the command as generators.yaml has it
 * @param tries how many seeds in a row it may be given, until it succeeds
 */
public record Invocation(@Override String text, Source source, List<String> arguments, int tries) implements Generator {
    public static final long SEEDS = 1L << 31;
    private static final Pattern SEED = Pattern.compile("\\{seed(?::[0-9]+)?}");

    /** A generator whose one argument is the seed. */
    public static Invocation loose(Source generator) {
        return new Invocation(generator.place() + " {seed}", generator, List.of("{seed}"), 1);
    }

    public boolean isSeeded() {
        return SEED.matcher(text).find();
    }

    /** The seed that BAPCtools derives, so that both tools make the same data. */
    public static long seed(String salt, long count, String command) {
        String text = salt + (count == 1 ? "" : ":" + (count - 1)) + command.strip();
        return new BigInteger(1, Digest.algorithm("SHA-512").digest(text.getBytes(UTF_8)))
                .mod(BigInteger.valueOf(SEEDS))
                .longValue();
    }

    List<String> arguments(long seed) {
        return arguments.stream()
                .map(word -> SEED.matcher(word).replaceAll(Long.toString(seed)).replace("{name}", CaseMaker.FILE_STEM))
                .toList();
    }

    @Override
    public Optional<Source> program() {
        return Optional.of(source);
    }

    @Override
    public TestCase draw(CaseMaker maker, long seed, long index, TestSettings settings) {
        return maker.run(this, seed, settings);
    }

    @Override
    public String describe(long seed) {
        return SEED.matcher(text.strip()).replaceAll(Long.toString(seed)).replaceAll("\\s+", " ");
    }
}

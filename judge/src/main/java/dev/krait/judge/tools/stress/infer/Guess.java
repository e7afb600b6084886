package dev.krait.judge.tools.stress.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * A guess at what a problem's legal inputs are.
 *
 * @param yaml the text of a krait.yaml
 * @param model what that text says
 */
public record Guess(String yaml, InputModel model) {
    /** Of the inputs together. Larger ones are left out, since small ones show the same layout. */
    public static final long MOST_BYTES = Quantities.MIB;

    /** A file to start from, where nothing could be guessed. */
    public static final String TEMPLATE = yaml(
            List.of("N K", "A[N]", "repeat N - 1:", "  U V"),
            List.of("1 <= K <= N <= 10", "-100 <= A[i] <= 100", "tree(N, U, V)"));

    /** The search is run on a few inputs, and what it finds is tried on all. */
    private static final int MOST_SEARCHED = 12;

    private static final int TRIAL_INPUTS = 8;

    /** How far the values may stray from those of the inputs. */
    public enum Ranges {
        /** For a few samples: a little, but not down to 1, and keeping each order that they hint at. Most such inputs are legal. */
        CAUTIOUS,
        /** For a few samples: down to 1, and keeping only what they clearly show. That finds more bugs. */
        MODEST,
        /** For many inputs of a generator: not at all, though there may be fewer of them. */
        SEEN;

        /** How low a positive size or value may go, unless a lower one was seen. */
        int floor() {
            return this == CAUTIOUS ? 2 : 1;
        }
    }

    /** Empty if no layout fits all the inputs. They need not be strict about white space. */
    public static Optional<Guess> from(List<Content> inputs, Ranges ranges) {
        List<byte[]> texts = new ArrayList<>();
        long room = MOST_BYTES;
        for (Content input :
                inputs.stream().sorted(Comparator.comparingLong(Content::size)).toList()) {
            room -= input.size();
            if (room >= 0) {
                texts.add(tidy(input.bytes()));
            }
        }
        List<List<List<String>>> all = texts.stream()
                .filter(text -> text.length > 0)
                .map(Guess::tokens)
                .toList();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        int searched = Math.min(all.size(), MOST_SEARCHED);
        List<List<List<String>>> few = IntStream.range(0, searched)
                .mapToObj(i -> all.get(i * all.size() / searched))
                .toList();
        return new LayoutSearch(few)
                .run().stream()
                        .flatMap(layout -> Reading.of(layout, few).stream())
                        .map(reading -> Map.entry(reading.layout(), reading.cost()))
                        .sorted(Map.Entry.comparingByValue())
                        .map(ranked -> Reading.of(ranked.getKey(), all).flatMap(reading -> write(reading, ranges)))
                        .flatMap(Optional::stream)
                        .findFirst();
    }

    /** The same tokens with one space between, and no blank line. */
    public static byte[] tidy(byte[] input) {
        return respaced(input, line -> !line.isEmpty());
    }

    /** The same tokens as the model wants them. A blank line stays where it stands for an empty array. */
    public byte[] conform(byte[] input) {
        byte[] withBlanks = respaced(input, line -> true);
        return admits(withBlanks) ? withBlanks : tidy(input);
    }

    private static byte[] respaced(byte[] input, Predicate<String> kept) {
        return Text.decode(input)
                .lines()
                .map(line -> line.replaceAll("\\h+", " ").strip())
                .filter(kept)
                .map(line -> line + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    public boolean admits(byte[] input) {
        return model.check(new Content.Held(input)).isEmpty();
    }

    private static List<List<String>> tokens(byte[] tidy) {
        return new String(tidy, UTF_8)
                .lines()
                .map(line -> List.of(line.split(" ")))
                .toList();
    }

    /** Properties that each hold in the inputs may together leave no room for others. Then only the ranges are kept. */
    private static Optional<Guess> write(Reading reading, Ranges ranges) {
        ConstraintWriter writer = new ConstraintWriter(reading, ranges);
        return load(yaml(writer.layout(), writer.constraints(true)), ranges)
                .or(() -> load(yaml(writer.layout(), writer.constraints(false)), ranges));
    }

    private static Optional<Guess> load(String text, Ranges ranges) {
        try {
            Yaml yaml = Yaml.parse(Definition.FILE, text);
            InputModel model = InputModel.ofLayout(
                    yaml.get("input"), yaml.get("constraints").lines());
            for (int index = 0; ranges != Ranges.SEEN && index < TRIAL_INPUTS; index++) {
                model.generator().random(index, index);
            }
            return Optional.of(new Guess(text, model));
        } catch (InputException e) {
            LoggerFactory.getLogger(Guess.class).debug("cannot use the guess\n{}", text, e);
            return Optional.empty();
        }
    }

    private static String yaml(List<String> layout, List<String> constraints) {
        return "input: |\n  " + String.join("\n  ", layout) + "\nconstraints: |\n  " + String.join("\n  ", constraints)
                + "\n";
    }
}

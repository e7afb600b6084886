package dev.krait.judge.tools.stress.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines and repeats, as under {@code input} in a krait.yaml. Fields are numbered in the order in which they appear. */
record Layout(List<Part> parts) {
    static final Layout EMPTY = new Layout(List.of());

    sealed interface Part {
        /** How many fields it has. */
        int width();

        /** How unusual it is, where a plain name costs 1. */
        double cost();
    }

    /** Single tokens, and then perhaps an array. */
    record Line(int first, int singles, Optional<Count> array) implements Part {
        @Override
        public int width() {
            return singles + (array.isPresent() ? 1 : 0);
        }

        @Override
        public double cost() {
            return singles + array.map(count -> 1.6 + count.cost()).orElse(0.0);
        }
    }

    /** A line that starts with a word, and is taken whole. */
    record Text(int field) implements Part {
        @Override
        public int width() {
            return 1;
        }

        @Override
        public double cost() {
            return 4;
        }
    }

    record Repeat(Count count, Layout body) implements Part {
        @Override
        public int width() {
            return body.width();
        }

        @Override
        public double cost() {
            return 0.7 + count.cost() + body.cost();
        }
    }

    static Layout of(Part... parts) {
        return new Layout(List.of(parts));
    }

    Layout then(Part part) {
        return new Layout(Stream.concat(parts.stream(), Stream.of(part)).toList());
    }

    int width() {
        return parts.stream().mapToInt(Part::width).sum();
    }

    double cost() {
        return parts.stream().mapToDouble(Part::cost).sum();
    }

    /** The fields of single tokens that whatever follows may be counted by. */
    List<Integer> singles() {
        return parts.stream()
                .flatMap(part -> part instanceof Line line
                        ? IntStream.range(line.first(), line.first() + line.singles())
                                .boxed()
                        : Stream.empty())
                .toList();
    }

    List<String> text(IntFunction<String> names) {
        List<String> lines = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Repeat repeat) {
                lines.add("repeat " + repeat.count().text(names) + ":");
                repeat.body().text(names).forEach(line -> lines.add("  " + line));
            } else if (part instanceof Line line) {
                int last = line.first() + line.singles();
                Stream<String> array =
                        line.array().stream().map(count -> names.apply(last) + "[" + count.text(names) + "]");
                lines.add(Stream.concat(IntStream.range(line.first(), last).mapToObj(names), array)
                        .collect(Collectors.joining(" ")));
            } else {
                lines.add(names.apply(((Text) part).field()));
            }
        }
        return lines;
    }
}

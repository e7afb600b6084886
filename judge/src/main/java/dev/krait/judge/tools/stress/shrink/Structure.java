package dev.krait.judge.tools.stress.shrink;

import dev.krait.judge.tools.stress.shrink.Document.Block;
import dev.krait.judge.tools.stress.shrink.Document.Line;
import dev.krait.judge.tools.stress.shrink.Document.Numeral;
import dev.krait.judge.tools.stress.shrink.Document.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Guesses the lists in a document, and the numbers that count them, from coincidences alone: a 5 above five similar
 * lines is probably their count. Wrong guesses cost little, as the validator rejects what comes of them.
 */
final class Structure {
    private static final int MOST_GUESSES = 120;
    private static final int HEADER_LINES = 3;
    private static final int HEADER_NUMBERS = 8;
    private static final int MOST_COUNTS = 3;

    private final Document document;
    private final List<Line> lines;
    private final List<Sequence> counted = new ArrayList<>();
    private final List<Sequence> renumbering = new ArrayList<>();
    private final List<Sequence> uncounted = new ArrayList<>();
    /** Lists whose count is not matched by a number nearby; they are tried last. */
    private final List<Sequence> doubtful = new ArrayList<>();

    private final Map<Block, List<Numeral>> tables = new LinkedHashMap<>();
    private final Map<Numeral, List<Sequence>> byCount = new LinkedHashMap<>();

    private final Map<Numeral, List<Sequence>> oneShort = new LinkedHashMap<>();

    Structure(Document document) {
        this.document = document;
        this.lines = document.lines();
        List<Block> runs = document.runs();
        Set<Integer> boundaries = runs.stream().map(Block::end).collect(Collectors.toSet());
        Set<Block> blocks = new LinkedHashSet<>();
        for (Block run : largest(runs, Block::size)) {
            blocks.add(run);
            for (Numeral count : countsNear(run.first() + 1, Integer.MAX_VALUE)) {
                blocksCountedBy(count, run, boundaries).forEach(blocks::add);
            }
        }
        blocks.forEach(this::addBlock);
        List<Integer> indexes = largest(
                IntStream.range(0, lines.size()).boxed().toList(),
                index -> lines.get(index).span().length());
        indexes.forEach(this::addLine);
        addRecords();
        Stream.concat(byCount.keySet().stream(), oneShort.keySet().stream())
                .distinct()
                .limit(HEADER_NUMBERS)
                .forEach(this::addParallel);
        doubtful.add(rows(new Block(0, lines.size())));
    }

    /** The likeliest first. */
    List<Sequence> sequences() {
        return ordered(Stream.of(counted, renumbering, uncounted, doubtful));
    }

    List<Sequence> likelySequences() {
        return ordered(Stream.of(counted, renumbering, uncounted));
    }

    /** The lists from which an item can be removed with no change to any number but a count. */
    List<Sequence> plainSequences() {
        return ordered(Stream.of(counted, uncounted));
    }

    private static List<Sequence> ordered(Stream<List<Sequence>> tiers) {
        return tiers.flatMap(tier -> largest(tier, Sequence::weight).stream())
                .filter(sequence -> sequence.size() > 0)
                .toList();
    }

    /** Blocks of similar lines, each with the numbers that equal its length. */
    Map<Block, List<Numeral>> tables() {
        return tables;
    }

    /** The lists that a number seems to count. */
    List<Sequence> countedBy(Numeral number) {
        return byCount.getOrDefault(number, List.of());
    }

    private static <T> List<T> largest(List<T> items, ToLongFunction<T> size) {
        return items.stream()
                .sorted(Comparator.comparingLong(size).reversed())
                .limit(MOST_GUESSES)
                .toList();
    }

    /** Numbers in the two lines before a line, in that line before a position, and at the top. The nearest first. */
    private List<Numeral> countsNear(int line, int position) {
        IntStream nearby =
                IntStream.concat(IntStream.of(line - 1, line - 2), IntStream.range(0, Math.min(line, HEADER_LINES)));
        Stream<Numeral> own = line >= lines.size() || position == Integer.MAX_VALUE
                ? Stream.empty()
                : lines.get(line).numbers().stream()
                        .limit(HEADER_NUMBERS)
                        .filter(number -> number.span().end() <= position);
        Stream<Numeral> above = nearby.filter(index -> index >= 0)
                .distinct()
                .mapToObj(lines::get)
                .filter(header -> header.numbers().size() <= HEADER_NUMBERS)
                .flatMap(header -> header.numbers().stream());
        return Stream.concat(own, above).toList();
    }

    /** A count may lie in the run's own first line, as in "n m" above edges, and one run may hold several lists. */
    private Stream<Block> blocksCountedBy(Numeral count, Block run, Set<Integer> boundaries) {
        if (count.value() < 1 || count.value() > lines.size()) {
            return Stream.empty();
        }
        int size = (int) count.value();
        int start = Math.max(run.first(), count.line() + 1);
        return Stream.of(
                        new Block(start, start + size),
                        new Block(run.end() - size, run.end()),
                        new Block(start, start + size - 1))
                .filter(block -> block.first() >= start && block.size() > 0 && block.end() <= lines.size())
                .filter(block -> boundaries.contains(block.end()) || (block.size() == size && block.end() < run.end()));
    }

    private Sequence rows(Block block) {
        long weight = document.lines(block).stream()
                .mapToLong(line -> line.span().length())
                .sum();
        return new Sequence(
                block.size(), index -> List.of(lines.get(block.first() + index).span()), List.of(), weight);
    }

    private void addBlock(Block block) {
        List<Numeral> near = countsNear(block.first(), Integer.MAX_VALUE);
        Sequence rows = rows(block);
        add(rows, near, block.size() > 1);
        List<Line> own = document.lines(block);
        Line first = own.get(0);
        if (own.stream().anyMatch(line -> line.tokens().size() != first.tokens().size())) {
            return;
        }
        tables.put(
                block,
                near.stream().filter(count -> count.value() == block.size()).toList());
        if (block.size() < 2 || first.tokens().isEmpty()) {
            return;
        }
        add(
                new Sequence(
                        first.tokens().size(),
                        index ->
                                own.stream().map(line -> withSpace(line, index)).toList(),
                        List.of(),
                        rows.weight()),
                near,
                false);
        int width = first.tokens().get(0).length();
        if (first.tokens().size() == 1
                && own.stream().allMatch(line -> line.tokens().get(0).length() == width)) {
            IntFunction<List<Span>> column = index -> own.stream()
                    .map(line -> letter(line.tokens().get(0), index))
                    .toList();
            add(
                    new Sequence(width, column, List.of(), rows.weight()),
                    near,
                    document.isWord(first.tokens().get(0)));
        }
    }

    private void addLine(int index) {
        Line line = lines.get(index);
        int tokens = line.tokens().size();
        for (int skipped = 0; skipped < Math.min(tokens, 3); skipped++) {
            int first = skipped;
            Sequence rest = new Sequence(
                    tokens - first,
                    item -> List.of(withSpace(line, first + item)),
                    List.of(),
                    line.span().length());
            int position = line.tokens().get(first).start();
            List<Numeral> near = countsNear(index, position).stream()
                    .filter(count -> first == 0 || count.line() == index)
                    .toList();
            if (first == 0 || near.stream().anyMatch(count -> count.value() == rest.size())) {
                add(rest, near, tokens > 3 || lines.size() == 1);
            }
        }
        if (tokens >= 2 && tokens % 2 == 0) {
            Sequence pairs = new Sequence(
                    tokens / 2,
                    item -> List.of(withSpace(line, 2 * item), withSpace(line, 2 * item + 1)),
                    List.of(),
                    line.span().length());
            countsNear(index, Integer.MAX_VALUE).stream()
                    .filter(count -> tokens > 2 && count.value() == pairs.size())
                    .forEach(count -> doubtful.add(pairs.counted(List.of(count))));
        }
        for (Span token : largest(line.tokens(), Span::length)) {
            if (token.length() > 1) {
                Sequence letters =
                        new Sequence(token.length(), item -> List.of(letter(token, item)), List.of(), token.length());
                boolean word = document.isWord(token);
                if (word || tokens == 1) {
                    add(letters, countsNear(index, token.start()), word);
                }
            }
        }
    }

    /** Several test cases in one input: a count at the top, then records that are equally long or begin alike. */
    private void addRecords() {
        int body = lines.size() - 1;
        for (Numeral count : body > 1 ? countsNear(1, Integer.MAX_VALUE) : List.<Numeral>of()) {
            if (count.value() < 2 || count.value() >= body) {
                continue;
            }
            int size = (int) count.value();
            Stream.of(
                            IntStream.range(0, body % size == 0 ? size : 0)
                                    .mapToObj(record -> 1 + record * (body / size))
                                    .toList(),
                            IntStream.rangeClosed(1, body)
                                    .filter(index -> lines.get(index).shape()
                                            == lines.get(1).shape())
                                    .boxed()
                                    .toList(),
                            startsByLength(0),
                            startsByLength(1))
                    .filter(starts -> starts.size() == size)
                    .distinct()
                    .forEach(starts -> counted.add(new Sequence(
                            size,
                            record -> List.of(record(starts, record)),
                            List.of(count),
                            document.text().length())));
        }
    }

    /** Where records start, if a number in each one's first line says how many lines follow. */
    private List<Integer> startsByLength(int column) {
        List<Integer> starts = new ArrayList<>();
        long next = 1;
        while (next < lines.size() && lines.get((int) next).numbers().size() > column) {
            starts.add((int) next);
            next += 1 + Math.abs(lines.get((int) next).numbers().get(column).value());
        }
        return next == lines.size() ? starts : List.of();
    }

    private Span record(List<Integer> starts, int record) {
        return new Span(
                lines.get(starts.get(record)).span().start(),
                record + 1 < starts.size()
                        ? lines.get(starts.get(record + 1)).span().start()
                        : document.text().length());
    }

    /** @param freestanding whether it may well be a list with no count */
    private void add(Sequence sequence, List<Numeral> near, boolean freestanding) {
        List<Numeral> exact = near.stream()
                .filter(count -> count.value() == sequence.size())
                .limit(MOST_COUNTS)
                .toList();
        List<Numeral> oneMore = near.stream()
                .filter(count -> count.value() == sequence.size() + 1)
                .limit(MOST_COUNTS)
                .toList();
        for (Numeral count : exact) {
            counted.add(sequence.counted(List.of(count)));
            byCount.computeIfAbsent(count, unused -> new ArrayList<>()).add(sequence);
        }
        oneMore.forEach(count ->
                (exact.isEmpty() && freestanding ? uncounted : doubtful).add(sequence.counted(List.of(count))));
        oneMore.stream()
                .filter(count -> exact.isEmpty() && sequence.size() > 1)
                .forEach(count -> oneShort.computeIfAbsent(count, unused -> new ArrayList<>())
                        .add(sequence.padded()));
        if (exact.size() + oneMore.size() > 1) {
            doubtful.add(sequence.counted(
                    Stream.concat(exact.stream(), oneMore.stream()).toList()));
        }
        if (freestanding || exact.isEmpty()) {
            (exact.isEmpty() && freestanding ? uncounted : doubtful).add(sequence);
        }
        // A count that no coincidence points to, such as a total over several lists.
        if (exact.isEmpty() && freestanding) {
            near.stream()
                    .filter(count -> count.value() > sequence.size() + 1
                            && count.value() <= document.text().length())
                    .limit(MOST_COUNTS)
                    .forEach(count -> doubtful.add(sequence.counted(List.of(count))));
        }
    }

    /** One number may count several lists at once, and other numbers may point into them. */
    private void addParallel(Numeral count) {
        List<Sequence> full = countedBy(count);
        List<Sequence> all = Stream.concat(full.stream(), oneShort.getOrDefault(count, List.of()).stream())
                .toList();
        for (List<Sequence> lists :
                new LinkedHashSet<>(List.of(all, full, full.subList(0, Math.min(2, full.size()))))) {
            lists.stream()
                    .reduce(Sequence::beside)
                    .map(joint -> joint.counted(List.of(count)))
                    .ifPresent(joint -> {
                        if (lists.size() > 1) {
                            counted.add(joint);
                        }
                        if (joint.size() > 2) {
                            renumbering.addAll(Indexes.variants(document, count, joint));
                        }
                    });
        }
    }

    private static Span withSpace(Line line, int token) {
        Span own = line.tokens().get(token);
        return token + 1 < line.tokens().size()
                ? new Span(own.start(), line.tokens().get(token + 1).start())
                : own;
    }

    private static Span letter(Span token, int index) {
        return new Span(token.start() + index, token.start() + index + 1);
    }
}

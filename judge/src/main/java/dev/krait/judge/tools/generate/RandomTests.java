package dev.krait.judge.tools.generate;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Draws distinct, validated tests from seeded commands. The result depends on the seed alone. */
public record RandomTests(Judge judge, List<SeededCommand> commands, CaseMaker maker, long seed) {
    public static final int MOST = 100_000;
    private static final int BATCH = 32;
    /** Repeats in a row, for each command, after which the commands are taken to have nothing new to give. */
    private static final int MOST_REPEATS_IN_A_ROW = 200;

    private record Drawn(DistinctInputs.Generated generated, TestCase test) {}

    /** Writes the pairs, named after the seed so that those of another run stay as they are. */
    void writeTo(Path folder, int count) {
        DistinctInputs seen = new DistinctInputs();
        String nameFormat = "random-%d-%0" + Integer.toString(count).length() + "d";
        Optional<String> warning = Optional.empty();
        int repeatsInARow = 0;
        while (seen.count() < count) {
            List<Long> indexes = LongStream.range(0, Math.min(BATCH, count - seen.count()))
                    .mapToObj(i -> seen.count() + seen.repeats() + i)
                    .toList();
            Map<String, Drawn> fresh = new TreeMap<>();
            for (Drawn drawn : Parallel.map(judge.jobs(), indexes, this::draw)) {
                boolean distinct = seen.add(drawn.generated());
                repeatsInARow = distinct ? 0 : repeatsInARow + 1;
                if (distinct) {
                    fresh.put(String.format(Locale.ROOT, nameFormat, seed, seen.count()), drawn);
                }
            }
            if (warning.isEmpty()) {
                warning = seen.warning(maker);
                warning.ifPresent(judge::warn);
            }
            if (repeatsInARow > MOST_REPEATS_IN_A_ROW * commands.size()) {
                throw new InputException("the seeded commands gave only "
                        + Quantities.count(seen.count(), "distinct input") + ", not " + count);
            }
            Parallel.map(
                    judge.jobs(),
                    List.copyOf(fresh.entrySet()),
                    entry -> write(folder, entry.getKey(), entry.getValue()));
            judge.progress().update(() -> seen.count() + "/" + count + " generated");
        }
    }

    /** Every round has each command once, in an order of its own, so that even a few tests are varied. */
    private Drawn draw(long index) {
        List<SeededCommand> round = new ArrayList<>(commands);
        Collections.shuffle(round, new Random(SeededCommand.seed(seed, -1, index / commands.size())));
        SeededCommand command = round.get((int) (index % commands.size()));
        long caseSeed = SeededCommand.seed(seed, 0, index);
        TestCase test = maker.draw(command, caseSeed, index);
        return new Drawn(DistinctInputs.Generated.of(command, caseSeed, index, test), test);
    }

    private String write(Path folder, String name, Drawn drawn) {
        TestCase test = maker.complete(drawn.test(), drawn.generated().command().reference());
        Folders.write(folder.resolve(name + ".in"), test.input().bytes());
        Folders.write(folder.resolve(name + ".ans"), test.answer().bytes());
        return name;
    }
}

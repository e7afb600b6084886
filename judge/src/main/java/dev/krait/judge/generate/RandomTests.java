package dev.krait.judge.generate;

import dev.krait.judge.files.Digest;
import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Workers;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.TestCase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;

/** Draws distinct, validated tests from seeded commands. The result depends on the seed alone. */
public final class RandomTests {
    public static final int MOST = 100_000;
    private static final int BATCH = 32;
    /** Repeats in a row, for each command, after which the commands are taken to have nothing new to give. */
    private static final int PATIENCE = 200;

    private final List<Origin> origins;
    private final CaseMaker maker;
    private final long seed;

    private record Drawn(Origin origin, TestCase test) {}

    public RandomTests(List<Origin> origins, CaseMaker maker, long seed) {
        this.origins = origins;
        this.maker = maker;
        this.seed = seed;
    }

    /** Writes the pairs, named after the seed so that those of another run stay as they are. */
    public void writeTo(Path folder, int count, int jobs, Progress progress) {

        Set<String> seen = new HashSet<>();
        long next = 0;
        int repeats = 0;
        while (seen.size() < count) {
            int size = Math.min(BATCH, count - seen.size());
            List<Drawn> batch = Workers.map(
                    jobs, LongStream.range(next, next + size).boxed().toList(), this::draw);
            next += size;
            Map<String, Drawn> fresh = new TreeMap<>();
            for (Drawn drawn : batch) {
                boolean distinct =
                        seen.add(new Digest().add(drawn.test().input().bytes()).hex());
                repeats = distinct ? 0 : repeats + 1;
                if (distinct) {
                    fresh.put(
                            String.format(
                                    Locale.ROOT,
                                    "random-%d-%0" + Integer.toString(count).length() + "d",
                                    seed,
                                    seen.size()),
                            drawn);
                }
            }
            if (repeats > PATIENCE * origins.size()) {
                throw new InputException(
                        "the seeded commands gave only " + Quantities.count(seen.size(), "distinct input") + ", not "
                                + count + "; does the generator use its seed?");
            }
            Workers.map(jobs, List.copyOf(fresh.entrySet()), entry -> write(folder, entry.getKey(), entry.getValue()));
            progress.update(() -> seen.size() + "/" + count + " generated");
        }
    }

    /** Every round has each command once, in an order of its own, so that even a few tests are varied. */
    private Drawn draw(long index) {
        List<Origin> round = new ArrayList<>(origins);
        Collections.shuffle(round, new Random(Origin.seed(seed, -1, index / origins.size())));
        Origin origin = round.get((int) (index % origins.size()));
        return new Drawn(origin, maker.draw(origin, Origin.seed(seed, 0, index)));
    }

    private String write(Path folder, String name, Drawn drawn) {
        TestCase test = maker.complete(drawn.test(), drawn.origin().reference());
        Folders.write(folder.resolve(name + ".in"), test.input().bytes());
        Folders.write(folder.resolve(name + ".ans"), test.answer().bytes());
        return name;
    }
}

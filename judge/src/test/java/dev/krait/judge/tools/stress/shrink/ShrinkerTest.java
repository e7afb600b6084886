package dev.krait.judge.tools.stress.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The shrinker alone, on inputs of several layouts. Each test's predicate is a strict parser and a made-up bug. */
class ShrinkerTest {
    private static String shrink(String input, Predicate<String> fails) {
        assertThat(fails.test(input)).isTrue();
        Size[] best = {Size.of(input)};
        Predicate<byte[]> holds = bytes -> {
            String text = new String(bytes, UTF_8);
            boolean failed;
            try {
                failed = text.endsWith("\n") && fails.test(text);
            } catch (RuntimeException malformed) {
                failed = false;
            }
            best[0] = failed && Size.of(text).isBelow(best[0]) ? Size.of(text) : best[0];
            return failed;
        };
        Shrinker.shrink(input.getBytes(UTF_8), Optional.empty(), holds, 1);
        Shrinker.finish(best[0].text().getBytes(UTF_8), Optional.empty(), holds);
        return best[0].text();
    }

    private static int[][] rows(String text) {
        return text.lines()
                .map(line -> Stream.of(line.split("[ ,]", -1))
                        .mapToInt(Integer::parseInt)
                        .toArray())
                .toArray(int[][]::new);
    }

    private static String line(IntStream numbers) {
        return numbers.mapToObj(Integer::toString).collect(Collectors.joining(" ")) + "\n";
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining());
    }

    @Property(seed = "3", tries = 15)
    void aCountedArrayComesDownToTheNumbersThatMatter(@ForAll long seed) {
        String input = "200\n" + line(new Random(seed).ints(200, -1000, 1000));
        assertThat(shrink(input, text -> {
                    int[][] rows = rows(text);
                    return rows.length == 2
                            && rows[0].length == 1
                            && rows[0][0] == rows[1].length
                            && IntStream.range(1, rows[1].length).anyMatch(i -> rows[1][i - 1] < 0 && rows[1][i] > 36);
                }))
                .isEqualTo("2\n-1 37\n");
    }

    @Test
    void parallelArraysShrinkTogether() {
        String input = "30 7\n" + line(IntStream.range(100, 130))
                + line(IntStream.range(0, 30).map(i -> i == 17 ? 500 : 3));
        assertThat(shrink(input, text -> {
                    int[][] rows = rows(text);
                    return rows.length == 3
                            && rows[0].length == 2
                            && rows[1].length == rows[0][0]
                            && rows[2].length == rows[0][0]
                            && IntStream.range(0, rows[0][0]).anyMatch(i -> rows[2][i] > rows[1][i]);
                }))
                .isEqualTo("1 0\n0\n1\n");
    }

    @Test
    void aSquareLosesRowsAndColumnsAtOnce() {
        String input =
                "9\n" + lines(9, row -> line(IntStream.range(0, 9).map(column -> row == 6 && column == 2 ? 50 : 4)));
        assertThat(shrink(input, text -> {
                    int[][] rows = rows(text);
                    int n = rows[0][0];
                    return rows.length == n + 1
                            && IntStream.range(0, n).allMatch(i -> rows[i + 1].length == n)
                            && IntStream.range(0, n * n)
                                    .anyMatch(i -> rows[i / n + 1][i % n] != rows[i % n + 1][i / n]);
                }))
                .isEqualTo("2\n0 0\n1 0\n");
    }

    @Test
    void severalCasesInOneInputComeDownToOne() {
        String input = "6\n"
                + lines(
                        6,
                        test -> (test + 3) + "\n"
                                + line(IntStream.range(0, test + 3).map(i -> test == 4 && i == 2 ? 77 : 5)));
        assertThat(shrink(input, text -> {
                    int[][] rows = rows(text);
                    return rows.length == 2 * rows[0][0] + 1
                            && IntStream.range(0, rows[0][0])
                                    .allMatch(i ->
                                            rows[2 * i + 1].length == 1 && rows[2 * i + 1][0] == rows[2 * i + 2].length)
                            && text.contains("77");
                }))
                .isEqualTo("1\n1\n77\n");
    }

    @Test
    void aTreeKeepsItsVerticesNumberedFromOne() {
        String input = "25\n" + lines(24, i -> (i + 2) + " " + (i * 2 / 5 + 1) + "\n");
        String star = shrink(input, text -> {
            int[][] rows = rows(text);
            int[] part = IntStream.rangeClosed(0, rows[0][0]).toArray();
            int[] degree = new int[part.length];
            for (int[] edge : Arrays.copyOfRange(rows, 1, rows.length)) {
                int from = part[edge[0]];
                int to = part[edge[1]];
                if (from == to || from * to == 0 || edge.length != 2) {
                    return false;
                }
                Arrays.setAll(part, i -> part[i] == from ? to : part[i]);
                degree[edge[0]]++;
                degree[edge[1]]++;
            }
            return rows.length == rows[0][0] && IntStream.of(degree).anyMatch(edges -> edges >= 3);
        });
        assertThat(star).startsWith("4\n");
    }

    @Test
    void parentsFollowWhenVerticesGo() {
        String input = "90\n" + line(IntStream.rangeClosed(2, 90).map(vertex -> vertex / 2))
                + line(IntStream.rangeClosed(1, 90).map(vertex -> vertex == 77 ? 900 : 100));
        assertThat(shrink(input, text -> {
                    int[][] rows = rows(text);
                    int n = rows[0][0];
                    return rows.length == 3
                            && rows[1].length == n - 1
                            && rows[2].length == n
                            && IntStream.range(0, n - 1).allMatch(i -> rows[1][i] >= 1 && rows[1][i] <= i + 1)
                            && IntStream.range(0, n - 1).anyMatch(i -> rows[2][i + 1] == 900 && rows[1][i] > 1);
                }))
                .isEqualTo("3\n1 2\n0 0 900\n");
    }

    @Property(seed = "4", tries = 10)
    void aPermutationStaysOne(@ForAll long seed) {
        List<Integer> values =
                new ArrayList<>(IntStream.rangeClosed(1, 100).boxed().toList());
        Collections.shuffle(values, new Random(seed));
        assertThat(shrink("100\n" + line(values.stream().mapToInt(value -> value)), text -> {
                    int[] row = rows(text)[1];
                    return text.lines().count() == 2
                            && Arrays.equals(
                                    IntStream.of(row).sorted().toArray(),
                                    IntStream.rangeClosed(1, rows(text)[0][0]).toArray())
                            && IntStream.range(3, row.length)
                                    .anyMatch(i -> row[i - 3] > row[i - 2]
                                            && row[i - 2] > row[i - 1]
                                            && row[i - 1] < row[i]
                                            && row[i] < row[i - 2]);
                }))
                .isEqualTo("4\n4 3 1 2\n");
    }

    @Test
    void numbersInsideTokensAreLoweredTogether() {
        assertThat(shrink("310,987 310,44\n", text -> {
                    int[] numbers = rows(text)[0];
                    return text.matches("\\d+,\\d+ \\d+,\\d+\n")
                            && numbers[0] == numbers[2]
                            && numbers[0] >= 3
                            && numbers[1] - numbers[3] == 943;
                }))
                .isEqualTo("3,943 3,0\n");
    }

    @Test
    void aCountedStringAndLinesOfDifferentKindsShrink() {
        assertThat(shrink(
                        "12\nab\u00e9ab\u00e9abcabc\n",
                        text -> text.matches("\\d+\n\\S+\n")
                                && text.split("\n")[1].length() == Integer.parseInt(text.split("\n")[0])
                                && text.contains("\u00e9a")))
                .isEqualTo("2\n\u00e9a\n");
        assertThat(shrink(
                        "7\npush 4\npop\npush 8\npush 9\npop\npop\npush 1\n",
                        text -> text.matches("\\d+\n((push \\d|pop)\n)+")
                                && text.lines().count() == 1 + Integer.parseInt(text.split("\n")[0])
                                && text.contains("pop\npop")))
                .isEqualTo("2\npop\npop\n");
    }
}

package dev.krait.reference.snakeandpriest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class SnakeAndPriestPropertyTest {
    /** The steps of one who comes from the north, south, west and east. */
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    /** A naive snake: every cell that it covers, head first, each moved by itself. */
    private record Crawler(List<int[]> cells, int[] step) {
        void crawl(int size) {
            for (int[] cell : cells) {
                for (int axis = 0; axis < 2; axis++) {
                    cell[axis] += step[axis];
                    cell[axis] = cell[axis] == 0 ? size : cell[axis] > size ? 1 : cell[axis];
                }
            }
        }
    }

    @Property(tries = 2000, seed = "49")
    void agreesWithMovingEveryCell(
            @ForAll @IntRange(min = 10, max = 49) int size,
            @ForAll @IntRange(min = 1, max = 19) int count,
            @ForAll long seed) {
        Random random = new Random(seed);
        List<Crawler> snakes = new ArrayList<>();
        StringBuilder input = new StringBuilder(size + "\n" + count + "\n");
        for (int i = 0; i < count; i++) {
            Crawler snake = randomSnake(size, random);
            snakes.add(snake);
            List<int[]> cells = snake.cells();
            input.append("s" + i + " " + text(cells.get(0)) + " " + text(cells.get(cells.size() - 1)) + "\n");
        }
        int side = random.nextInt(4);
        int line = 1 + random.nextInt(size);
        input.append("NSWE".charAt(side)).append(line).append('\n');

        String expected = simulate(snakes, edgeCell(side, line, size), STEPS[side], size);
        assertThat(SnakeAndPriestProgram.answer(input.toString()))
                .as(input.toString())
                .isEqualTo(expected + "\n");
        Statistics.label("Nirvana")
                .collect(expected.equals("NIRVANA"))
                .coverage(coverage -> coverage.check(true).count(safe -> safe >= 200 && safe <= 1800));
    }

    private static String simulate(List<Crawler> snakes, int[] priest, int[] step, int size) {
        for (int time = 0; time < size; time++) {
            for (int i = 0; i < snakes.size(); i++) {
                for (int[] cell : snakes.get(i).cells()) {
                    if (cell[0] == priest[0] && cell[1] == priest[1]) {
                        return "s" + i + " " + text(priest);
                    }
                }
            }
            snakes.forEach(snake -> snake.crawl(size));
            priest[0] += step[0];
            priest[1] += step[1];
        }
        return "NIRVANA";
    }

    private static Crawler randomSnake(int size, Random random) {
        int side = random.nextInt(4);
        int[] edge = edgeCell(side, 1 + random.nextInt(size), size);
        int length = 2 + random.nextInt(size - 1);
        int gap = random.nextInt(size - length + 1);
        List<int[]> cells = new ArrayList<>();
        for (int i = gap + length - 1; i >= gap; i--) {
            cells.add(new int[] {edge[0] + i * STEPS[side][0], edge[1] + i * STEPS[side][1]});
        }
        return new Crawler(cells, STEPS[side]);
    }

    private static int[] edgeCell(int side, int line, int size) {
        return new int[][] {{1, line}, {size, line}, {line, 1}, {line, size}}[side];
    }

    private static String text(int[] cell) {
        return cell[0] + "," + cell[1];
    }
}

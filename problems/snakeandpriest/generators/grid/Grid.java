import java.util.List;

/**
 * Writes a grid that is built around its answer: {@code grid SEED [name=value]...}, where a number may be a range such
 * as {@code 2..9}. At most one snake is the biter. Each of the others would be the answer under some wrong rule.
 *
 * <pre>
 * size, snakes  N and M
 * side, line    the priest: N, S, E or W, and his row or column
 * names         plain, mixed, long (20 characters), digits, case (differing in case alone) or odd
 * end           bite or nirvana
 *
 * The biter:
 * place         its place in the list, from 1
 * heading       north, south, east or west
 * length        its number of cells
 * time          when it bites
 * part          which of its cells is on the priest: head, second, middle or tail
 * wrap          how much of it has gone over the edge by then: none, whole, or some, with the priest under the part
 *               that has (front) or has not (back)
 * </pre>
 */
public final class Grid {
    private static final int ATTEMPTS = 1_000_000;

    private final Options options;
    private final int size;
    private final Heading walk;
    private final int line;

    private Grid(Options options) {
        this.options = options;
        size = options.number("size", 10);
        walk = Heading.fromSide(options.choice("side", "N", "S", "E", "W").charAt(0));
        line = options.number("line", oftenAtAnEnd(1, size));
    }

    public static void main(String[] args) {
        Options options = new Options(
                args, "size", "snakes", "side", "line", "names", "end", "place", "heading", "length", "time", "part",
                "wrap");
        System.out.print(new Grid(options).text());
        System.out.flush();
    }

    private StringBuilder text() {
        int count = options.number("snakes", 1);
        boolean bitten = options.choice("end", "bite", "bite", "bite", "nirvana", "nirvana")
                .equals("bite");
        Snake[] snakes = new Snake[count];
        int place = count;
        int deadline = size;
        if (bitten) {
            place = options.number("place", options.between(1, count)) - 1;
            snakes[place] = biter();
            deadline = biteTime(snakes[place]);
        }
        for (int i = 0; i < count; i++) {
            if (i != place) {
                snakes[i] = decoy(deadline, i > place);
            }
        }

        String style = options.choice("names", "plain", "mixed", "long", "digits", "case", "odd");
        List<String> names = Names.draw(style, count, options.random());
        StringBuilder text = new StringBuilder();
        text.append(size).append('\n').append(count).append('\n');
        for (int i = 0; i < count; i++) {
            snakes[i].appendTo(text.append(names.get(i)).append(' '));
            text.append('\n');
        }
        return text.append(walk.side).append(line).append('\n');
    }

    private Snake biter() {
        // Drawn once, so that a heading which seldom fits is no rarer than the others.
        Heading heading = Heading.named(options.choice("heading", "north", "south", "east", "west"));
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            int length = options.number("length", anyLength());
            int time = options.number("time", oftenAtAnEnd(0, size - 1));
            int part =
                    switch (options.choice("part", "head", "second", "middle", "tail")) {
                        case "head" -> 0;
                        case "second" -> 1;
                        case "tail" -> length - 1;
                        default -> length > 2 ? options.between(1, length - 2) : -1;
                    };
            Snake snake = Snake.timed(size, heading, length, priestAt(time), time, part);
            String wrap = options.choice("wrap", "none", "front", "back", "whole");
            if (part >= 0
                    && snake.fits()
                    && biteTime(snake) == time
                    && snake.wrap(time, part).equals(wrap)) {
                return snake;
            }
        }
        throw new IllegalArgumentException("no snake can bite as these options ask");
    }

    /** A snake that does not bite before the deadline, nor at it unless it may tie with the biter. */
    private Snake decoy(int deadline, boolean mayTie) {
        int earliest = mayTie || deadline == size ? deadline : deadline + 1;
        int last = Math.min(deadline, size - 1);
        while (true) {
            Heading heading = Heading.fromSide("SNWE".charAt(options.between(0, 3)));
            int length = anyLength();
            int part = oftenAtAnEnd(0, length - 1);
            int time = oftenAtAnEnd(0, last);
            int later = oftenAtAnEnd(last, size - 1);
            Cell cell = priestAt(time);
            Cell beside = walk.cell(line + options.oneOf(-1, 1), time, size);
            Snake snake =
                    switch (options.between(0, 9)) {
                        // It misses him by one cell, with its head or with its tail.
                        case 0, 1 -> Snake.timed(size, heading, length, cell, time, -1);
                        case 2, 3 -> Snake.timed(size, heading, length, cell, time, length);
                        // It would bite if it moved tail first, if it lay still, or if he were one line over.
                        case 4 ->
                            Snake.timed(size, heading, length, cell, time, part).reversed();
                        case 5 -> Snake.timed(size, heading, length, cell, 0, part);
                        case 6 -> Snake.timed(size, heading, length, beside, time, part);
                        // It bites together with the biter, or after it.
                        case 7, 8 -> Snake.timed(size, heading, length, priestAt(last), last, part);
                        default -> Snake.timed(size, heading, length, priestAt(later), later, part);
                    };
            if (snake.fits() && biteTime(snake) >= earliest) {
                return snake;
            }
        }
    }

    /** The first time at which the snake covers the priest, or {@code size} if it never does. */
    private int biteTime(Snake snake) {
        int time = 0;
        while (time < size && !snake.covers(priestAt(time), time)) {
            time++;
        }
        return time;
    }

    private Cell priestAt(int time) {
        return walk.cell(line, time, size);
    }

    private int anyLength() {
        return options.oneOf(2, options.between(3, 5), options.between(2, size), oftenAtAnEnd(size / 2, size));
    }

    private int oftenAtAnEnd(int low, int high) {
        return options.oneOf(low, high, options.between(low, high), options.between(low, high));
    }
}

import java.util.Collection;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws the part of a board that is around the snake's head, as SVG. */
final class Board {
    private static final int WIDTH = 520;
    private static final int TOP = 116;
    private static final int MOST_COLUMNS = 13;
    private static final int MOST_ROWS = 9;

    private final Replay game;
    private final int columns;
    private final int rows;
    private final int firstColumn;
    private final int firstRow;
    /** A cell's side, in pixels. */
    private final int side;

    private final int left;
    private final StringBuilder svg = new StringBuilder();

    Board(Replay game) {
        this.game = game;
        Replay.Cell head = game.snake.getFirst();
        columns = Math.min(game.width, MOST_COLUMNS);
        rows = Math.min(game.height, MOST_ROWS);
        firstColumn = Math.max(0, Math.min(head.column() - columns / 2, game.width - columns));
        firstRow = Math.max(0, Math.min(head.row() - rows / 2, game.height - rows));
        side = columns <= 8 && rows <= 5 ? 48 : 32;
        left = (WIDTH - columns * side) / 2;
    }

    /** The texts must be fit for XML. */
    String draw(String title, String verdict) {
        int bottom = TOP + rows * side + 44;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %1$d %2$d'",
                WIDTH, bottom + 32);
        add(" font-family='sans-serif' font-size='13' fill='#222'><rect width='100%%' height='100%%' fill='#fff'/>");
        add("<text x='16' y='26' font-size='15' font-weight='bold'>%s</text>", title);
        add("<text x='16' y='46' fill='#b3261e'>%s</text><text x='16' y='64'>%s</text>", verdict, game.outcome());
        numbers();
        // From here on a cell is 10 units wide, and its centre is at ten times its place in the window.
        add("<g transform='translate(%d %d) scale(%.1f)' fill='none'", left + side / 2, TOP + side / 2, side / 10.0);
        add(" stroke-linecap='round' stroke-linejoin='round'>");
        grid();
        pieces();
        add("</g><g font-size='11' fill='#555'><text x='16' y='%d'>", bottom);
        add(
                "Board %d wide and %d high. Length %d. %s</text>",
                game.width,
                game.height,
                game.snake.size(),
                game.food().map(cell -> "Food (the diamond) at " + cell + ".").orElse("No food is left."));
        add(
                "<text x='16' y='%d'>Just before the move. Thick edges are walls; dots are the recent path.</text>",
                bottom + 16);
        return svg.append("</g></svg>\n").toString();
    }

    private void numbers() {
        add("<g font-size='10' fill='#666' text-anchor='middle'>");
        for (int i = 0; i < columns; i++) {
            add("<text x='%d' y='%d'>%d</text>", left + i * side + side / 2, TOP - 9, firstColumn + i);
        }
        for (int i = 0; i < rows; i++) {
            add(
                    "<text x='%d' y='%d' text-anchor='end'>%d</text>",
                    left - 9, TOP + i * side + side / 2 + 4, firstRow + i);
        }
        add("</g>");
    }

    private void grid() {
        int right = 10 * columns - 5;
        int bottom = 10 * rows - 5;
        add("<path d='M-5 -5H%dV%dH-5z' fill='#f7f7f2'/><path stroke='#d5d5cf' stroke-width='.25' d='", right, bottom);
        for (int x = -5; x <= right; x += 10) {
            add("M%d -5V%d", x, bottom);
        }
        for (int y = -5; y <= bottom; y += 10) {
            add("M-5 %dH%d", y, right);
        }
        add("'/><path stroke='#444' stroke-width='.9' d='");
        add(firstRow == 0 ? "M-5 -5H%d" : "", right);
        add(firstColumn == 0 ? "M-5 -5V%d" : "", bottom);
        add(firstRow + rows == game.height ? "M-5 %dH%d" : "", bottom, right);
        add(firstColumn + columns == game.width ? "M%d -5V%d" : "", right, bottom);
        add("'/><clipPath id='window'><path d='M-5 -5H%dV%dH-5z'/></clipPath>", right, bottom);
    }

    private void pieces() {
        add("<g clip-path='url(#window)'>");
        add(
                "<path d='%s' stroke='#8a9a90' stroke-width='1' stroke-dasharray='0 2'/>",
                path(Stream.concat(Stream.of(game.snake.getLast()), game.trail.stream())
                        .toList()));
        add("<path d='%s' stroke='#62ad79' stroke-width='5.5'/></g>", path(game.snake));
        game.food()
                .filter(cell -> isWithin(cell, 0))
                .ifPresent(cell -> add("<path d='M%sm0 -3l3 3l-3 3l-3 -3z' fill='#d9541e'/>", point(cell)));
        add("<g transform='translate(%s) rotate(%d)'>", point(game.snake.getFirst()), 90 * "RDLU".indexOf(game.move));
        add("<circle r='3.9' fill='#22693a'/><path d='M1 -1.4h0M1 1.4h0' stroke='#fff' stroke-width='1.3'/>");
        add("<path d='M4.6 0H9.6M7.8 -1.8L9.6 0L7.8 1.8' stroke='#fff' stroke-width='1.9'/>");
        add("<path d='M4.6 0H9.6M7.8 -1.8L9.6 0L7.8 1.8' stroke='#b3261e' stroke-width='1'/></g>");
    }

    /** Only the stretches near the window, since a snake may have 100,000 cells. */
    private String path(Collection<Replay.Cell> cells) {
        StringBuilder path = new StringBuilder();
        boolean joined = false;
        for (Replay.Cell cell : cells) {
            boolean near = isWithin(cell, 1);
            if (near) {
                path.append(joined ? 'L' : 'M').append(point(cell));
            }
            joined = near;
        }
        return path.toString();
    }

    private boolean isWithin(Replay.Cell cell, int margin) {
        int row = cell.row() - firstRow;
        int column = cell.column() - firstColumn;
        return row >= -margin && row < rows + margin && column >= -margin && column < columns + margin;
    }

    private String point(Replay.Cell cell) {
        return 10 * (cell.column() - firstColumn) + " " + 10 * (cell.row() - firstRow);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not in the JDK.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values));
    }
}

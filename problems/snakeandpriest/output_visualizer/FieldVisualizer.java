import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Draws the grid at the first bite that the answer or the output tells of, or else at the priest's last step. */
public final class FieldVisualizer {
    private static final int LONGEST_QUOTE = 30;
    private static final String BITER = "#c62828";
    private static final String BLAMED = "#c77700";
    private static final String OTHER = "#4f9d69";
    private static final String PRIEST = "#2451b8";

    private final Field field;
    private final String answer;
    private final String output;
    private final int time;
    private final StringBuilder svg = new StringBuilder();

    private FieldVisualizer(Field field, String answer, String output) {
        this.field = field;
        this.answer = answer;
        this.output = output;
        this.time = IntStream.concat(field.timeOf(answer).stream(), field.timeOf(output).stream())
                .min()
                .orElse(field.size() - 1);
    }

    /** The arguments are the input file, the answer file and the feedback folder. */
    public static void main(String[] args) throws IOException {
        FieldVisualizer visualizer = new FieldVisualizer(
                Field.parse(Files.readString(Path.of(args[0]), ISO_8859_1)),
                oneLine(Files.readAllBytes(Path.of(args[1]))),
                oneLine(System.in.readAllBytes()));
        Files.writeString(Path.of(args[2], "teamimage.svg"), visualizer.draw());
    }

    private static String oneLine(byte[] bytes) {
        return new String(bytes, ISO_8859_1).replaceAll("\\s+", " ").strip();
    }

    private String draw() {
        Field.Cell priest = field.head(field.priest(), time);
        String got = output.length() > LONGEST_QUOTE ? output.substring(0, LONGEST_QUOTE) + "..." : output;
        svg.append("""
                <svg xmlns='http://www.w3.org/2000/svg' width='480' height='560' viewBox='0 0 480 560' \
                font-family='sans-serif' font-size='13' fill='#222'><rect width='480' height='560' fill='#fff'/>
                <text x='16' y='26' font-size='15' font-weight='bold'>Time %d: the priest is on %d,%d</text>
                <text x='16' y='46' fill='%s'>Expected %s</text><text x='16' y='64' fill='%s'>Got %s</text>
                <text x='16' y='546' font-size='11' fill='#555'>Blue: the priest and his path. \
                Red: the snake that bites. Amber: one wrongly blamed.</text>
                """.formatted(
                        time,
                        priest.row(),
                        priest.column(),
                        BITER,
                        answer,
                        BLAMED,
                        got.isEmpty() ? "nothing" : got.replaceAll("[^ -~]|[<>&]", "?")));
        // From here on a cell is 10 units wide, and its centre is at ten times its column and row.
        int side = 10 * field.size();
        svg.append(
                "<g transform='translate(36 96) scale(%s) translate(-5 -5)' stroke-linecap='round' stroke-linejoin='round'>"
                        .formatted(428.0 / side));
        grid(side);
        svg.append("<path d='M%sL%s' stroke='%s' stroke-width='9' stroke-linecap='square' opacity='.13'/>"
                .formatted(
                        point(field.head(field.priest(), 0)),
                        point(field.head(field.priest(), field.size() - 1)),
                        PRIEST));
        svg.append("<g clip-path='url(#grid)'>");
        field.snakes().stream()
                .sorted(Comparator.comparing(snake -> !colour(snake).equals(OTHER)))
                .forEach(this::snake);
        svg.append("</g><g transform='translate(%s)'><circle r='%s' fill='none' stroke='%s' stroke-width='%s'/></g>"
                .formatted(point(priest), 4.5 + side / 70.0, PRIEST, side / 300.0));
        head(field.priest(), 3.2, PRIEST);
        return svg.append("</g></svg>\n").toString();
    }

    private void grid(int side) {
        StringBuilder lines = new StringBuilder();
        svg.append("<g font-size='%s' fill='#666' text-anchor='middle' dominant-baseline='central'>"
                .formatted(side / 40.0));
        for (int i = 1; i <= field.size(); i++) {
            lines.append("M%d 5v%dM5 %1$dh%2$d".formatted(10 * i + 5, side));
            if (field.size() <= 20 || i == 1 || i % 5 == 0) {
                svg.append("<text x='%d' y='%d'>%d</text><text x='%2$d' y='%1$d'>%3$d</text>"
                        .formatted(10 * i, 5 - side / 32, i));
            }
        }
        svg.append("""
                </g><clipPath id='grid'><path d='M5 5h%dv%1$dH5z'/></clipPath>
                <path d='M5 5h%1$dv%1$dH5z' fill='#f7f7f2'/><path d='%s' stroke='#d5d5cf' stroke-width='%s'/>
                <path d='M5 5h%1$dv%1$dH5z' fill='none' stroke='#444' stroke-width='%s'/>
                """.formatted(side, lines, side / 600.0, side / 200.0));
    }

    private String colour(Field.Walker snake) {
        return answer.startsWith(snake.name() + " ") ? BITER : output.startsWith(snake.name() + " ") ? BLAMED : OTHER;
    }

    /** A snake that lies across an edge is drawn twice, once on each side, and the grid cuts off the rest. */
    private void snake(Field.Walker snake) {
        String body =
                "l" + -10 * snake.right() * (snake.length() - 1) + " " + -10 * snake.down() * (snake.length() - 1);
        Field.Cell head = field.head(snake, time);
        Field.Cell beyond =
                new Field.Cell(head.row() + snake.down() * field.size(), head.column() + snake.right() * field.size());
        svg.append("<path d='M%s%sM%s%2$s' stroke='%s' stroke-width='5.5' opacity='.7'/>"
                .formatted(point(head), body, point(beyond), colour(snake)));
        head(snake, 4.2, colour(snake));
    }

    private void head(Field.Walker walker, double radius, String colour) {
        svg.append(
                "<g transform='translate(%s) rotate(%d)'><circle r='%s' fill='%s'/><path d='M2.3 0L-1.3 1.8V-1.8z' fill='#fff'/></g>"
                        .formatted(
                                point(field.head(walker, time)),
                                walker.right() < 0 ? 180 : 90 * walker.down(),
                                radius,
                                colour));
    }

    private static String point(Field.Cell cell) {
        return 10 * cell.column() + " " + 10 * cell.row();
    }
}

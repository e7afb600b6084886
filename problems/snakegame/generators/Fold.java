import java.util.Random;

/**
 * Writes a game in which the snake eats on every move until it is folded into a closed ring of {@code LANES} lanes,
 * each {@code SPAN} cells long: {@code Fold SEED wide|tall SPAN LANES chase|bite}. The game has {@code SPAN * LANES}
 * pieces and twice as many moves. The seed picks where the ring lies, and how much board lies beyond it.
 *
 * <pre>
 * chase  near the origin. The snake fills the ring, follows its tail, and leaves for a last piece on its last move.
 *        No game of this size costs a scan of the body more.
 * bite   near the far wall. The snake is one cell too long for the ring, and bites the cell next to its tail.
 * </pre>
 *
 * Either way the body covers whole lanes at once, so cells that share a badly made key are on it together.
 */
public final class Fold {
    private static final int MAX_SIDE = 10_000;

    private final boolean tall;
    private final StringBuilder food = new StringBuilder();
    private final StringBuilder moves = new StringBuilder();
    private int lane;
    private int place;

    private Fold(boolean tall) {
        this.tall = tall;
    }

    public static void main(String[] args) {
        if (args.length != 5
                || !(args[1].equals("wide") || args[1].equals("tall"))
                || !(args[4].equals("chase") || args[4].equals("bite"))) {
            throw new IllegalArgumentException("usage: Fold SEED wide|tall SPAN LANES chase|bite");
        }
        // Unscrambled, neighbouring seeds give nearly the same first draw.
        Random random = new Random((Long.parseLong(args[0]) * 0x9E3779B97F4A7C15L) >>> 16);
        int span = Integer.parseInt(args[2]);
        int lanes = Integer.parseInt(args[3]);
        boolean chase = args[4].equals("chase");
        int cells = span * lanes;
        if (lanes < 2 || lanes % 2 != 0 || span < 2 || (!chase && cells < MAX_SIDE)) {
            throw new IllegalArgumentException("a ring needs an even number of lanes, and 10000 cells for a bite");
        }

        // A chase that starts so many moves late stands on the outermost lane before its last move.
        int slack = random.nextInt(chase ? Math.min(span, 80) : 900);
        int firstLane = chase ? lanes - 1 + slack : MAX_SIDE - lanes - slack;
        int lanesNeeded = firstLane + lanes + (chase ? 1 : 0);
        int breadth = lanesNeeded + random.nextInt(MAX_SIDE - lanesNeeded + 1);

        Fold fold = new Fold(args[1].equals("tall"));
        for (int i = 1; i <= firstLane; i++) {
            fold.move('D', !chase && i == firstLane);
        }
        String ring = ring(span, lanes);
        for (int i = 0; i < 2 * cells - firstLane - 1; i++) {
            fold.move(ring.charAt(i % cells), i < cells - 1);
        }
        fold.move('D', chase);

        StringBuilder text = new StringBuilder();
        text.append(fold.tall ? breadth : span).append(' ');
        text.append(fold.tall ? span : breadth).append('\n');
        text.append(cells).append('\n').append(fold.food);
        text.append(2 * cells).append('\n').append(fold.moves).append('\n');
        System.out.print(text);
        System.out.flush();
    }

    /** One lap of a wide ring: to and fro along the lanes, then back up the first column. */
    private static String ring(int span, int lanes) {
        StringBuilder ring = new StringBuilder("R");
        for (int i = 0; i < lanes; i++) {
            ring.append((i % 2 == 0 ? "R" : "L").repeat(span - 2)).append(i < lanes - 1 ? 'D' : 'L');
        }
        return ring.append("U".repeat(lanes - 1)).toString();
    }

    /** Makes a move of the wide ring; the tall ring is its mirror image in the diagonal. */
    private void move(char direction, boolean eating) {
        lane += direction == 'D' ? 1 : direction == 'U' ? -1 : 0;
        place += direction == 'R' ? 1 : direction == 'L' ? -1 : 0;
        moves.append(tall ? "LRUD".charAt("UDLR".indexOf(direction)) : direction);
        if (eating) {
            food.append(tall ? place : lane).append(' ');
            food.append(tall ? lane : place).append('\n');
        }
    }
}

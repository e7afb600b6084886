import java.util.ArrayList;
import java.util.List;

/**
 * Writes a steered game: {@code game SEED [name=value]...}, where a number may be a range such as {@code 2..9}.
 *
 * <pre>
 * width, height  the board
 * room           the sides of the rectangle in which the snake plays (default 2..4), cut to the board
 * at             where that room lies: origin, east, south or corner; the snake first travels there
 * food           the number of pieces, eaten or not; fewer if the snake crosses every cell after its last meal
 * moves          the number of moves, played or not, besides those of the journey
 * end            wall, body or alive
 * </pre>
 */
public final class Game {
    private static final int ATTEMPTS = 100_000;

    private final Options options;
    private final int width;
    private final int height;
    private final int top;
    private final int left;
    private final int pieces;
    private final int count;
    private final Room room;
    private final Player player;

    private Game(Options options) {
        this.options = options;
        width = options.number("width", 5);
        height = options.number("height", 5);
        room = new Room(roomSide(options, width), roomSide(options, height));
        String at = options.choice("at", "origin", "east", "south", "corner");
        top = at.equals("south") || at.equals("corner") ? height - room.height : 0;
        left = at.equals("east") || at.equals("corner") ? width - room.width : 0;
        pieces = options.number("food", 3);
        count = options.number("moves", 10);
        player = new Player(options, room, options.oneOf(pieces, pieces, pieces - 1, options.between(0, pieces)));
    }

    private static int roomSide(Options options, int boardSide) {
        return Math.min(boardSide, options.number("room", options.between(2, 4)));
    }

    public static void main(String[] args) {
        Options options = new Options(args, "width", "height", "room", "at", "food", "moves", "end");
        // Drawn once, so that an end which often fails to come about is no rarer than the others.
        String end = options.choice("end", "wall", "body", "alive");
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Game game = new Game(options);
            if (game.play(end) && game.addUneatenFood()) {
                System.out.print(game.text());
                System.out.flush();
                return;
            }
        }
        throw new IllegalArgumentException("these options allow no game with end=" + end);
    }

    private boolean play(String end) {
        if (end.equals("alive")) {
            return player.survive(count);
        }
        int played = count - options.oneOf(0, 0, 1, 3);
        if (!(end.equals("wall") ? player.hitWall(played, wall()) : player.biteBody(played))) {
            return false;
        }
        while (player.moves.length() < count) {
            player.moves.append(Room.LETTERS.charAt(options.between(0, 3)));
        }
        return true;
    }

    /** A side of the room that is also a side of the board. */
    private int wall() {
        boolean[] touches = {top == 0, left + room.width == width, top + room.height == height, left == 0};
        while (true) {
            int direction = options.between(Room.UP, Room.LEFT);
            if (touches[direction]) {
                return direction;
            }
        }
    }

    /** The visible piece lies where the snake has not been since its last meal; hidden ones may lie in its path. */
    private boolean addUneatenFood() {
        if (player.food.size() == pieces) {
            return true;
        }
        int cells = room.width * room.height;
        List<Integer> untouched = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            if (room.mayHoldFood(cell)) {
                untouched.add(cell);
            }
        }
        if (untouched.isEmpty()) {
            return !player.food.isEmpty();
        }
        player.food.add(untouched.get(options.random().nextInt(untouched.size())));
        while (player.food.size() < pieces) {
            player.food.add(options.random().nextInt(cells));
        }
        return true;
    }

    private StringBuilder text() {
        StringBuilder text = new StringBuilder();
        text.append(width).append(' ').append(height).append('\n');
        text.append(player.food.size()).append('\n');
        for (int cell : player.food) {
            text.append(top + cell / room.width).append(' ');
            text.append(left + cell % room.width).append('\n');
        }
        text.append(top + left + count).append('\n');
        // The journey meets the room only in its first cell, so it crosses no food.
        String across = "R".repeat(left);
        String down = "D".repeat(top);
        boolean acrossFirst = options.random().nextBoolean();
        text.append(acrossFirst ? across : down).append(acrossFirst ? down : across);
        return text.append(player.moves).append('\n');
    }
}

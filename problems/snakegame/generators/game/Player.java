import java.util.ArrayList;
import java.util.List;

/** Steers a snake around a room to a chosen end. Each player has its own taste for straight runs, coils and tails. */
final class Player {
    /** This near the end the snake may enter a dead end, which is the only way to grow in a corridor. */
    private static final int RECKLESS_MOVES = 6;

    final StringBuilder moves = new StringBuilder();
    final List<Integer> food = new ArrayList<>();

    private final Options options;
    private final Room room;
    private final int meals;
    private final int appetite;
    private final int straightWeight;
    private final int coilWeight;
    private final int tailWeight;
    private int heading = Room.RIGHT;
    private int lastTurn = 1;

    /** The player eats at most {@code meals} pieces. */
    Player(Options options, Room room, int meals) {
        this.options = options;
        this.room = room;
        this.meals = meals;
        appetite = options.oneOf(1, 2, 4, 8);
        straightWeight = options.oneOf(0, 1, 3) * Math.max(room.width, room.height);
        coilWeight = options.oneOf(0, 2, 8);
        tailWeight = options.oneOf(0, 3, 20);
    }

    /** Plays that many moves and lives. Like the other endings, returns false if this game cannot end so. */
    boolean survive(int count) {
        for (int left = count; left > 0; left--) {
            if (!roam(left)) {
                return false;
            }
        }
        return true;
    }

    /** Leaves the room in the given direction, within that many moves. */
    boolean hitWall(int count, int direction) {
        for (int left = count; left > 0; left--) {
            int distance = clearRun(direction);
            if (distance < left && distance >= left - 2) {
                for (int i = distance; i > 0; i--) {
                    step(direction, wantsToEat(room.neighbour(room.head(), direction), i));
                }
                moves.append(Room.LETTERS.charAt(direction));
                return true;
            }
            if (!roam(left)) {
                return false;
            }
        }
        return false;
    }

    /** Bites the body within that many moves. The neck is always in reach, so it is the last resort. */
    boolean biteBody(int count) {
        for (int left = count; left > 0; left--) {
            int deepest = 0;
            int bite = 0;
            for (int direction = 0; direction < 4; direction++) {
                int cell = room.neighbour(room.head(), direction);
                if (cell != Room.OUTSIDE && room.coveredAfter(cell, 1) && room.behindHead(cell) > deepest) {
                    deepest = room.behindHead(cell);
                    bite = direction;
                }
            }
            if (left == 1 ? deepest > 0 : deepest > 1 && left <= Math.min(count / 2, 20)) {
                moves.append(Room.LETTERS.charAt(bite));
                return true;
            }
            if (!roam(left)) {
                return false;
            }
        }
        return false;
    }

    /** The number of cells between the head and the edge of the room, or a huge number if the body is in the way. */
    private int clearRun(int direction) {
        int distance = 0;
        int cell = room.neighbour(room.head(), direction);
        while (cell != Room.OUTSIDE) {
            if (room.coveredAfter(cell, distance == 0 ? 1 : 0)) {
                return Integer.MAX_VALUE;
            }
            distance++;
            cell = room.neighbour(cell, direction);
        }
        return distance;
    }

    /** Makes one safe move, if there is any. */
    private boolean roam(int movesLeft) {
        int[] weights = new int[4];
        int total = 0;
        for (int direction = 0; direction < 4; direction++) {
            weights[direction] = weight(direction);
            total += weights[direction];
        }
        while (total > 0) {
            int direction = 0;
            for (int draw = options.between(1, total); draw > weights[direction]; direction++) {
                draw -= weights[direction];
            }
            int cell = room.neighbour(room.head(), direction);
            boolean reckless = movesLeft <= RECKLESS_MOVES;
            boolean eating = wantsToEat(cell, movesLeft) && (reckless || room.staysUntrapped(cell, true));
            if (eating || reckless || room.staysUntrapped(cell, false)) {
                step(direction, eating);
                return true;
            }
            total -= weights[direction];
            weights[direction] = 0;
        }
        return false;
    }

    private int weight(int direction) {
        int cell = room.neighbour(room.head(), direction);
        if (cell == Room.OUTSIDE || room.coveredAfter(cell, 1)) {
            return 0;
        }
        int turn = Math.floorMod(direction - heading, 4);
        return 2
                + (turn == 0 ? straightWeight : 0)
                + (turn == lastTurn ? coilWeight : 0)
                + (cell == room.tail() ? tailWeight : 0);
    }

    private boolean wantsToEat(int cell, int movesLeft) {
        return room.mayHoldFood(cell) && options.between(1, movesLeft) <= (meals - food.size()) * appetite;
    }

    private void step(int direction, boolean eating) {
        int cell = room.neighbour(room.head(), direction);
        room.enter(cell, eating);
        if (eating) {
            food.add(cell);
        }
        moves.append(Room.LETTERS.charAt(direction));
        int turn = Math.floorMod(direction - heading, 4);
        lastTurn = turn % 2 == 1 ? turn : lastTurn;
        heading = direction;
    }
}

package dev.krait.reference.snakegame;

/** A naive game with no list of cells: each cell of the board counts the moves until the snake is off it. */
final class CountdownBoard {
    private final int[][] movesLeft;
    private final int[][] food;
    private int row;
    private int column;
    private int length = 1;

    CountdownBoard(int width, int height, int[][] food) {
        this.movesLeft = new int[height][width];
        this.food = food;
        movesLeft[0][0] = 1;
    }

    boolean isFatal(char move) {
        int nextRow = row + rowStep(move);
        int nextColumn = column + columnStep(move);
        return nextRow < 0
                || nextColumn < 0
                || nextRow == movesLeft.length
                || nextColumn == movesLeft[0].length
                || movesLeft[nextRow][nextColumn] > 1;
    }

    /** Plays a move that is not fatal, and returns the score. */
    int play(char move) {
        row += rowStep(move);
        column += columnStep(move);
        if (length <= food.length && food[length - 1][0] == row && food[length - 1][1] == column) {
            length++;
        } else {
            for (int[] line : movesLeft) {
                for (int i = 0; i < line.length; i++) {
                    line[i] = Math.max(0, line[i] - 1);
                }
            }
        }
        movesLeft[row][column] = length;
        return length - 1;
    }

    /** Whether the visible piece is under the snake, which the problem rules out. */
    boolean coversFood() {
        return length <= food.length && movesLeft[food[length - 1][0]][food[length - 1][1]] > 0;
    }

    private static int rowStep(char move) {
        return move == 'D' ? 1 : move == 'U' ? -1 : 0;
    }

    private static int columnStep(char move) {
        return move == 'R' ? 1 : move == 'L' ? -1 : 0;
    }
}

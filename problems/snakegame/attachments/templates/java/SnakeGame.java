class SnakeGame {
    // Each piece of food is {row, column}, in the order in which they appear.
    public SnakeGame(int width, int height, int[][] food) {
    }

    // The direction is "U", "D", "L" or "R". Return the score, or -1 if the game is over.
    public int move(String direction) {
        return 0;
    }
}

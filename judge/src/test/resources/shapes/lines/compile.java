// Line 7 does not compile.
class SnakeGame {
    private final Deque<Integer> snake = new ArrayDeque<>();
    public SnakeGame(int width, int height, int[][] food) {}

    public int move(String direction) {
        return undeclared;
    }
}

// Line 7 throws.
class SnakeGame {
    private final Deque<Integer> snake = new ArrayDeque<>();
    public SnakeGame(int width, int height, int[][] food) {}

    public int move(String direction) {
        throw new IllegalStateException("no move");
    }
}

// No imports, and LeetCode's Pair.
class SnakeGame {
    private final Deque<Pair<Integer, Integer>> snake = new ArrayDeque<>();
    private final Set<Pair<Integer, Integer>> body = new HashSet<>();
    private final int width, height;
    private final int[][] food;
    private int row, column, score;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        snake.add(new Pair<>(0, 0));
        body.addAll(snake);
    }

    public int move(String direction) {
        char letter = direction.charAt(0);
        row = snake.getLast().getKey();
        column = snake.getLast().getValue();
        row += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
        column += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++;
        else body.remove(snake.poll());
        Pair<Integer, Integer> head = new Pair<>(row, column);
        snake.add(head);
        return body.add(head) ? score : -1;
    }
}

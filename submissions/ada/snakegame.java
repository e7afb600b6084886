// Example: a class as written on LeetCode, with no imports and no main. Accepted, 100 points.
class SnakeGame {
    private final int width;
    private final int height;
    private final int[][] food;
    private final Deque<Integer> snake = new ArrayDeque<>(List.of(0));
    private final Set<Integer> occupied = new HashSet<>(snake);
    private int score;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
    }

    public int move(String direction) {
        int row = snake.getFirst() / width;
        int column = snake.getFirst() % width;
        switch (direction) {
            case "U" -> row--;
            case "D" -> row++;
            case "L" -> column--;
            default -> column++;
        }
        if (row < 0 || row >= height || column < 0 || column >= width) {
            return -1;
        }
        if (score < food.length && food[score][0] == row && food[score][1] == column) {
            score++;
        } else {
            occupied.remove(snake.removeLast());
        }
        int head = row * width + column;
        snake.addFirst(head);
        return occupied.add(head) ? score : -1;
    }
}

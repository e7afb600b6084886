// Top-level helpers that hide library classes, and only a move(char).
record Point(int row, int column) {}

record Pair(Point point, int hash) {
    static Pair of(int row, int column) {
        return new Pair(new Point(row, column), row * 10_007 + column);
    }
}

class List {}

class Optional {}

class StringBuilder {}

class Method {}

class Main {}

class SnakeGame {
    private final Deque<Pair> snake = new ArrayDeque<>();
    private final Set<Pair> body = new HashSet<>();
    private final int width, height;
    private final int[][] food;
    private int row, column, score;

    public SnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        snake.add(Pair.of(0, 0));
        body.addAll(snake);
    }

    public int move(char letter) {
        row += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
        column += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++;
        else body.remove(snake.poll());
        Pair head = Pair.of(row, column);
        snake.add(head);
        return body.add(head) ? score : -1;
    }
}

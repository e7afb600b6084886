// The class has another name, and overloads of move.
public class DesignSnakeGame {
    private final Deque<Integer> snake = new ArrayDeque<>();
    private final Set<Integer> body = new HashSet<>();
    private final int width, height;
    private final int[][] food;
    private int row, column, score;

    public DesignSnakeGame(int width, int height, int[][] food) {
        this.width = width;
        this.height = height;
        this.food = food;
        snake.add(0);
        body.addAll(snake);
    }

    public int move(String direction) {
        char letter = direction.charAt(0);
        row += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
        column += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
        if (row < 0 || row >= height || column < 0 || column >= width) return -1;
        if (score < food.length && food[score][0] == row && food[score][1] == column) score++;
        else body.remove(snake.poll());
        Integer head = row * width + column;
        snake.add(head);
        return body.add(head) ? score : -1;
    }

    public int move(char letter) {
        throw new UnsupportedOperationException("move(String) is the one to call");
    }

    private void move(int rows, int columns) {
        row += rows;
        column += columns;
    }
}

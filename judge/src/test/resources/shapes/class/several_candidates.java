// A draft with the same constructor and method stands beside the real class, and must not be initialised.
interface Game {
    int move(String direction);
}

class Draft implements Game {
    static {
        System.exit(3);
    }

    Draft(int width, int height, int[][] food) {}

    public int move(String direction) {
        return 0;
    }
}

class SnakeGame implements Game {
    private final Deque<Integer> snake = new ArrayDeque<>();
    private final Set<Integer> body = new HashSet<>();
    private final int width, height;
    private final int[][] food;
    private int row, column, score;

    public SnakeGame(int width, int height, int[][] food) {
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
}

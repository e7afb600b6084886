// An inner class that uses its enclosing instance, and food as a list of arrays.
package problems;

public class _353 {
    private final List<String> directions = List.of("U", "D", "L", "R");

    public class SnakeGame {
        private final Deque<Integer> snake = new ArrayDeque<>();
        private final Set<Integer> body = new HashSet<>();
        private final int width, height;
        private final List<int[]> food;
        private int row, column, score;

        public SnakeGame(int width, int height, List<int[]> food) {
            this.width = width;
            this.height = height;
            this.food = food;
            snake.add(0);
            body.addAll(snake);
        }

        public int move(String direction) {
            char letter = "UDLR".charAt(directions.indexOf(direction));
            row += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
            column += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
            if (row < 0 || row >= height || column < 0 || column >= width) return -1;
            if (score < food.size() && food.get(score)[0] == row && food.get(score)[1] == column) score++;
            else body.remove(snake.poll());
            Integer head = row * width + column;
            snake.add(head);
            return body.add(head) ? score : -1;
        }
    }
}

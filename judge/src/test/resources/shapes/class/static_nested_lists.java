// A static nested class, nothing public, and food as a list of lists.
class Solution {
    private static class SnakeGame {
        private final Deque<Integer> snake = new ArrayDeque<>();
        private final Set<Integer> body = new HashSet<>();
        private final int width, height;
        private final List<List<Integer>> food;
        private int row, column, score;

        SnakeGame(int width, int height, List<List<Integer>> food) {
            this.width = width;
            this.height = height;
            this.food = food;
            snake.add(0);
            body.addAll(snake);
        }

        int move(String direction) {
            char letter = direction.charAt(0);
            row += letter == 'D' ? 1 : letter == 'U' ? -1 : 0;
            column += letter == 'R' ? 1 : letter == 'L' ? -1 : 0;
            if (row < 0 || row >= height || column < 0 || column >= width) return -1;
            if (score < food.size() && food.get(score).get(0) == row && food.get(score).get(1) == column) score++;
            else body.remove(snake.poll());
            Integer head = row * width + column;
            snake.add(head);
            return body.add(head) ? score : -1;
        }
    }
}

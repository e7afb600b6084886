// A whole program whose main is in the class SnakeGame, and reads with a Scanner.
import java.util.*;

public class SnakeGame {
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

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt(), height = input.nextInt();
        int[][] food = new int[input.nextInt()][];
        for (int i = 0; i < food.length; i++) food[i] = new int[] {input.nextInt(), input.nextInt()};
        input.nextInt();
        String moves = input.next();
        SnakeGame game = new SnakeGame(width, height, food);
        StringBuilder results = new StringBuilder();
        for (char letter : moves.toCharArray()) {
            int result = game.move(String.valueOf(letter));
            results.append(result).append('\n');
            if (result == -1) break;
        }
        System.out.print(results);
    }
}

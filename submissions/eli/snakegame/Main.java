// Example: a whole program in several files. Accepted, 100 points.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        String[] size = input.readLine().split(" ");
        int width = Integer.parseInt(size[0]);
        int height = Integer.parseInt(size[1]);
        Queue<Cell> food = new ArrayDeque<>();
        for (int count = Integer.parseInt(input.readLine()); count > 0; count--) {
            food.add(Cell.parse(input.readLine()));
        }
        input.readLine();

        Snake snake = new Snake();
        StringBuilder results = new StringBuilder();
        for (char direction : input.readLine().toCharArray()) {
            Cell next = snake.head().neighbour(direction);
            boolean eats = next.equals(food.peek());
            if (!next.isInside(width, height) || !snake.advance(next, eats)) {
                results.append("-1\n");
                break;
            }
            if (eats) {
                food.remove();
            }
            results.append(snake.length() - 1).append('\n');
        }
        System.out.print(results);
    }
}

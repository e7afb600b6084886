// Example: a whole program that fills a table of the whole board, 800 MB at its largest. MLE.
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt();
        int height = input.nextInt();

        // When the head was last on each cell. The body is the cells that it visited most recently.
        long[] visited = new long[width * height];
        Arrays.fill(visited, Integer.MIN_VALUE);
        visited[0] = 0;

        int[] food = new int[input.nextInt()];
        for (int i = 0; i < food.length; i++) {
            food[i] = input.nextInt() * width + input.nextInt();
        }
        int count = input.nextInt();
        String moves = input.next();

        StringBuilder results = new StringBuilder();
        int row = 0;
        int column = 0;
        int score = 0;
        for (int time = 1; time <= count; time++) {
            switch (moves.charAt(time - 1)) {
                case 'U' -> row--;
                case 'D' -> row++;
                case 'L' -> column--;
                default -> column++;
            }
            int cell = row * width + column;
            if (row < 0 || row >= height || column < 0 || column >= width || time - visited[cell] <= score) {
                results.append("-1\n");
                break;
            }
            visited[cell] = time;
            if (score < food.length && food[score] == cell) {
                score++;
            }
            results.append(score).append('\n');
        }
        System.out.print(results);
    }
}

// Slip: compares two Integers with ==, which holds only up to 127.
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.StringTokenizer;

public class BoxedEquality {
    public static void main(String[] args) throws java.io.IOException {
        StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()));
        int width = Integer.parseInt(in.nextToken());
        int height = Integer.parseInt(in.nextToken());
        Deque<Integer> food = new ArrayDeque<>();
        for (int left = Integer.parseInt(in.nextToken()); left > 0; left--) {
            food.add(Integer.parseInt(in.nextToken()) * width + Integer.parseInt(in.nextToken()));
        }
        in.nextToken();

        Deque<Integer> body = new ArrayDeque<>();
        Set<Integer> covered = new HashSet<>();
        body.add(0);
        covered.add(0);
        StringBuilder out = new StringBuilder();
        for (char move : in.nextToken().toCharArray()) {
            int row = body.getLast() / width + (move == 'D' ? 1 : move == 'U' ? -1 : 0);
            int column = body.getLast() % width + (move == 'R' ? 1 : move == 'L' ? -1 : 0);
            Integer head = row * width + column;
            if (head == food.peek()) {
                food.remove();
            } else {
                covered.remove(body.remove());
            }
            if (row < 0 || row >= height || column < 0 || column >= width || !covered.add(head)) {
                out.append("-1\n");
                break;
            }
            body.add(head);
            out.append(body.size() - 1).append('\n');
        }
        System.out.print(out);
    }
}

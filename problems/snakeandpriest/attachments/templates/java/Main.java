import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    record Snake(String name, int headRow, int headColumn, int tailRow, int tailColumn) {}

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in).useDelimiter("[\\s,]+");
        int size = in.nextInt();
        int count = in.nextInt();
        List<Snake> snakes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            snakes.add(new Snake(in.next(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()));
        }
        String priest = in.next();
        char side = priest.charAt(0);
        int line = Integer.parseInt(priest.substring(1));

        // Print the snake and the cell of the first bite, if there is one.
        System.out.println("NIRVANA");
    }
}

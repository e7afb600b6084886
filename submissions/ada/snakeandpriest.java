// Example: a whole program that moves the priest back instead of moving every snake forward. Accepted.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    record Snake(String name, int headRow, int headColumn, int tailRow, int tailColumn) {
        boolean covers(int row, int column, int time, int size) {
            int startRow = Math.floorMod(row - 1 - time * Integer.signum(headRow - tailRow), size) + 1;
            int startColumn = Math.floorMod(column - 1 - time * Integer.signum(headColumn - tailColumn), size) + 1;
            return between(startRow, headRow, tailRow) && between(startColumn, headColumn, tailColumn);
        }

        static boolean between(int value, int one, int other) {
            return Math.min(one, other) <= value && value <= Math.max(one, other);
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in).useDelimiter("[\\s,]+");
        int size = input.nextInt();
        List<Snake> snakes = new ArrayList<>();
        for (int count = input.nextInt(); count > 0; count--) {
            snakes.add(new Snake(input.next(), input.nextInt(), input.nextInt(), input.nextInt(), input.nextInt()));
        }
        String priest = input.next();
        char side = priest.charAt(0);
        int lane = Integer.parseInt(priest.substring(1));
        boolean alongRow = side == 'W' || side == 'E';
        for (int time = 0; time < size; time++) {
            int along = side == 'W' || side == 'N' ? time + 1 : size - time;
            int row = alongRow ? lane : along;
            int column = alongRow ? along : lane;
            for (Snake snake : snakes) {
                if (snake.covers(row, column, time, size)) {
                    System.out.println(snake.name() + " " + row + "," + column);
                    return;
                }
            }
        }
        System.out.println("NIRVANA");
    }
}

// Paints the snakes on a fresh grid at each time, the first listed on top.
import java.util.StringTokenizer;

public class PaintedGrid {
    public static void main(String[] args) throws java.io.IOException {
        StringTokenizer in = new StringTokenizer(new String(System.in.readAllBytes()), " ,\n");
        int size = Integer.parseInt(in.nextToken());
        String[] names = new String[Integer.parseInt(in.nextToken())];
        int[][] ends = new int[names.length][4];
        for (int i = 0; i < names.length; i++) {
            names[i] = in.nextToken();
            for (int j = 0; j < 4; j++) {
                ends[i][j] = Integer.parseInt(in.nextToken()) - 1;
            }
        }
        String priest = in.nextToken();
        char side = priest.charAt(0);
        int line = Integer.parseInt(priest.substring(1)) - 1;

        for (int time = 0; time < size; time++) {
            String[][] grid = new String[size][size];
            for (int i = names.length - 1; i >= 0; i--) {
                int[] end = ends[i];
                int down = Integer.signum(end[0] - end[2]) * time;
                int right = Integer.signum(end[1] - end[3]) * time;
                for (int r = Math.min(end[0], end[2]); r <= Math.max(end[0], end[2]); r++) {
                    for (int c = Math.min(end[1], end[3]); c <= Math.max(end[1], end[3]); c++) {
                        grid[Math.floorMod(r + down, size)][Math.floorMod(c + right, size)] = names[i];
                    }
                }
            }
            int row = side == 'N' ? time : side == 'S' ? size - 1 - time : line;
            int column = side == 'W' ? time : side == 'E' ? size - 1 - time : line;
            if (grid[row][column] != null) {
                System.out.printf("%s %s,%s%n", grid[row][column], row + 1, column + 1);
                return;
            }
        }
        System.out.println("NIRVANA");
    }
}

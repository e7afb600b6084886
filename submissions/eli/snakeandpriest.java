// Example: an unfinished program that calls a method it never defines. CE.
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int size = Integer.parseInt(input.nextLine());
        String[] snakes = new String[Integer.parseInt(input.nextLine())];
        for (int i = 0; i < snakes.length; i++) {
            snakes[i] = input.nextLine();
        }
        System.out.println(walk(size, snakes, input.nextLine()));
    }
}

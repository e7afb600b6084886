import java.util.Arrays;
import java.util.Scanner;

public class Sort {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        long[] numbers = new long[input.nextInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = input.nextLong();
        }
        Arrays.sort(numbers);
        StringBuilder output = new StringBuilder();
        for (long number : numbers) {
            output.append(number).append('\n');
        }
        System.out.print(output);
    }
}

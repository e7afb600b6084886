import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Arrays;

public class BufferedSort {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        long[] numbers = new long[Integer.parseInt(input.readLine())];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Long.parseLong(input.readLine());
        }
        Arrays.sort(numbers);
        PrintWriter output = new PrintWriter(System.out);
        for (long number : numbers) {
            output.println(number);
        }
        output.flush();
    }
}

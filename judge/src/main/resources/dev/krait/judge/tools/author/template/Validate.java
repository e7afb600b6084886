/** Exits with 42 for a valid input. Be strict: shrinking takes whatever this accepts. */
public class Validate {
    public static void main(String[] args) throws java.io.IOException {
        String[] lines = new String(System.in.readAllBytes()).split("\n", -1);
        require(lines.length == 3 && lines[2].isEmpty(), "there must be two whole lines");
        String[] numbers = lines[1].split(" ", -1);
        require(numbers.length == integer(lines[0], 1, 1000), "there must be n numbers");
        for (String number : numbers) {
            integer(number, -1000, 1000);
        }
        System.exit(42);
    }

    static int integer(String text, int least, int most) {
        require(text.matches("0|-?[1-9][0-9]{0,8}"), "not an integer: " + text);
        int value = Integer.parseInt(text);
        require(least <= value && value <= most, "out of range: " + text);
        return value;
    }

    static void require(boolean condition, String complaint) {
        if (!condition) {
            System.err.println(complaint);
            System.exit(43);
        }
    }
}

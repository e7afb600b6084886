import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Checks an input byte for byte. Exits with 42 if it is valid, and otherwise with 43 and the reason. */
public final class GridValidator {
    private static final int END = -1;
    private static final int MAX_NAME_LENGTH = 20;

    private final byte[] input;
    private int at;
    private int line = 1;

    private GridValidator(byte[] input) {
        this.input = input;
    }

    public static void main(String[] args) throws IOException {
        int status = 42;
        try {
            new GridValidator(System.in.readAllBytes()).check();
        } catch (InvalidInput e) {
            System.err.println(e.getMessage());
            status = 43;
        }
        System.exit(status);
    }

    private void check() {
        int size = number("N", 10, 49, '\n');
        int snakes = number("M", 1, 19, '\n');
        Set<String> names = new HashSet<>();
        for (int i = 0; i < snakes; i++) {
            String name = name();
            if (!names.add(name)) {
                throw invalid("an earlier snake is also called " + name);
            }
            int headRow = number("the head's row", 1, size, ',');
            int headColumn = number("the head's column", 1, size, ' ');
            int tailRow = number("the tail's row", 1, size, ',');
            int tailColumn = number("the tail's column", 1, size, '\n');
            if ((headRow == tailRow) == (headColumn == tailColumn)) {
                throw new InvalidInput(line - 1, "a snake must cover two or more cells of one row or one column");
            }
        }
        if ("NSEW".indexOf(peek()) < 0) {
            throw invalid("expected the priest's side, N, S, E or W, found " + describe(peek()));
        }
        at++;
        number("the priest's row or column", 1, size, '\n');
        expect(END);
    }

    private String name() {
        StringBuilder name = new StringBuilder();
        while (peek() <= 'z' && Character.isLetterOrDigit(peek())) {
            name.append((char) input[at++]);
        }
        if (name.isEmpty()) {
            throw invalid("expected a name, found " + describe(peek()));
        }
        if (name.length() > MAX_NAME_LENGTH) {
            throw invalid("a name has at most " + MAX_NAME_LENGTH + " letters and digits");
        }
        expect(' ');
        return name.toString();
    }

    /** Reads a number in its one plain spelling, and the character that must follow it. */
    private int number(String name, int low, int high, char end) {
        int start = at;
        long value = 0;
        while (peek() >= '0' && peek() <= '9') {
            value = Math.min(value * 10 + (input[at++] - '0'), Integer.MAX_VALUE + 1L);
        }
        if (at == start) {
            throw invalid("expected " + name + ", found " + describe(peek()));
        }
        if (input[start] == '0' && at - start > 1) {
            throw invalid(name + " has a leading zero");
        }
        if (value < low || value > high) {
            throw invalid(name + " must be from " + low + " to " + high);
        }
        expect(end);
        return (int) value;
    }

    private void expect(int wanted) {
        if (peek() != wanted) {
            throw invalid("expected " + describe(wanted) + ", found " + describe(peek()));
        }
        at++;
        line += wanted == '\n' ? 1 : 0;
    }

    private int peek() {
        return at < input.length ? input[at] & 0xFF : END;
    }

    private static String describe(int character) {
        return switch (character) {
            case END -> "the end of the input";
            case '\n' -> "the end of the line";
            case '\r' -> "a carriage return";
            case ' ' -> "a space";
            default -> character > ' ' && character <= '~' ? "'" + (char) character + "'" : "byte " + character;
        };
    }

    private InvalidInput invalid(String reason) {
        return new InvalidInput(line, reason);
    }

    private static final class InvalidInput extends RuntimeException {
        private static final long serialVersionUID = 1;

        InvalidInput(int line, String reason) {
            super("line " + line + ": " + reason);
        }
    }
}

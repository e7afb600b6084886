/**
 * Writes the game that follows a given route: {@code Route WIDTH HEIGHT STEP...}.
 *
 * <pre>
 * R       a move: U, D, L or R
 * r       the same move, onto the next piece of food
 * R20     a move repeated
 * (RL)5   several moves repeated; brackets do not nest
 * +2,7    a piece at row 2, column 7, listed after those that the route eats
 * +2,7x9  nine such pieces
 * </pre>
 *
 * It does not play the game: whether the route is legal is for the input validator to say.
 */
public final class Route {
    private Route() {}

    public static void main(String[] args) {
        if (args.length < 3) {
            throw new IllegalArgumentException("usage: Route WIDTH HEIGHT STEP...");
        }
        StringBuilder steps = new StringBuilder();
        StringBuilder uneaten = new StringBuilder();
        int pieces = 0;
        for (int i = 2; i < args.length; i++) {
            if (args[i].startsWith("+")) {
                String[] cellAndCount = args[i].substring(1).split("x", 2);
                int count = cellAndCount.length == 1 ? 1 : Integer.parseInt(cellAndCount[1]);
                uneaten.append(cellAndCount[0].replace(',', ' ').concat("\n").repeat(count));
                pieces += count;
            } else {
                steps.append(args[i]);
            }
        }

        StringBuilder food = new StringBuilder();
        StringBuilder moves = new StringBuilder();
        int row = 0;
        int column = 0;
        String route = expand(steps.toString());
        for (int i = 0; i < route.length(); i++) {
            char move = Character.toUpperCase(route.charAt(i));
            switch (move) {
                case 'U' -> row--;
                case 'D' -> row++;
                case 'L' -> column--;
                case 'R' -> column++;
                default -> throw new IllegalArgumentException("not a move: " + route.charAt(i));
            }
            moves.append(move);
            if (move != route.charAt(i)) {
                food.append(row).append(' ').append(column).append('\n');
                pieces++;
            }
        }

        StringBuilder text = new StringBuilder();
        text.append(args[0]).append(' ').append(args[1]).append('\n');
        text.append(pieces).append('\n').append(food).append(uneaten);
        text.append(moves.length()).append('\n').append(moves).append('\n');
        System.out.print(text);
        System.out.flush();
    }

    /** Writes the repeats out, one letter a move. */
    private static String expand(String steps) {
        StringBuilder route = new StringBuilder();
        int at = 0;
        while (at < steps.length()) {
            boolean group = steps.charAt(at) == '(';
            int last = group ? steps.indexOf(')', at) : at;
            if (last < 0) {
                throw new IllegalArgumentException("a bracket is not closed: " + steps);
            }
            String unit = group ? expand(steps.substring(at + 1, last)) : steps.substring(at, at + 1);
            at = last + 1;
            while (at < steps.length() && Character.isDigit(steps.charAt(at))) {
                at++;
            }
            route.append(unit.repeat(at == last + 1 ? 1 : Integer.parseInt(steps.substring(last + 1, at))));
        }
        return route.toString();
    }
}

package dev.krait.judge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.report.gradebook.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a list of new accounts, as a spreadsheet saves it or as someone types it. */
public final class AccountList {
    public static final long MOST_BYTES = Quantities.MIB;
    private static final int MOST_ACCOUNTS = 2000;
    private static final int MOST_TITLE_ROWS = 10;
    private static final List<String> COLUMNS = List.of("username", "name", "password", "role");
    private static final Map<String, String> OTHER_HEADINGS =
            Map.of("login", "username", "fullname", "name", "displayname", "name", "teamname", "name", "type", "role");
    /** Excel's way to name the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([,;\t|])\"?");

    private AccountList() {}

    /** A password that is left empty is drawn at random. The name is the file's, for messages. */
    public static List<NewAccount> read(String name, byte[] bytes) {
        String text = Text.read(bytes);
        if (text.indexOf('\0') >= 0 || text.startsWith("PK\3\4")) {
            throw new InputException(name + ": is not text. Save the sheet as CSV.");
        }
        Sheet sheet = new Sheet(text.getBytes(UTF_8), separator(text));
        List<Integer> rows = IntStream.range(0, sheet.height())
                .filter(row -> !String.join("", sheet.row(row)).isEmpty()
                        && !sheet.get(row, 0).matches("(?i)sep=.?"))
                .boxed()
                .toList();
        // Rows above the headings are a title.
        Optional<Integer> top = rows.stream()
                .limit(MOST_TITLE_ROWS)
                .filter(row -> headings(sheet, row).contains("username"))
                .findFirst();
        if (top.isEmpty()
                && !rows.isEmpty()
                && COLUMNS.contains(headings(sheet, rows.get(0)).get(0))) {
            throw new InputException(name + ": its headings have none called username.");
        }
        List<String> columns = top.map(row -> headings(sheet, row)).orElse(COLUMNS);
        List<Integer> entries =
                rows.stream().filter(row -> row > top.orElse(-1)).toList();
        if (entries.isEmpty() || entries.size() > MOST_ACCOUNTS) {
            throw new InputException(name + ": holds " + Quantities.count(entries.size(), "account")
                    + "; a list has 1 to " + MOST_ACCOUNTS + ".");
        }
        Map<String, NewAccount> accounts = new LinkedHashMap<>();
        for (int row : entries) {
            try {
                NewAccount account = account(columns, sheet.row(row));
                if (accounts.put(account.username(), account) != null) {
                    throw new InputException("The username " + account.username() + " is there twice.");
                }
            } catch (InputException e) {
                throw new InputException(name + ", row " + (row + 1) + ": " + e.getMessage());
            }
        }
        return List.copyOf(accounts.values());
    }

    /** The first in the headings, or else the first of all, which follows a username. */
    private static char separator(String text) {
        Matcher named = SEPARATOR_LINE.matcher(text);
        String headings = text.lines()
                .limit(MOST_TITLE_ROWS)
                .filter(line -> heading(line).contains("username"))
                .findFirst()
                .orElse(text);
        Matcher first = Pattern.compile("[,;\t]").matcher(headings);
        return named.lookingAt()
                ? named.group(1).charAt(0)
                : first.find() ? first.group().charAt(0) : ',';
    }

    private static List<String> headings(Sheet sheet, int row) {
        return sheet.row(row).stream().map(AccountList::heading).toList();
    }

    private static String heading(String cell) {
        String word = cell.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
        return OTHER_HEADINGS.getOrDefault(word, word);
    }

    private static NewAccount account(List<String> columns, List<String> cells) {
        if (cells.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new InputException("It has more than " + Quantities.count(columns.size(), "cell")
                    + ". A name with a comma needs quotes around it.");
        }
        if (cells.stream().anyMatch(cell -> cell.startsWith("\"") && cell.indexOf('"', 1) < 0)) {
            throw new InputException("A quote is not closed.");
        }
        UnaryOperator<String> cell = column -> {
            int index = columns.indexOf(column);
            return index < 0 || index >= cells.size() ? "" : cells.get(index).replaceAll("^\\h+|\\h+$", "");
        };
        String role = cell.apply("role").toLowerCase(Locale.ROOT);
        if (!role.matches("|admin|contestant|team")) {
            throw new InputException("The role is admin, contestant or empty.");
        }
        String password = cell.apply("password");
        return NewAccount.of(
                cell.apply("username"),
                cell.apply("name"),
                password.isEmpty() ? Passwords.random() : password,
                role.equals("admin"));
    }
}

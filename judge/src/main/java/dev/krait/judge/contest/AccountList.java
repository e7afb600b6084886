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
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a list of new accounts, as a spreadsheet saves it or as someone types it. */
public final class AccountList {
    public static final long MOST_BYTES = Quantities.MIB;
    private static final int MOST_ACCOUNTS = 2000;
    private static final List<String> COLUMNS = List.of("username", "name", "password", "role");
    private static final Map<String, String> OTHER_HEADINGS = Map.of(
            "user",
            "username",
            "login",
            "username",
            "fullname",
            "name",
            "displayname",
            "name",
            "team",
            "name",
            "teamname",
            "name",
            "type",
            "role");
    /** Excel's way to name the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([,;\t|])\"?");

    private AccountList() {}

    /** A password that is left empty is drawn at random. The name is the file's, for messages. */
    public static List<NewAccount> read(String name, byte[] bytes) {
        String text = Text.decode(Text.clean(Text.withoutUtf16(bytes)));
        if (text.indexOf('\0') >= 0 || text.startsWith("PK\3\4")) {
            throw new InputException(name + ": is not text. Save the sheet as CSV.");
        }
        Sheet sheet = new Sheet(text.getBytes(UTF_8), separator(text));
        List<Integer> rows = IntStream.range(0, sheet.height())
                .filter(row -> !String.join("", sheet.row(row)).isEmpty()
                        && !sheet.get(row, 0).matches("(?i)sep=.?"))
                .boxed()
                .toList();
        List<String> headings = rows.isEmpty()
                ? List.of()
                : sheet.row(rows.get(0)).stream().map(AccountList::heading).toList();
        boolean headed = headings.contains("username");
        if (!headed && (headings.contains("name") || headings.contains("password"))) {
            throw new InputException(name + ": its headings have none called username.");
        }
        List<Integer> entries = rows.subList(headed ? 1 : 0, rows.size());
        if (entries.isEmpty() || entries.size() > MOST_ACCOUNTS) {
            throw new InputException(name + ": holds " + Quantities.count(entries.size(), "account")
                    + "; a list has 1 to " + MOST_ACCOUNTS + ".");
        }
        Map<String, NewAccount> accounts = new LinkedHashMap<>();
        for (int row : entries) {
            try {
                NewAccount account = account(headed ? headings : COLUMNS, sheet.row(row));
                if (accounts.put(account.username(), account) != null) {
                    throw new InputException("The username " + account.username() + " is there twice.");
                }
            } catch (InputException e) {
                throw new InputException(name + ", row " + (row + 1) + ": " + e.getMessage());
            }
        }
        return List.copyOf(accounts.values());
    }

    /** The first on the first line that has one: a username holds none, and it comes first unless there are headings. */
    private static char separator(String text) {
        Matcher named = SEPARATOR_LINE.matcher(text);
        Matcher first = Pattern.compile("[,;\t]").matcher(text);
        return named.lookingAt()
                ? named.group(1).charAt(0)
                : first.find() ? first.group().charAt(0) : ',';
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

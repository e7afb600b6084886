package dev.krait.judge.server.accounts;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Text;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a list of new accounts, as a spreadsheet saves it or as someone types it. */
public final class AccountList {
    public static final long MAX_BYTES = Quantities.MIB;
    private static final int MAX_ACCOUNTS = 2000;
    private static final int MAX_TITLE_ROWS = 10;
    private static final List<String> COLUMNS = List.of("username", "name", "password", "role");
    private static final Map<String, String> OTHER_HEADINGS =
            Map.of("login", "username", "fullname", "name", "displayname", "name", "teamname", "name", "type", "role");
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");
    /** The line with which Excel names the separator. */
    private static final String SEPARATOR_LINE = "(?i)^\"?sep=.\"?.*";

    private AccountList() {}

    /** A password that is left empty is drawn at random. The name is the file's, for messages. */
    public static List<NewAccount> read(String name, byte[] bytes) {
        String text = Text.read(bytes).replaceFirst(SEPARATOR_LINE, "");
        if (text.indexOf('\0') >= 0 || text.startsWith("PK\3\4")) {
            throw new InputException(name + ": is not text. Save the sheet as CSV.");
        }
        List<String> lines = text.lines().toList();
        OptionalInt top = IntStream.range(0, lines.size())
                .filter(line -> !heading(lines.get(line)).isEmpty())
                .limit(MAX_TITLE_ROWS)
                .filter(line -> SEPARATOR
                        .splitAsStream(lines.get(line))
                        .map(AccountList::heading)
                        .anyMatch("username"::equals))
                .findFirst();
        // Lines above the headings are a title.
        NavigableMap<Integer, List<String>> rows = rows(name, lines, top.orElse(0));
        if (top.isEmpty()
                && !rows.isEmpty()
                && COLUMNS.contains(heading(rows.firstEntry().getValue().get(0)))) {
            throw new InputException(name + ": its headings have none called username.");
        }
        List<String> columns = top.isEmpty()
                ? COLUMNS
                : rows.pollFirstEntry().getValue().stream()
                        .map(AccountList::heading)
                        .toList();
        if (rows.isEmpty() || rows.size() > MAX_ACCOUNTS) {
            throw new InputException(name + ": holds " + Quantities.count(rows.size(), "account") + "; a list has 1 to "
                    + MAX_ACCOUNTS + ".");
        }
        Map<String, NewAccount> accounts = new LinkedHashMap<>();
        rows.forEach((row, cells) -> {
            try {
                NewAccount account = account(columns, cells);
                if (accounts.put(account.username(), account) != null) {
                    throw new InputException("The username " + account.username() + " is there twice.");
                }
            } catch (InputException e) {
                throw new InputException(name + ", row " + row + ": " + e.getMessage());
            }
        });
        return List.copyOf(accounts.values());
    }

    /** The rows that are not empty, by number. They begin with a heading or a username, so the first separator is theirs. */
    private static NavigableMap<Integer, List<String>> rows(String name, List<String> lines, int skipped) {
        String text = String.join("\n", lines.subList(skipped, lines.size()));
        Matcher separator = SEPARATOR.matcher(text);
        NavigableMap<Integer, List<String>> rows = new TreeMap<>();
        int row = skipped + 1;
        try (MappingIterator<List<String>> csv = new CsvMapper()
                .readerForListOf(String.class)
                .withFeatures(CsvParser.Feature.WRAP_AS_ARRAY, CsvParser.Feature.TRIM_SPACES)
                .with(CsvSchema.emptySchema()
                        .withColumnSeparator(
                                separator.find() ? separator.group().charAt(0) : ','))
                .readValues(text)) {
            for (; csv.hasNextValue(); row++) {
                List<String> cells = csv.nextValue().stream()
                        .map(cell -> PADDING.matcher(cell).replaceAll(""))
                        .toList();
                if (!String.join("", cells).isEmpty()) {
                    rows.put(row, cells);
                }
            }
        } catch (IOException e) {
            throw new InputException(
                    name + ", row " + row + ": A quote is not closed, or text follows the closing quote.");
        }
        return rows;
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
        UnaryOperator<String> cell = column -> {
            int index = columns.indexOf(column);
            return index < 0 || index >= cells.size() ? "" : cells.get(index);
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
                role.equals("admin") ? Role.ADMIN : Role.CONTESTANT);
    }
}

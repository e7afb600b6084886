package dev.krait.judge.server.accounts;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.server.UserText;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A list of new accounts, as a spreadsheet saves it or as someone types it.
 *
 * @param name the file's, for messages
 * @param rows those that are not empty, by number, from the headings on
 * @param hasHeadings whether the first of them holds the headings
 */
public record AccountList(
        String name, NavigableMap<Integer, List<String>> rows, boolean hasHeadings, List<Column> columns) {
    public static final long MAX_BYTES = Quantities.MIB;
    private static final int MAX_ACCOUNTS = 2000;
    private static final int MAX_TITLE_ROWS = 10;
    private static final int MAX_COLUMNS = 200;
    private static final List<Column> USUAL =
            List.of(Column.USERNAME, Column.NAME, Column.PASSWORD, Column.ROLE, Column.GROUPS);
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");
    /** The line with which Excel names the separator. */
    private static final String SEPARATOR_LINE = "(?i)^\"?sep=.\"?.*";

    /** The accounts of a list whose columns need no explaining. */
    public static List<NewAccount> read(String name, byte[] bytes) {
        AccountList list = of(name, Text.read(bytes));
        if (!list.hasUsernames()) {
            throw new InputException(name + ": its headings have none called username.");
        }
        return list.accounts("");
    }

    /** With a guess at what each column holds: by the headings, or else by the usual order. */
    public static AccountList of(String name, String content) {
        String text = content.replaceFirst(SEPARATOR_LINE, "");
        if (text.indexOf('\0') >= 0 || text.startsWith("PK\3\4")) {
            throw new InputException(name + ": is not text. Save the sheet as CSV.");
        }
        List<String> lines = text.lines().toList();
        OptionalInt top = headings(lines);
        NavigableMap<Integer, List<String>> rows = rows(name, lines, top.orElse(0));
        int count = rows.size() - (top.isPresent() ? 1 : 0);
        if (count < 1 || count > MAX_ACCOUNTS) {
            throw new InputException(
                    name + ": holds " + Quantities.count(count, "account") + "; a list has 1 to " + MAX_ACCOUNTS + ".");
        }
        int width = rows.values().stream().mapToInt(List::size).max().orElseThrow();
        if (width > MAX_COLUMNS) {
            throw new InputException(name + ": has more than " + MAX_COLUMNS + " columns.");
        }
        if (top.isEmpty()) {
            return new AccountList(name, rows, false, USUAL.subList(0, Math.min(width, USUAL.size())));
        }
        List<Column> columns = rows.firstEntry().getValue().stream()
                .map(cell -> Column.headed(cell).orElse(Column.IGNORED))
                .toList();
        return new AccountList(name, rows, true, columns);
    }

    /** The line that has "username"; or else the first, if it begins with a heading, or has two. Those above are a title. */
    private static OptionalInt headings(List<String> lines) {
        int[] top = IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).codePoints().anyMatch(Character::isLetterOrDigit))
                .limit(MAX_TITLE_ROWS)
                .toArray();
        IntFunction<List<Optional<Column>>> headed = line -> SEPARATOR
                .splitAsStream(lines.get(line))
                .limit(MAX_COLUMNS)
                .map(Column::headed)
                .toList();
        IntPredicate names = line -> headed.apply(line).contains(Optional.of(Column.USERNAME));
        IntPredicate likely = line -> headed.apply(line).get(0).isPresent()
                && (line == top[0]
                        || headed.apply(line).stream()
                                        .filter(Optional::isPresent)
                                        .count()
                                > 1);
        IntPredicate several = line -> line == top[0]
                && headed.apply(line).stream()
                                .flatMap(Optional::stream)
                                .distinct()
                                .count()
                        > 1;
        return IntStream.concat(
                        IntStream.of(top).filter(names), IntStream.of(top).filter(likely.or(several)))
                .findFirst();
    }

    /** As the admin has corrected the guess. */
    public AccountList explained(boolean headings, List<Column> meanings) {
        return new AccountList(name, rows, headings, meanings);
    }

    /** If not, usernames are made from the names. */
    public boolean hasUsernames() {
        return columns.contains(Column.USERNAME) || columns.contains(Column.EMAIL);
    }

    /** A password that is left empty is drawn at random. Unless the group's name is blank, all of them join it. */
    public List<NewAccount> accounts(String group) {
        Map<String, NewAccount> accounts = new LinkedHashMap<>();
        rows.tailMap(rows.firstKey(), !hasHeadings).forEach((row, cells) -> {
            try {
                NewAccount account = account(cells, group);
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

    /** The cells that are not empty, of the first of these kinds that has any. */
    private List<String> cells(List<String> row, Column... kinds) {
        return Stream.of(kinds)
                .map(kind -> IntStream.range(0, Math.min(row.size(), columns.size()))
                        .filter(i -> columns.get(i) == kind && !row.get(i).isEmpty())
                        .mapToObj(row::get)
                        .toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private String cell(List<String> row, Column... kinds) {
        return cells(row, kinds).stream().findFirst().orElse("");
    }

    private NewAccount account(List<String> row, String group) {
        if (row.stream().skip(columns.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new InputException("It has more than " + Quantities.count(columns.size(), "cell")
                    + ". A name with a comma needs quotes around it.");
        }
        String role = cell(row, Column.ROLE).toLowerCase(Locale.ROOT);
        if (!role.matches("|admin|contestant|team|student")) {
            throw new InputException("The role is admin, contestant or empty.");
        }
        String inParts = (cell(row, Column.FIRST_NAME) + " " + cell(row, Column.LAST_NAME)).strip();
        String shown = cells(row, Column.NAME).stream().findFirst().orElse(inParts);
        String username = hasUsernames()
                ? cell(row, Column.USERNAME, Column.EMAIL)
                : UserText.folded(shown).replaceAll("[^\\p{L}\\p{N}]+", "-").replaceAll("^-|-$", "");
        String password = cells(row, Column.PASSWORD).stream().findFirst().orElseGet(Passwords::random);
        return NewAccount.of(username, shown, password, role.equals("admin") ? Role.ADMIN : Role.CONTESTANT)
                .joining(Stream.concat(Stream.of(group), cells(row, Column.GROUPS).stream())
                        .flatMap(names -> Stream.of(names.split(";")))
                        .filter(one -> !one.isBlank()));
    }
}

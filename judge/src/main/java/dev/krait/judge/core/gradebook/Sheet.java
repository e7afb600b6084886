package dev.krait.judge.core.gradebook;

import dev.krait.judge.core.files.Text;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A delimited file, kept as the text of its cells. A CSV library would write it back in its own style of quotes and line
 * ends; this changes no byte but those of the cells that are set.
 */
final class Sheet {
    private static final String MARK = "\uFEFF";

    private final Charset charset;
    private final String mark;
    private final char separator;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> lineEnds = new ArrayList<>();

    Sheet(byte[] bytes, char separator) {
        this.charset = Text.charset(bytes);
        this.separator = separator;
        String text = new String(bytes, charset);
        this.mark = text.startsWith(MARK) ? MARK : "";
        Matcher cell = Pattern.compile(
                        "((?:\"(?:[^\"]++|\"\")*+\")?[^%1$s\r\n]*+)(%1$s|\r\n|\r|\n|\\z)".formatted(separator))
                .matcher(text)
                .region(mark.length(), text.length());
        List<String> row = new ArrayList<>();
        for (String end = "\n"; !end.isEmpty() && cell.find(); ) {
            row.add(cell.group(1));
            end = cell.group(2);
            if (end.indexOf(separator) < 0) {
                rows.add(row);
                lineEnds.add(end);
                row = new ArrayList<>();
            }
        }
    }

    char separator() {
        return separator;
    }

    int height() {
        return rows.size();
    }

    List<String> row(int row) {
        return IntStream.range(0, rows.get(row).size())
                .mapToObj(column -> get(row, column))
                .toList();
    }

    /** Without quotes, or space around it. Empty beyond the end of its row. */
    String get(int row, int column) {
        String written =
                column < rows.get(row).size() ? rows.get(row).get(column).strip() : "";
        return isQuoted(written)
                ? written.substring(1, written.length() - 1)
                        .replace("\"\"", "\"")
                        .strip()
                : written;
    }

    void setNumber(int row, int column, String number) {
        List<String> cells = rows.get(row);
        while (cells.size() <= column) {
            cells.add("");
        }
        cells.set(column, isQuoted(cells.get(column)) || number.indexOf(separator) >= 0 ? '"' + number + '"' : number);
    }

    private static boolean isQuoted(String written) {
        return written.length() >= 2 && written.startsWith("\"") && written.endsWith("\"");
    }

    byte[] toBytes() {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> String.join(String.valueOf(separator), rows.get(row)) + lineEnds.get(row))
                .collect(Collectors.joining("", mark, ""))
                .getBytes(charset);
    }
}

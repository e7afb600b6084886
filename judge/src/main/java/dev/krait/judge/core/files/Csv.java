package dev.krait.judge.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Writes rows for a spreadsheet. */
public final class Csv {
    /** Where Excel's separator is the semicolon, it starts a new cell after each, in quotes or not. */
    private static final Pattern FORMULA =
            Pattern.compile("(?:^|(?<=;))(?=[\\p{Z}\"]{0,200}+[-=+@\\uff0d\\uff1d\\uff0b\\uff20])");

    private Csv() {}

    /** Whatever users wrote must have been through {@link #text}. */
    public static byte[] of(List<List<String>> rows) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Without the mark, Excel does not take the file for UTF-8.
        bytes.writeBytes("\uFEFF".getBytes(UTF_8));
        try (CsvGenerator csv = new CsvFactory().createGenerator(bytes)) {
            csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
            csv.setSchema(CsvSchema.emptySchema().withLineSeparator("\r\n"));
            for (List<String> cells : rows) {
                csv.writeArray(cells.toArray(String[]::new), 0, cells.size());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** On one line, with an apostrophe before whatever could start a formula. */
    public static String text(String text) {
        return FORMULA.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("'");
    }
}

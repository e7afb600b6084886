package dev.krait.judge.core.explain;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.program.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One file of a submission, as text that is safe to show.
 *
 * @param lines none when the file is not text, cannot be read, or is very large
 */
public record Listing(String name, List<String> lines) {
    private static final long MOST_BYTES = Quantities.MIB;

    public static Listing of(String name, Path file) {
        try {
            return of(name, Folders.read(file, MOST_BYTES));
        } catch (InputException e) {
            return new Listing(name, List.of());
        }
    }

    public static Listing of(String name, byte[] bytes) {
        String text = bytes.length > MOST_BYTES ? "" : Text.decode(Text.clean(bytes));
        boolean isText = text.indexOf('\0') < 0 && !text.startsWith("%PDF-");
        return new Listing(name, isText ? Excerpts.lines(text).lines().toList() : List.of());
    }

    /** The files are read one by one, as the stream is. */
    public static Stream<Listing> of(Source source) {
        return new TreeMap<>(source.files()).entrySet().stream().map(file -> of(file.getKey(), file.getValue()));
    }
}

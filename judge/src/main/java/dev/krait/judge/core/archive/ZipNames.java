package dev.krait.judge.core.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * The names of a zip's entries. Windows writes them in the code page of its language, and does not say which that is.
 */
final class ZipNames {
    private static final List<String> CODE_PAGES = List.of("IBM850", "windows-1252", "IBM866", "windows-31j", "GBK");
    /** What the wrong code page makes of a name: signs, a capital within a word, heaps of accents, mixed alphabets. */
    private static final Pattern GARBLE = Pattern.compile(String.join(
            "|",
            "[^\\p{ASCII}\\p{L}]|[\\uff61-\\uff9f]",
            "\\p{Ll}[\\p{Lu}&&\\P{ASCII}]|\\p{Lu}{2}[\\p{Ll}&&\\P{ASCII}]",
            "(?:[\\u00a0-\\u024f][@-~]?){3}",
            "[a-z][\\p{IsCyrillic}\\p{IsHan}]|[\\p{IsCyrillic}\\p{IsHan}][a-z]"));

    private final Charset codePage;

    ZipNames(List<ZipArchiveEntry> entries) {
        List<byte[]> names = entries.stream()
                .filter(ZipNames::isInCodePage)
                .map(ZipArchiveEntry::getRawName)
                .toList();
        codePage = names.isEmpty()
                ? UTF_8
                : CODE_PAGES.stream()
                        .filter(Charset::isSupported)
                        .map(Charset::forName)
                        .min(Comparator.comparingLong(charset -> names.stream()
                                .flatMap(name -> GARBLE.matcher(new String(name, charset))
                                        .results())
                                .count()))
                        .orElse(ISO_8859_1);
    }

    /** With "/" between folders. */
    String of(ZipArchiveEntry entry) {
        return (isInCodePage(entry) ? new String(entry.getRawName(), codePage) : entry.getName()).replace('\\', '/');
    }

    private static boolean isInCodePage(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        return entry.getNameSource() != ZipArchiveEntry.NameSource.UNICODE_EXTRA_FIELD
                && !Arrays.equals(new String(raw, UTF_8).getBytes(UTF_8), raw);
    }
}

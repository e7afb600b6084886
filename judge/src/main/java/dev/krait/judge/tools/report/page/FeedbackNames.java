package dev.krait.judge.tools.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.grade.Contestant;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names contestants' pages and folders so that no two collide, and any file system can hold them. */
public final class FeedbackNames {
    /** For a name and for an id. Both together are within a file name's 255. */
    private static final int MOST_BYTES = 110;

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(?:com|lpt)\\d");

    private final Set<String> taken = new HashSet<>();

    public String next(Contestant contestant) {
        String plain = Stream.concat(Stream.of(contestant.name()), contestant.id().stream())
                .map(FeedbackNames::safe)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("-"));
        String stem =
                plain.isEmpty() ? "contestant" : WINDOWS_DEVICE.matcher(plain).matches() ? plain + "_" : plain;
        String name = stem;
        for (int count = 2; !taken.add(name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT)); count++) {
            name = stem + "_" + count;
        }
        return name;
    }

    private static String safe(String text) {
        String joined = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
        byte[] bytes = joined.getBytes(UTF_8);
        return new String(bytes, 0, Math.min(MOST_BYTES, bytes.length), UTF_8).replace("\uFFFD", "");
    }
}

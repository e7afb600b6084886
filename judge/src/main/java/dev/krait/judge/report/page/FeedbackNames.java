package dev.krait.judge.report.page;

import dev.krait.judge.grade.Contestant;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names contestants' pages so that no two collide, and any file system can hold them. */
public final class FeedbackNames {
    /** Twice this, at four bytes each, is within a file name's 255. */
    private static final int MOST_LETTERS = 30;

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
        return name + ".html";
    }

    private static String safe(String text) {
        String joined = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
        return joined.substring(
                0, joined.offsetByCodePoints(0, Math.min(MOST_LETTERS, joined.codePointCount(0, joined.length()))));
    }
}

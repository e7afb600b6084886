package dev.krait.judge.tools.generate;

import dev.krait.judge.core.yaml.Yaml;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The values that a test's {@code count} stands for. It makes one test for each. */
record Counts(List<Long> values, boolean stated) {
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,15})\\.\\.=(-?\\d{1,15})");
    private static final long LARGEST = 1L << 52;

    static Counts of(Yaml test, int most) {
        if (!test.isMap() || !test.get("count").isPresent()) {
            return new Counts(List.of(1L), false);
        }
        Yaml count = test.get("count");
        if (count.isList()) {
            List<Long> values = count.items().stream()
                    .map(item -> item.integer(-LARGEST, LARGEST))
                    .toList();
            if (values.isEmpty() || Set.copyOf(values).size() < values.size()) {
                throw count.error("must list one or more numbers, each of them once");
            }
            return new Counts(values, true);
        }
        Matcher range = RANGE.matcher(count.text());
        long first = range.matches() ? Long.parseLong(range.group(1)) : 1;
        long last = range.matches() ? Long.parseLong(range.group(2)) : count.integer(1, most);
        if (last < first || last - first >= most) {
            throw count.error("must give from 1 to " + most + " tests");
        }
        return new Counts(LongStream.rangeClosed(first, last).boxed().toList(), true);
    }

    /** What follows the key in each test's name. Consecutive values are padded to one width. */
    List<String> suffixes() {
        long least = Collections.min(values);
        long largest = Collections.max(values);
        int width = largest - least == values.size() - 1
                ? Math.max(Long.toString(least).length(), Long.toString(largest).length())
                : 1;
        return values.stream()
                .map(value -> stated ? String.format(Locale.ROOT, "-%0" + width + "d", value) : "")
                .toList();
    }
}

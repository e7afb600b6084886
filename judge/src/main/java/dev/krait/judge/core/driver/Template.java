package dev.krait.judge.core.driver;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The part of Mustache that generated source needs. {@code {{x}}} is a value, and stays if there is none.
 * {@code {{#x}}…{{/x}}} is repeated for each map in a list, or kept if x is true; {@code {{^x}}…{{/x}}} is kept otherwise.
 */
final class Template {
    private static final Pattern TAG_ALONE = Pattern.compile("(?m)^ *(\\{\\{[#^/]\\w+}})\\n");
    private static final Pattern TAG = Pattern.compile("(?s)\\{\\{(?:([#^])(\\w+)}}(.*?)\\{\\{/\\2|(\\w+))}}");

    private Template() {}

    static String fill(String template, Map<?, ?> values) {
        return expand(TAG_ALONE.matcher(template).replaceAll("$1"), values);
    }

    private static String expand(String template, Map<?, ?> values) {
        return TAG.matcher(template).replaceAll(tag -> {
            Object value = values.get(tag.group(tag.group(1) == null ? 4 : 2));
            if (tag.group(1) == null) {
                return Matcher.quoteReplacement(value == null ? tag.group() : value.toString());
            }
            List<?> repeats =
                    value instanceof List<?> list ? list : Boolean.TRUE.equals(value) ? List.of(Map.of()) : List.of();
            if (tag.group(1).equals("^")) {
                repeats = repeats.isEmpty() ? List.of(Map.of()) : List.of();
            }
            StringBuilder text = new StringBuilder();
            for (Object repeat : repeats) {
                Map<Object, Object> inner = new HashMap<>(values);
                inner.putAll((Map<?, ?>) repeat);
                text.append(expand(tag.group(3), inner));
            }
            return Matcher.quoteReplacement(text.toString());
        });
    }
}

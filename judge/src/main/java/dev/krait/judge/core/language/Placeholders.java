package dev.krait.judge.core.language;

import dev.krait.judge.core.files.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills in a language's commands. No shell is involved, and a value is never scanned for placeholders in its turn.
 *
 * @param words replace {@code {name}} anywhere in a word
 * @param lists replace a word that is {@code {name}} alone by any number of words
 * @param memory in MiB; {@code {memory - 40 max 8}} is worked out from left to right
 */
public record Placeholders(Map<String, String> words, Map<String, List<String>> lists, long memory) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([a-z]+)((?<=memory)[^{}]*)?}");
    private static final Pattern STEP = Pattern.compile("\\s*([-+*/]|min|max)\\s*([1-9]\\d{0,8}|half_ram)\\s*");

    /** Half of the host's memory, in MiB. Linux refuses to map more at once than the host has. */
    private static final long HALF_RAM = Pattern.compile("MemTotal:\\s*(\\d+) kB")
            .matcher(Folders.beginning(Path.of("/proc/meminfo"), 256))
            .results()
            .mapToLong(total -> Long.parseLong(total.group(1)) / 1024 / 2)
            .findFirst()
            .orElse(Integer.MAX_VALUE);

    static boolean isWellFormed(String template) {
        return PLACEHOLDER
                .matcher(template)
                .results()
                .allMatch(found -> found.group(2) == null
                        || STEP.matcher(found.group(2)).replaceAll("").isEmpty());
    }

    public List<String> fill(List<String> template) {
        List<String> command = new ArrayList<>();
        for (String word : template) {
            Matcher alone = PLACEHOLDER.matcher(word);
            List<String> list = alone.matches() ? lists.get(alone.group(1)) : null;
            command.addAll(list != null ? list : List.of(fill(word)));
        }
        return command;
    }

    public String fill(String template) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equals("memory")
                                ? Long.toString(evaluate(found.group(2)))
                                : words.getOrDefault(found.group(1), found.group())));
    }

    private long evaluate(String steps) {
        long value = memory;
        Matcher step = STEP.matcher(steps);
        while (step.find()) {
            long operand = step.group(2).equals("half_ram") ? HALF_RAM : Long.parseLong(step.group(2));
            value = switch (step.group(1)) {
                case "+" -> value + operand;
                case "-" -> value - operand;
                case "*" -> value * operand;
                case "/" -> value / operand;
                case "min" -> Math.min(value, operand);
                default -> Math.max(value, operand);
            };
        }
        return value;
    }
}

package dev.krait.judge.language;

import dev.krait.judge.files.Yaml;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Just enough of a language's syntax to tell code from comments and strings, and to see whether it reads input. */
public record Syntax(Pattern commentOrString, Pattern readsInput, Pattern inputNames) {
    private static final String NOTHING = "(?!)";

    static Syntax read(Yaml entry) {
        String comment = pattern(entry.get("comment")).pattern();
        String string = pattern(entry.get("string")).pattern();
        return new Syntax(
                Pattern.compile(comment + "|(?<string>" + string + ")", Pattern.MULTILINE),
                pattern(entry.get("reads_input")),
                pattern(entry.get("input_names")));
    }

    private static Pattern pattern(Yaml place) {
        return place.isPresent() ? place.pattern() : Pattern.compile(NOTHING);
    }

    /** The source with its comments and the contents of its strings taken out. */
    public String code(String source) {
        Matcher matcher = commentOrString.matcher(source);
        return matcher.replaceAll(found -> matcher.group("string") == null ? " " : "\"\"");
    }

    public boolean readsStandardInput(String source) {
        Matcher matcher = commentOrString.matcher(source);
        while (matcher.find()) {
            String string = matcher.group("string");
            if (string != null
                    && string.length() >= 2
                    && inputNames.matcher(string).region(1, string.length() - 1).matches()) {
                return true;
            }
        }
        return readsInput.matcher(code(source)).find();
    }
}

package dev.krait.judge.core.language;

import dev.krait.judge.core.yaml.Yaml;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Just enough of a language's syntax to tell code from comments and strings, and a whole program from a class.
 *
 * @param interpolation code inside a string
 * @param inert code that names standard input and does not read it
 * @param inputNames the file names that mean standard input
 * @param start what no whole program can do without
 * @param defines a name that other files can use without an import
 */
public record Syntax(
        Pattern commentOrString,
        Pattern interpolation,
        Pattern inert,
        Pattern readsInput,
        Pattern inputNames,
        Pattern start,
        Pattern defines) {
    private static final String NOTHING = "(?!)";

    static Syntax read(Yaml entry) {
        String comment = pattern(entry.get("comment"), NOTHING).pattern();
        String string = pattern(entry.get("string"), NOTHING).pattern();
        return new Syntax(
                Pattern.compile(comment + "|(?<string>" + string + ")", Pattern.MULTILINE),
                pattern(entry.get("interpolation"), NOTHING),
                pattern(entry.get("inert"), NOTHING),
                pattern(entry.get("reads_input"), NOTHING),
                pattern(entry.get("input_names"), NOTHING),
                pattern(entry.get("start"), ""),
                pattern(entry.get("defines"), NOTHING));
    }

    private static Pattern pattern(Yaml place, String otherwise) {
        return place.isPresent() ? place.pattern() : Pattern.compile(otherwise);
    }

    /** The source with its comments and the contents of its strings taken out. */
    public String code(String source) {
        Matcher matcher = commentOrString.matcher(source);
        return matcher.replaceAll(found -> matcher.group("string") == null ? " " : "\"\"");
    }

    /** The source with each comment filled with spaces and each string with quotes, so that no offset changes. */
    public String masked(String source) {
        Matcher matcher = commentOrString.matcher(source);
        return matcher.replaceAll(found -> (matcher.group("string") == null ? " " : "\"")
                .repeat(found.group().length()));
    }

    /** The source with each comment filled with spaces. Lines and offsets stay as they are. */
    public String withoutComments(String source) {
        Matcher matcher = commentOrString.matcher(source);
        return matcher.replaceAll(found -> matcher.group("string") == null
                ? found.group().replaceAll("[^\n]", " ")
                : Matcher.quoteReplacement(found.group()));
    }

    Set<String> definitions(String code) {
        return defines.matcher(code).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    public boolean canStart(String source) {
        return start.matcher(code(source)).find();
    }

    public boolean readsStandardInput(String source) {
        Matcher matcher = commentOrString.matcher(source);
        while (matcher.find()) {
            String string = matcher.group("string");
            if (string != null && string.length() >= 2 && leadsToInput(string)) {
                return true;
            }
        }
        return readsInput.matcher(inert.matcher(code(source)).replaceAll(" ")).find();
    }

    private boolean leadsToInput(String string) {
        return inputNames.matcher(string).region(1, string.length() - 1).matches()
                || interpolation
                        .matcher(string)
                        .results()
                        .map(MatchResult::group)
                        .anyMatch(readsInput.asPredicate());
    }
}

package dev.krait.judge.core.input;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns a line as it is pasted from a web page, a PDF, Markdown or LaTeX into plain ASCII. Quoted text is kept. */
final class PastedText {
    static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'";

    private static final int LONGEST_LINE = 1000;
    private static final Pattern QUOTES = Pattern.compile(QUOTED);
    private static final Pattern SUPERSCRIPT = Pattern.compile("[⁰¹²³⁴-⁹⁺⁻ⁿ]+");
    private static final Pattern SUBSCRIPT = Pattern.compile("[₀-₉₊₋ᵢⱼₖₙ]+");
    private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]+)");

    private record Rewrite(Pattern pattern, String replacement) {
        Rewrite(String pattern, String replacement) {
            this(Pattern.compile(pattern), replacement);
        }
    }

    /** In this order. */
    private static final List<Rewrite> REWRITES = List.of(
            new Rewrite("\\s#.*|[`$]|\\\\[()!]|</?(?:code|var|li|em|strong)>", ""),
            new Rewrite("<sup>(.*?)</sup>", "^($1)"),
            new Rewrite("<sub>(.*?)</sub>", "_{$1}"),
            new Rewrite("\\\\(?:mathrm|mathit|text|textit|texttt|operatorname)\\{([^{}]*)}", "$1"),
            new Rewrite("\\\\d?frac\\{([^{}]*)}\\{([^{}]*)}", "(($1)/($2))"),
            new Rewrite("\\{,}", ","),
            new Rewrite("\\\\[,;: ]|~", " "),
            new Rewrite("\\\\([{}_%])", "$1"),
            new Rewrite("[≤⩽≦]|&lt;=", "<="),
            new Rewrite("[≥⩾≧]|&gt;=", ">="),
            new Rewrite("&lt;", "<"),
            new Rewrite("&gt;", ">"),
            new Rewrite("≠", "!="),
            new Rewrite("\\*\\*", "^"),
            new Rewrite("[×·⋅∗]|(?<=\\d) ?x ?(?=10)", "*"),
            new Rewrite("[−–—‐‑]", "-"),
            new Rewrite("∣", "|"),
            new Rewrite("∈", " in "));

    private static final Map<String, String> COMMANDS = Map.ofEntries(
            Map.entry("le", "<="),
            Map.entry("leq", "<="),
            Map.entry("leqq", "<="),
            Map.entry("leqslant", "<="),
            Map.entry("ge", ">="),
            Map.entry("geq", ">="),
            Map.entry("geqslant", ">="),
            Map.entry("lt", "<"),
            Map.entry("gt", ">"),
            Map.entry("ne", "!="),
            Map.entry("neq", "!="),
            Map.entry("times", "*"),
            Map.entry("cdot", "*"),
            Map.entry("in", " in "),
            Map.entry("min", " min"),
            Map.entry("max", " max"),
            Map.entry("lvert", "|"),
            Map.entry("rvert", "|"),
            Map.entry("left", ""),
            Map.entry("right", ""),
            Map.entry("quad", " "));

    private PastedText() {}

    /** Cleans each line, and removes a dash that is its bullet. */
    static List<String> cleanList(List<Origin> lines) {
        List<String> texts = lines.stream().map(PastedText::clean).collect(Collectors.toCollection(ArrayList::new));
        boolean bulleted = texts.stream().filter(text -> text.startsWith("- ")).count() > 1;
        for (int i = 0; i < texts.size(); i++) {
            if (!bulleted && texts.get(i).matches("- (?![01] ?<)\\d[^<>=]*<.*")) {
                throw lines.get(i).error("the dash may be a bullet or a minus sign. Remove it, or the space after it");
            }
            texts.set(i, texts.get(i).replaceFirst("^- ", ""));
        }
        return texts;
    }

    /** Empty for a blank line or a comment. */
    static String clean(Origin line) {
        if (line.text().length() > LONGEST_LINE) {
            throw line.error("a line may have at most " + LONGEST_LINE + " characters");
        }
        String text = line.text()
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Zs}\\t]", " ")
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"")
                .strip();
        if (text.startsWith("#")) {
            return "";
        }
        StringBuilder plain = new StringBuilder();
        int end = 0;
        for (Matcher quote = QUOTES.matcher(text);
                quote.find() && !text.substring(end, quote.start()).contains(" #");
                end = quote.end()) {
            plain.append(unquoted(text.substring(end, quote.start()))).append(quote.group());
        }
        return plain.append(unquoted(text.substring(end)))
                .toString()
                .strip()
                .replaceFirst("^(?:[•◦▪‣●○■・*]|\\d{1,2}[.)] )", "")
                .replaceFirst("[ .;,]+$", "")
                .strip();
    }

    private static String unquoted(String pasted) {
        String text = SUPERSCRIPT.matcher(pasted).replaceAll(raised -> "^(" + raised.group() + ")");
        text = SUBSCRIPT.matcher(text).replaceAll(lowered -> "_{" + lowered.group() + "}");
        text = Normalizer.normalize(text, Normalizer.Form.NFKC);
        for (Rewrite rewrite : REWRITES) {
            text = rewrite.pattern().matcher(text).replaceAll(rewrite.replacement());
        }
        return COMMAND.matcher(text)
                .replaceAll(
                        command -> Matcher.quoteReplacement(COMMANDS.getOrDefault(command.group(1), command.group())))
                .replaceAll(" +", " ");
    }
}

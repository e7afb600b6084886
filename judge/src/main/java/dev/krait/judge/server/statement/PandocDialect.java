package dev.krait.judge.server.statement;

import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.files.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the parts of the format's LaTeX that pandoc would drop into commands that it keeps. */
final class PandocDialect {
    private static final Pattern REWRITTEN = Pattern.compile(
            String.join(
                    "|",
                    Latex.VERBATIM,
                    "\\$\\$[^$]*+\\$\\$|\\$[^$]*+\\$",
                    "(?<url>" + Latex.URL + ")",
                    "(?<nameless>\\\\problemname(?![a-zA-Z]|\\s*+\\{))",
                    "\\\\begin\\{(?<begin>figure|wrapfigure)\\*?}(?:\\[[^\\[\\]]*+])?(?:(?:\\{\\w})(?:\\[[^\\[\\]]*+])?\\{[^{}]*+})?",
                    "\\\\end\\{(?<end>figure|wrapfigure)\\*?}",
                    "(?<caption>\\\\caption(?![a-zA-Z])\\*?(?:\\[[^\\[\\]]*+])?)",
                    "\\\\label\\{(?<label>[^{}]*+)}",
                    "(?<![^\\s])\\{\\\\(?<size>" + Sanitizer.SIZES + ")(?![a-zA-Z]) *+",
                    "\\\\."),
            Pattern.MULTILINE);
    private static final Pattern REFERENCE = Pattern.compile("\\\\ref\\{([^{}]*+)}");
    private static final Pattern FINISHED = Pattern.compile(
            "(?s)<code.*?</code>|<span class=\"math.*?</span>|&lt;&lt;|&gt;&gt;|<p>KRAIT(nextsample|remainingsamples)</p>");

    private final Map<String, String> numbers = new HashMap<>();
    private int figures;
    private boolean inFigure;

    private PandocDialect() {}

    static String from(String latex) {
        PandocDialect dialect = new PandocDialect();
        Matcher token = REWRITTEN.matcher(latex);
        String body = token.replaceAll(any -> Matcher.quoteReplacement(dialect.rewrite(token)));
        // The definitions share the first line, which keeps the numbers of the lines in pandoc's errors.
        return Text.read(Resources.read(PandocDialect.class, "format.tex")).replace('\n', ' ')
                + REFERENCE.matcher(body).replaceAll(use -> dialect.numbers.getOrDefault(use.group(1), "$0"));
    }

    static String finish(String html) {
        return FINISHED.matcher(html).replaceAll(part -> switch (part.group()) {
            case "&lt;&lt;" -> "«";
            case "&gt;&gt;" -> "»";
            default -> part.group(1) == null ? "$0" : "<hr class=\"$1\">";
        });
    }

    /** Pandoc keeps a caption only for a figure of one picture, and makes a class of an environment that it lacks. */
    private String rewrite(Matcher token) {
        if (token.group("begin") != null || token.group("end") != null) {
            inFigure = token.group("begin") != null;
            return (inFigure ? "\\begin" : "\\end")
                    + (token.group().contains("{wrap") ? "{illustration.35}" : "{center}");
        }
        if (inFigure && token.group("caption") != null) {
            return "\\kraitcaption{" + ++figures + "}";
        }
        if (inFigure && token.group("label") != null) {
            numbers.put(token.group("label"), String.valueOf(figures));
            return "";
        }
        if (token.group("size") != null) {
            return "\\textcolor{" + token.group("size") + "}{";
        }
        if (token.group("url") != null) {
            return token.group().replaceAll("(?<!\\\\)%", "\\\\%");
        }
        return token.group("nameless") == null ? token.group() : "";
    }
}

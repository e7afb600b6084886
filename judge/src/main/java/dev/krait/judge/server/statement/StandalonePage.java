package dev.krait.judge.server.statement;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.view.Words;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A statement with its pictures and samples as one file of HTML, for a judge that runs none of its scripts. */
public final class StandalonePage {
    private static final String STYLE =
            "body{font:16px/1.5 sans-serif;max-width:48em;margin:2em auto;padding:0 1em}img{max-width:100%}"
                    + "pre{background:#f4f4f4;padding:.5em;overflow:auto}.math{font:italic 1.05em serif}.display{display:block;text-align:center}"
                    + "td,th{border:1px solid #bbb;padding:.2em .6em}table{border-collapse:collapse}";
    private static final Pattern FORMULA = Pattern.compile("(<span class=\"math \\w+\">)([^<]*)");
    /** The commands that statements use most. Any other stays as it is written. */
    private static final Map<String, String> SYMBOLS = Stream.of(
                    "le ≤|leq ≤|ge ≥|geq ≥|ne ≠|neq ≠|lt &lt;|gt &gt;|cdot ·|times ×|dots …|ldots …|cdots ⋯|pm ±|in ∈|to →|sum Σ|pi π|infty ∞|oplus ⊕|bmod mod|lfloor ⌊|rfloor ⌋|lceil ⌈|rceil ⌉"
                            .split("\\|"))
            .collect(Collectors.toMap(
                    pair -> pair.substring(0, pair.indexOf(' ')), pair -> pair.substring(pair.indexOf(' ') + 1)));

    private StandalonePage() {}

    public static String of(Problem problem, Judge judge) {
        Statement statement =
                Statement.of(problem, judge.languages(), judge::sandbox, judge.environment(), judge::warn);
        String title = escaped(Words.title(problem));
        StringBuilder page = new StringBuilder("<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>" + title
                + "</title>\n<style>" + STYLE + "</style>\n<h1>" + title + "</h1>\n");
        Optional<Statement.Text> text = statement.text("en");
        if (text.isEmpty()) {
            judge.warn(problem.folder() + ": has no statement, so the page has only the samples");
        }
        for (Statement.Passage passage :
                text.map(Statement.Text::passages).orElse(List.of(new Statement.Passage("", statement.samples())))) {
            boolean source =
                    text.filter(found -> found.kind() == Statement.Kind.SOURCE).isPresent();
            page.append(
                    source
                            ? "<pre>" + escaped(passage.content()) + "</pre>"
                            : withPictures(withPlainFormulas(passage.content()), statement));
            for (Sample sample : passage.samples()) {
                sample.panes()
                        .forEach(pane -> page.append("\n<h3>Sample " + sample.number() + ": " + escaped(pane.label())
                                + "</h3>\n<pre>" + escaped(pane.text()) + (pane.cut() ? "\n…" : "") + "</pre>"));
            }
        }
        return page.append("\n").toString();
    }

    private static String withPictures(String html, Statement statement) {
        String whole = html;
        for (Map.Entry<String, Content> file : statement.files().entrySet()) {
            String address = "src=\"" + Statement.address(file.getKey()) + "\"";
            if (whole.contains(address)) {
                String type = Folders.extension(file.getKey())
                        .toLowerCase(Locale.ROOT)
                        .replace("jpg", "jpeg")
                        .replace("svg", "svg+xml");
                whole = whole.replace(
                        address,
                        "src=\"data:image/" + type + ";base64,"
                                + Base64.getEncoder()
                                        .encodeToString(file.getValue().bytes()) + "\"");
            }
        }
        return whole;
    }

    private static String withPlainFormulas(String html) {
        return FORMULA.matcher(html).replaceAll(formula -> {
            String plain = Pattern.compile("\\\\([a-z]+)")
                    .matcher(formula.group(2))
                    .replaceAll(command ->
                            Matcher.quoteReplacement(SYMBOLS.getOrDefault(command.group(1), command.group())))
                    .replaceAll("\\\\[,; ]", " ")
                    .replaceAll("\\^(?:\\{([^{}]*)}|(\\w))", "<sup>$1$2</sup>")
                    .replaceAll("_(?:\\{([^{}]*)}|(\\w))", "<sub>$1$2</sub>");
            return Matcher.quoteReplacement(formula.group(1) + plain);
        });
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;");
    }
}

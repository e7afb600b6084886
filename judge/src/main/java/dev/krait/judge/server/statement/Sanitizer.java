package dev.krait.judge.server.statement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.owasp.html.HtmlPolicyBuilder;
import org.owasp.html.HtmlStreamEventReceiver;
import org.owasp.html.HtmlStreamEventReceiverWrapper;
import org.owasp.html.PolicyFactory;

/** Removes all active content from a statement's HTML, and turns its inline styles into attributes and classes. */
final class Sanitizer extends HtmlStreamEventReceiverWrapper {
    /** LaTeX's font sizes. They are passed through pandoc as colours. */
    static final String SIZES = "tiny|scriptsize|footnotesize|small|large|Large|LARGE|huge|Huge";

    private static final Pattern SIZE = Pattern.compile("color: (" + SIZES + ")");
    private static final Pattern CLASS = Pattern.compile(
            "tex-(" + SIZES + ")|legend|"
                    + "math (inline|display)|nextsample|remainingsamples|footnotes|center|flushright|smallcaps|underline|epigraph|illustration( w\\d)?");
    private static final Pattern ILLUSTRATION = Pattern.compile("illustration0?(\\.\\d++).*");
    private static final Pattern STYLE = Pattern.compile("(?<![\\w-])(?:text-)?(align|width|height): *+([\\w.%]++)");
    private static final Pattern LENGTH = Pattern.compile("(\\d{1,4}(?:\\.\\d++)?)(cm|mm|in|pt|em|px)");
    private static final Map<String, Double> PIXELS =
            Map.of("cm", 37.8, "mm", 3.78, "in", 96.0, "pt", 1.33, "em", 16.0, "px", 1.0);
    private static final PolicyFactory POLICY = new HtmlPolicyBuilder()
            .allowElements(
                    ("a abbr b blockquote br caption center cite code dd del details div dl dt em figcaption figure h2 h3 h4 h5 h6 hr i img"
                                    + " ins kbd li ol p pre q s samp section small span strong sub summary sup table tbody td tfoot th thead tr tt u ul var")
                            .split(" "))
            .allowUrlProtocols("http", "https", "mailto", "data")
            .allowAttributes("href")
            .onElements("a")
            .allowAttributes("src", "alt")
            .onElements("img")
            .allowAttributes("width", "height")
            .matching(Pattern.compile("[\\d.]{1,8}%?"))
            .onElements("img")
            .allowAttributes("colspan", "rowspan", "start")
            .matching(Pattern.compile("\\d{1,4}"))
            .onElements("td", "th", "ol")
            .allowAttributes("type")
            .matching(Pattern.compile("[1aAiI]"))
            .onElements("ol")
            .allowAttributes("align")
            .matching(true, "left", "center", "right")
            .globally()
            .allowAttributes("class")
            .matching(CLASS)
            .globally()
            .allowAttributes("id", "title")
            .globally()
            .requireRelsOnLinks("noreferrer")
            .toFactory();

    private final References references;

    private Sanitizer(HtmlStreamEventReceiver next, References references) {
        super(next);
        this.references = references;
    }

    static String clean(String html, References references) {
        return new HtmlPolicyBuilder()
                .withPreprocessor(next -> new Sanitizer(next, references))
                .toFactory()
                .and(POLICY)
                .sanitize(html);
    }

    @Override
    public void openTag(String element, List<String> pairs) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i + 1 < pairs.size(); i += 2) {
            attributes.putIfAbsent(pairs.get(i), pairs.get(i + 1).strip());
        }
        STYLE.matcher(attributes.getOrDefault("style", ""))
                .results()
                .forEach(rule -> attributes.put(rule.group(1), pixels(rule.group(2))));
        SIZE.matcher(attributes.getOrDefault("style", ""))
                .results()
                .forEach(size -> attributes.put("class", "tex-" + size.group(1)));
        attributes.computeIfPresent("id", (name, id) -> References.ID_PREFIX + id);
        attributes.computeIfPresent("class", (name, classes) -> known(classes));
        attributes.computeIfPresent(
                "href",
                (name, address) ->
                        element.equals("a") ? references.link(address).orElse(null) : null);
        if (element.equals("img") || element.equals("embed")) {
            picture(attributes);
        } else {
            open(belowTheTitle(element), attributes);
        }
    }

    @Override
    public void closeTag(String element) {
        underlying.closeTag(belowTheTitle(element));
    }

    private void picture(Map<String, String> attributes) {
        Optional<String> address = references.picture(attributes.getOrDefault("src", ""));
        if (address.isEmpty()) {
            underlying.text(("[missing picture] " + attributes.getOrDefault("alt", "")).strip());
        } else if (address.get().startsWith("data:") || Downloads.isPicture(address.get())) {
            attributes.put("src", address.get());
            attributes.putIfAbsent("alt", "");
            open("img", attributes);
        } else {
            open("a", Map.of("href", address.get()));
            underlying.text("Open the picture");
            underlying.closeTag("a");
        }
    }

    private void open(String element, Map<String, String> attributes) {
        List<String> pairs = new ArrayList<>();
        attributes.forEach((name, value) -> Collections.addAll(pairs, name, value));
        underlying.openTag(element, pairs);
    }

    private static String belowTheTitle(String element) {
        return element.equals("h1") ? "h2" : element;
    }

    /** An illustration's width goes in tenths of the text's. */
    private static String known(String classes) {
        Matcher illustration = ILLUSTRATION.matcher(classes);
        return illustration.matches()
                ? "illustration w"
                        + Math.max(1, Math.min(9, Math.round(10 * Double.parseDouble(illustration.group(1)))))
                : classes.replaceFirst("^(footnotes) .*", "$1");
    }

    private static String pixels(String value) {
        Matcher length = LENGTH.matcher(value);
        return length.matches()
                ? String.valueOf(
                        Math.round(Double.parseDouble(length.group(1)) * PIXELS.getOrDefault(length.group(2), 1.0)))
                : value;
    }
}

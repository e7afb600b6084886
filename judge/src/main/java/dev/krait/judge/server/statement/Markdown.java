package dev.krait.judge.server.statement;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.commonmark.Extension;
import org.commonmark.ext.footnotes.FootnotesExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.HtmlInline;
import org.commonmark.parser.Parser;
import org.commonmark.parser.beta.InlineContentParser;
import org.commonmark.parser.beta.InlineContentParserFactory;
import org.commonmark.parser.beta.ParsedInline;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.renderer.html.HtmlRenderer;

/** CommonMark with tables, footnotes, mathematics and the places of samples. The HTML is not yet safe. */
final class Markdown {
    private static final int DEEPEST = 50;
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create(), FootnotesExtension.create());
    private static final Parser PARSER = Parser.builder()
            .extensions(EXTENSIONS)
            .maxOpenBlockParsers(DEEPEST)
            .maxInlineNesting(DEEPEST)
            .customBlockParserFactory(Formulas::startBlock)
            .customInlineContentParserFactory(new Inline('$', Formulas::inline))
            .customInlineContentParserFactory(new Inline('{', Markdown::placeOfSamples))
            .build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(EXTENSIONS).build();

    /** Turns what starts with a character into HTML. */
    private record Inline(char trigger, Function<Scanner, Optional<String>> reader)
            implements InlineContentParserFactory {
        @Override
        public Set<Character> getTriggerCharacters() {
            return Set.of(trigger);
        }

        @Override
        public InlineContentParser create() {
            return state -> reader.apply(state.scanner())
                    .map(html -> {
                        HtmlInline node = new HtmlInline();
                        node.setLiteral(html);
                        return ParsedInline.of(node, state.scanner().position());
                    })
                    .orElse(ParsedInline.none());
        }
    }

    private Markdown() {}

    static String html(String markdown) {
        return Formulas.showBars(RENDERER.render(PARSER.parse(Formulas.hideBars(markdown))));
    }

    private static Optional<String> placeOfSamples(Scanner scanner) {
        for (String name : List.of("nextsample", "remainingsamples")) {
            if (scanner.next("{{" + name + "}}")) {
                return Optional.of("<hr class=\"" + name + "\">");
            }
        }
        return Optional.empty();
    }
}

package dev.krait.judge.server.statement;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Block;
import org.commonmark.node.CustomBlock;
import org.commonmark.node.Paragraph;
import org.commonmark.parser.InlineParser;
import org.commonmark.parser.SourceLine;
import org.commonmark.parser.SourceLines;
import org.commonmark.parser.beta.Position;
import org.commonmark.parser.beta.Scanner;
import org.commonmark.parser.block.AbstractBlockParser;
import org.commonmark.parser.block.BlockContinue;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;

/** Takes TeX out of Markdown before emphasis, escapes, lists or tables can change it. The browser renders it. */
final class Formulas {
    private static final String DISPLAY = "$$";
    /** Stands for "|" while tables are parsed. Unicode keeps it free for such use. */
    private static final char BAR = '\uFDD0';

    private static final Pattern TABLE_ROW = Pattern.compile("(?m)^ *+\\|.*");
    private static final Pattern IN_A_ROW = Pattern.compile("\\\\.|`[^`]*+`|(\\$(?!\\s)[^$`]++(?<!\\s)\\$(?!\\d))");
    private static final Pattern PLAINLY_TEX = Pattern.compile("\\\\[a-zA-Z]|[\\^_=<>]|^\\s*+\\p{L}\\s*+$");

    private Formulas() {}

    static String hideBars(String markdown) {
        return TABLE_ROW
                .matcher(markdown)
                .replaceAll(row -> Matcher.quoteReplacement(IN_A_ROW.matcher(row.group())
                        .replaceAll(part -> Matcher.quoteReplacement(
                                part.group(1) == null
                                        ? part.group()
                                        : part.group().replaceAll("(?<!\\\\)\\|", String.valueOf(BAR))))));
    }

    static String showBars(String html) {
        return html.replace(BAR, '|');
    }

    /** A price is told from a formula by the space before its supposed end, or the digit after it. */
    static Optional<String> inline(Scanner scanner) {
        String mark = scanner.next(DISPLAY) ? DISPLAY : "$";
        boolean display = mark.equals(DISPLAY);
        if (!display) {
            scanner.next();
        }
        Position start = scanner.position();
        Position end = start;
        while (!scanner.next(mark)) {
            if (!scanner.hasNext() || scanner.peek() == '`') {
                return Optional.empty();
            }
            scanner.next('\\');
            scanner.next();
            end = scanner.position();
        }
        String tex = scanner.getSource(start, end).getContent();
        boolean tight = tex.equals(tex.strip());
        boolean beforeDigit = Character.isDigit(scanner.peek());
        boolean formula = display || (PLAINLY_TEX.matcher(tex).find() ? tight || !beforeDigit : tight && !beforeDigit);
        return formula && !tex.isBlank() ? Optional.of(html(tex, display)) : Optional.empty();
    }

    /** A displayed formula of several lines, any of which may look like the start of a list or a heading. */
    static BlockStart startBlock(ParserState state, MatchedBlockParser matched) {
        String line = state.getLine().getContent().toString().substring(state.getNextNonSpaceIndex());
        return state.getIndent() < 4
                        && line.startsWith(DISPLAY)
                        && line.indexOf(DISPLAY, 2) < 0
                        && !endsInFormula(matched.getParagraphLines())
                ? BlockStart.of(new Display()).atIndex(state.getNextNonSpaceIndex())
                : BlockStart.none();
    }

    /** A paragraph of very many lines is not searched again for each of them. */
    private static boolean endsInFormula(SourceLines paragraph) {
        return paragraph.getLines().size() < 100 && paragraph.getContent().split("\\$\\$", -1).length % 2 == 0;
    }

    private static String html(String tex, boolean display) {
        return "<span class=\"math " + (display ? "display" : "inline") + "\">"
                + tex.strip().replace("&", "&amp;").replace("<", "&lt;") + "</span>";
    }

    private static final class Display extends AbstractBlockParser {
        private final Block block = new CustomBlock() {};
        private final SourceLines lines = SourceLines.empty();
        private boolean closed;

        @Override
        public Block getBlock() {
            return block;
        }

        /** As in TeX, a blank line ends it, so that a stray mark does not swallow the statement. */
        @Override
        public BlockContinue tryContinue(ParserState state) {
            return closed || state.isBlank() ? BlockContinue.none() : BlockContinue.atIndex(state.getIndex());
        }

        @Override
        public void addLine(SourceLine line) {
            closed = !lines.isEmpty() && line.getContent().toString().contains(DISPLAY);
            lines.addLine(line);
        }

        /** The lines are safe from the parser of blocks now, and are read as any paragraph is. */
        @Override
        public void parseInlines(InlineParser parser) {
            Paragraph paragraph = new Paragraph();
            parser.parse(lines, paragraph);
            block.insertAfter(paragraph);
            block.unlink();
        }
    }
}

package dev.krait.judge.tools.mutate;

import dev.krait.judge.core.language.Syntax;
import java.nio.file.Path;
import java.util.regex.Matcher;

/**
 * One of a solution's own files, as its compiler sees it.
 *
 * @param name its name in the program
 * @param code the text with blanks for its comments, for what its strings hold and for what an {@code #if} leaves out
 */
record SourceFile(Path path, String name, String text, String code) {
    static SourceFile of(Path path, String name, String text, Syntax syntax) {
        char[] code = text.toCharArray();
        Matcher found = syntax.commentOrString().matcher(text);
        while (found.find()) {
            int quotes = found.group("string") == null ? 0 : 1;
            blank(code, found.start() + quotes, found.end() - quotes);
            if (quotes > 0) {
                code[found.start()] = '"';
                code[found.end() - 1] = '"';
            }
        }
        syntax.inert()
                .matcher(new String(code))
                .results()
                .filter(inert -> inert.group().strip().startsWith("#"))
                .forEach(inert -> blank(code, inert.start(), (text + "\n").indexOf('\n', inert.end())));
        return new SourceFile(path, name, text, new String(code));
    }

    private static void blank(char[] code, int start, int end) {
        for (int i = start; i < end; i++) {
            code[i] = code[i] == '\n' ? '\n' : ' ';
        }
    }

    Span whole() {
        return new Span(0, text.length());
    }
}

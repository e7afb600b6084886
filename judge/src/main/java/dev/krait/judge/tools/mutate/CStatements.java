package dev.krait.judge.tools.mutate;

import dev.krait.judge.tools.mutate.Site.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the sites in the functions of a C or C++ file. It knows no types and expands no macros. It is sound all the same:
 * a site is copied whole, and where a guess is wrong the copy does not compile, and is dropped.
 */
final class CStatements {
    private static final String[] BULK_IO = {"getchar_unlocked", "putchar_unlocked", "fread", "fwrite"};

    private final CTokens tokens;
    private final Catalog catalog;
    private final CExpressions expressions;

    CStatements(CTokens tokens, Catalog catalog) {
        this.tokens = tokens;
        this.catalog = catalog;
        this.expressions = new CExpressions(tokens, catalog, brace -> body(brace, false));
    }

    void findAll() {
        declarations(0, tokens.size());
    }

    /** What a file, namespace or class holds. Braces that follow parameters are a function's. */
    private void declarations(int from, int end) {
        int head = from;
        for (int at = from; at < end; at = tokens.after(at)) {
            boolean initializes =
                    tokens.is(at - 1, "=") || (tokens.is(tokens.after(at), ",", "{") && tokens.isName(at - 1));
            if (tokens.is(at, "{") && !initializes) {
                boolean isMain = tokens.holds(head, at, "main");
                if (tokens.find(head, at, "(") == at) {
                    declarations(at + 1, tokens.after(at) - 1);
                } else if (!tokens.holds(head, at, "constexpr", "consteval")
                        && (isMain || !tokens.holds(at, tokens.after(at), BULK_IO))) {
                    body(at, isMain);
                }
                head = tokens.after(at);
            } else if (tokens.is(at, ";")) {
                head = at + 1;
            }
        }
    }

    /** Blocks and branches need no matching up, so the statements are taken as a flat list. */
    private void body(int brace, boolean isMain) {
        int end = tokens.after(brace) - 1;
        int at = brace + 1;
        while (at < end) {
            at = statement(at, end, isMain);
        }
    }

    /** Takes a simple statement, or the head of a compound one, and returns the token after it. */
    private int statement(int at, int bodyEnd, boolean isMain) {
        if (tokens.is(at, "{", "}", ";", "else", "do", "try", ":") || (tokens.isName(at) && tokens.is(at + 1, ":"))) {
            return at + 1;
        }
        if (tokens.is(at, "case")) {
            return tokens.find(at, bodyEnd, ":") + 1;
        }
        if (tokens.is(at, "[") || (tokens.is(at, "if") && tokens.is(at + 1, "constexpr"))) {
            return tokens.after(tokens.is(at, "[") ? at : at + 2);
        }
        int afterHead = tokens.after(at + 1);
        boolean isLoopMacro = tokens.isName(at)
                && !tokens.is(at, "decltype")
                && (tokens.is(afterHead, "{", "++", "--", "return") || tokens.isName(afterHead));
        if (tokens.is(at + 1, "(")
                && tokens.opens(at + 1)
                && (isLoopMacro || tokens.is(at, "if", "while", "for", "switch"))) {
            head(tokens.text(at), at + 2, afterHead - 1);
            return afterHead;
        }
        int end = tokens.find(at, bodyEnd, ";", "}");
        if (!tokens.is(end, ";")) {
            return end;
        }
        if (tokens.is(at, "return", "break", "continue")) {
            jump(at, end, bodyEnd, isMain);
        } else if (tokens.is(at, "struct", "class", "union") && tokens.find(at, end, "{") < tokens.find(at, end, "=")) {
            declarations(at, end);
        } else if (!tokens.is(at, "goto", "throw", "typedef", "using", "enum", "static_assert", "asm")) {
            simple(at, end).ifPresent(site -> catalog.statement(site, "0"));
        }
        return end + 1;
    }

    private void head(String keyword, int from, int end) {
        int first = tokens.find(from, end, ";");
        switch (keyword) {
            case "if", "while" -> {
                int start = first < end ? first + 1 : from;
                if (start < end && !isDeclaration(start)) {
                    Site site = expressions.site(start, end, Shape.CONDITION);
                    if (keyword.equals("if")) {
                        catalog.condition(site, site.span());
                    }
                    if (end - start > 1) {
                        expressions.find(site, start, end);
                    }
                }
            }
            case "for" -> {
                if (first == end) {
                    values(tokens.find(from, end, ":") + 1, end);
                } else {
                    int second = tokens.find(first + 1, end, ";");
                    simple(from, first);
                    loopCondition(first + 1, second);
                    simple(second + 1, end);
                }
            }
            case "catch" -> {}
            default -> values(from, end);
        }
    }

    private void loopCondition(int from, int end) {
        if (from < end) {
            Site site = expressions.site(from, end, Shape.CONDITION);
            expressions.find(site, from, end);
            int bound = tokens.find(from, end, "<", ">");
            if (bound < end && !tokens.opens(bound)) {
                catalog.loopBound(site, tokens.span(bound, bound + 1));
            }
        }
    }

    /** A function must not run off its end, and the value that main returns is no part of the answer. */
    private void jump(int at, int end, int bodyEnd, boolean isMain) {
        Site site = expressions.site(at, end + 1, Shape.STATEMENT);
        int next = end + 1;
        while (next < bodyEnd && tokens.is(next, "}")) {
            next++;
        }
        if (!tokens.is(at, "return") || (next < bodyEnd && !tokens.is(next, "else"))) {
            catalog.statement(site, ";");
        }
        if (!isMain || end - at > 2) {
            expressions.find(site, at + 1, end);
        }
    }

    /** A declaration, or an expression, whose site is returned. */
    private Optional<Site> simple(int from, int end) {
        if (from >= end) {
            return Optional.empty();
        }
        if (isDeclaration(from)) {
            initializers(from, end);
            return Optional.empty();
        }
        Site site = expressions.site(from, end, Shape.EFFECT);
        expressions.find(site, from, end);
        return Optional.of(site);
    }

    /** A type and then a name. As a statement, {@code a * b} is never a product. */
    private boolean isDeclaration(int from) {
        if (CTokens.TYPE_WORDS.contains(tokens.text(from)) || tokens.is(from, "decltype")) {
            return true;
        }
        int at = from;
        while (tokens.isName(at)) {
            at = tokens.is(at + 1, "<") && tokens.opens(at + 1) ? tokens.after(at + 1) : at + 1;
            if (!tokens.is(at, "::")) {
                int name = at;
                while (tokens.is(name, "*", "&", "&&")) {
                    name++;
                }
                return tokens.isName(name)
                        && !tokens.is(from, "delete")
                        && (name == at || tokens.is(name + 1, "=", ",", ";", "[", "*"));
            }
            at++;
        }
        return false;
    }

    /** What must be known when compiling is left alone: a constant, a static variable, an array's size. */
    private void initializers(int from, int end) {
        int equals = tokens.find(from, end, "=");
        boolean constant = tokens.holds(from, equals, "const")
                && IntStream.range(equals, end)
                        .noneMatch(at -> tokens.isName(at) && tokens.text(at).matches(".*[a-z].*"));
        if (constant || tokens.holds(from, equals, "static", "constexpr")) {
            return;
        }
        int at = from;
        while (at < end) {
            if (tokens.is(at, "=")) {
                int comma = tokens.find(at, end, ",");
                values(at + 1, comma);
                at = comma;
            } else {
                if (tokens.is(at, "(", "{") && tokens.isName(at - 1) && !tokens.is(at - 1, "decltype")) {
                    values(at + 1, tokens.after(at) - 1);
                }
                at = tokens.after(at);
            }
        }
    }

    /** Expressions between commas, each a site. A list in braces is no expression, but its elements are. */
    private void values(int from, int end) {
        List<Integer> ends = new ArrayList<>();
        for (int at = from; at < end; at = ends.get(ends.size() - 1) + 1) {
            ends.add(tokens.find(at, end, ","));
        }
        int start = from;
        for (int comma : ends.size() <= Catalog.LONGEST_LIST ? ends : List.<Integer>of()) {
            if (tokens.is(start, "{")) {
                values(start + 1, tokens.after(start) - 1);
            } else if (start < comma) {
                expressions.find(expressions.site(start, comma, Shape.VALUE), start, comma);
            }
            start = comma + 1;
        }
    }
}

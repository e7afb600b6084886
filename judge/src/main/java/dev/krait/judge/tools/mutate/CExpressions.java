package dev.krait.judge.tools.mutate;

import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the operators, literals and conditions within a site of a C or C++ file. */
final class CExpressions {
    private static final String[] SEPARATORS = {
        ",", ";", "?", ":", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="
    };
    private static final String[] CONNECTIVES = {"&&", "and", "||", "or"};

    private final CTokens tokens;
    private final Catalog catalog;
    private final IntConsumer lambdaBodies;

    /** The names that are declared as strings anywhere in the file. Their "+" is no arithmetic. */
    private final Set<String> strings;

    /** The consumer gets the opening brace of each lambda. */
    CExpressions(CTokens tokens, Catalog catalog, IntConsumer lambdaBodies) {
        this.tokens = tokens;
        this.catalog = catalog;
        this.lambdaBodies = lambdaBodies;
        this.strings = IntStream.range(0, tokens.size())
                .filter(at -> tokens.is(at, "string"))
                .mapToObj(at -> tokens.text(tokens.is(at + 1, "&") ? at + 2 : at + 1))
                .filter(name -> name.matches("\\w+"))
                .collect(Collectors.toSet());
    }

    Site site(int from, int end, Site.Shape shape) {
        return new Site(tokens.span(from, end), shape);
    }

    void find(Site site, int from, int end) {
        conditions(site, from, end);
        boolean afterOperand = false;
        for (int at = from; at < end; at = tokens.after(at)) {
            if (tokens.is(at, "[") && !afterOperand && tokens.find(at, end, "{") < end) {
                at = tokens.find(at, end, "{");
                lambdaBodies.accept(at);
            } else if (tokens.opens(at)) {
                if (!tokens.is(at, "<") && !tokens.is(at - 1, "sizeof", "decltype")) {
                    find(site, at + 1, tokens.after(at) - 1);
                }
            } else if (tokens.is(at, "min", "max") ? isCallWithArguments(at) : afterOperand && isArithmetic(at)) {
                catalog.operator(site, tokens.span(at, at + 1));
            } else {
                catalog.literal(site, tokens.span(at, at + 1));
            }
            afterOperand = tokens.is(at, "++", "--") ? afterOperand : endsOperand(at);
        }
    }

    private boolean isCallWithArguments(int name) {
        return tokens.is(name + 1, "(") && !tokens.is(name + 2, ")");
    }

    /** A cast does not: the star in {@code (int) *p} is no product. */
    private boolean endsOperand(int at) {
        String text = tokens.text(at);
        if (tokens.opens(at)) {
            int last = tokens.after(at) - 2;
            boolean isType = CTokens.TYPE_WORDS.contains(tokens.text(last)) || tokens.is(last, "*");
            return !(text.equals("(") && isType && !tokens.is(at - 1, "sizeof"));
        }
        return (tokens.isName(at) && !CTokens.TYPE_WORDS.contains(text)) || text.matches("(?s)\\.?\\d.*|\".*");
    }

    /** Leaves out the operators that would not compile once changed: those of types, streams, strings and iterators. */
    private boolean isArithmetic(int at) {
        if (tokens.is(at + 1, ")", "*") && tokens.is(at, "*", "&") && !tokens.isName(at + 2)) {
            return false;
        }
        if (tokens.is(at, "<<", ">>")) {
            return (tokens.text(at - 1).matches("1[lLuU]*") && !tokens.is(at - 2, "<<"))
                    || (tokens.is(at, ">>") && tokens.text(at + 1).matches("\\d+"));
        }
        if (tokens.is(at, "+")) {
            return !isString(at - 1) && !(isString(at + 1) && !tokens.is(at + 2, "[", "."));
        }
        return !tokens.is(at, "-") || !tokens.holds(at + 1, at + 4, "begin");
    }

    private boolean isString(int at) {
        return strings.contains(tokens.text(at))
                || tokens.is(at, "to_string", "string")
                || tokens.text(at).matches("\" {2,}\"");
    }

    /** At one level of brackets, each operand of "and" and "or", and each condition before a "?". */
    private void conditions(Site site, int from, int end) {
        int start = from;
        while (start < end) {
            int stop = tokens.find(start, end, SEPARATORS);
            if (tokens.find(start, stop, CONNECTIVES) < stop) {
                operands(site, start, stop);
            }
            if (start < stop && stop < end && tokens.is(stop, "?")) {
                catalog.condition(site, tokens.span(start, stop));
            }
            start = stop + 1;
        }
    }

    private void operands(Site site, int from, int end) {
        int start = from;
        while (start < end) {
            int stop = tokens.find(start, end, CONNECTIVES);
            if (start < stop) {
                boolean ofAnd = tokens.is(start - 1, "&&", "and") || tokens.is(stop, "&&", "and");
                catalog.operand(site, tokens.span(start, stop), ofAnd);
            }
            start = stop + 1;
        }
    }
}

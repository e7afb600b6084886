package dev.krait.judge.tools.mutate;

import static java.util.Map.entry;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.tools.mutate.Mutation.Edit;
import dev.krait.judge.tools.mutate.Mutation.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The mistakes that are made, in every language. A parser tells it of the places in a file, and it collects their mutations. */
final class Catalog {
    /** Longer lists of values are tables, whose entries would crowd out the other mutations. */
    static final int LONGEST_LIST = 16;

    /** A site is copied for each of its mutations. */
    private static final int LONGEST_SITE = 1000;

    private static final int LONGEST_QUOTE = 40;

    private static final Map<String, List<String>> COMPARISONS = Map.of(
            "<", List.of("<=", ">"),
            "<=", List.of("<", "=="),
            ">", List.of(">=", "<"),
            ">=", List.of(">", "=="),
            "==", List.of("!="),
            "!=", List.of("=="));
    private static final Map<String, String> OPERATORS = Map.ofEntries(
            entry("+", "-"),
            entry("-", "+"),
            entry("*", "+"),
            entry("/", "*"),
            entry("//", "*"),
            entry("%", "/"),
            entry("&", "|"),
            entry("|", "&"),
            entry("^", "|"),
            entry("<<", ">>"),
            entry(">>", "<<"),
            entry("+=", "="),
            entry("-=", "+="),
            entry("*=", "+="),
            entry("|=", "^="),
            entry("^=", "|="),
            entry("min", "max"),
            entry("max", "min"));
    private static final Map<String, String> TRUTHS =
            Map.of("true", "false", "false", "true", "True", "False", "False", "True");
    private static final Pattern DECIMAL = Pattern.compile("(-?(?:0|[1-9]\\d{0,17}))([lLuU]*)");
    private static final Pattern SYMBOL = Pattern.compile("[-+*/%&|^<>=!]+");

    /** Setting up streams, debugging and freeing memory, none of which shapes the answer. */
    private static final Pattern HOUSEKEEPING = Pattern.compile(
            "\\b(?:sync_with_stdio|(?<=[.>])tie|setv?buf|freopen|assert|cerr|clog|stderr|System\\.err|free(?=\\s*\\()"
                    + "|delete(?=\\s*\\[|\\s+\\w)|reserve(?=\\s*\\()|[mc]alloc|realloc|setrecursionlimit|stack_size"
                    + "|f?flush(?=\\s*\\()|(?<=\\.)close)\\b");

    /** Without these a program fails on any test at all. */
    private static final Pattern READING = Pattern.compile("\\b(?:f?scanf|cin|getline|fgets)\\b");

    private static final Pattern DIRECTIVE = Pattern.compile("\\n[ \\t]*#");

    /** How a language writes the things that replace others. */
    record Words(String yes, String no, String integerDivision) {}

    private final SourceFile file;
    private final Words words;
    private final List<Mutation> mutations = new ArrayList<>();

    Catalog(SourceFile file, Words words) {
        this.file = file;
        this.words = words;
    }

    List<Mutation> mutations() {
        return mutations;
    }

    static boolean isHousekeeping(String code) {
        return HOUSEKEEPING.matcher(code).find();
    }

    /** A binary operator, or the name of a function that is called. */
    void operator(Site site, Span span) {
        String symbol = span.in(file.text());
        COMPARISONS.getOrDefault(symbol, List.of()).forEach(other -> swap(site, Kind.COMPARISON, span, other));
        if (OPERATORS.containsKey(symbol)) {
            swap(site, Kind.OPERATOR, span, symbol.equals("%") ? words.integerDivision() : OPERATORS.get(symbol));
        }
    }

    /** The operator in the gap between two operands, which may also hold brackets and comments. */
    Optional<Span> operatorIn(Span gap) {
        return SYMBOL.matcher(file.code())
                .region(gap.start(), gap.end())
                .results()
                .findFirst()
                .map(found -> new Span(found.start(), found.end()));
    }

    /** An operator in the condition of a counting loop. */
    void loopBound(Site site, Span operator) {
        String symbol = operator.in(file.text());
        if (symbol.equals("<") || symbol.equals(">")) {
            String earlier = symbol.equals("<") ? " + 1 <" : " - 1 >";
            add(site, Kind.OFF_BY_ONE, "the loop ends a step early", operator, earlier);
        }
    }

    /** An expression that says where a range starts or ends. */
    void rangeBound(Site site, Span bound) {
        for (String step : List.of(" + 1", " - 1")) {
            String change = quote(bound) + " to " + quote(bound) + step;
            add(site, Kind.OFF_BY_ONE, change, bound, "((" + bound.in(file.text()) + ")" + step + ")");
        }
    }

    /** A small whole number is off by one, and a large one has lost a digit. */
    void literal(Site site, Span span) {
        String written = span.in(file.text());
        if (TRUTHS.containsKey(written)) {
            swap(site, Kind.CONSTANT, span, TRUTHS.get(written));
        }
        Matcher decimal = DECIMAL.matcher(written);
        if (decimal.matches()) {
            long value = Long.parseLong(decimal.group(1));
            for (long other : Math.abs(value) < 1000 ? List.of(value + 1, value - 1) : List.of(value / 10)) {
                add(site, Kind.CONSTANT, value + " to " + other, span, "(" + other + decimal.group(2) + ")");
            }
        }
    }

    /** One side of an "and" or an "or". */
    void operand(Site site, Span span, boolean ofAnd) {
        String neutral = ofAnd ? words.yes() : words.no();
        add(site, Kind.CONDITION, "dropped the condition " + quote(span), span, " " + neutral + " ");
    }

    /** The whole condition of an "if". */
    void condition(Site site, Span span) {
        add(site, Kind.CONDITION, quote(span) + " is always true", span, " " + words.yes() + " ");
        add(site, Kind.CONDITION, quote(span) + " is always false", span, " " + words.no() + " ");
    }

    /** A statement that the program can do without, as far as its compiler is concerned. */
    void statement(Site site, String nothing) {
        if (!holds(site, READING)) {
            add(site, Kind.STATEMENT, "dropped the statement " + quote(site.span()), site.span(), nothing);
        }
    }

    /** For a language whose integers have no types to narrow. */
    void overflow(Site site, Span span, String wrapped) {
        add(site, Kind.NARROWING, quote(span) + " overflows at 32 bits", span, wrapped);
    }

    private void swap(Site site, Kind kind, Span span, String other) {
        add(site, kind, span.in(file.text()) + " to " + other, span, " " + other + " ");
    }

    private void add(Site site, Kind kind, String change, Span span, String replacement) {
        if (site.span().length() <= LONGEST_SITE && !holds(site, HOUSEKEEPING) && !holds(site, DIRECTIVE)) {
            mutations.add(new Mutation(file, kind, change, List.of(new Edit(span, replacement)), Optional.of(site)));
        }
    }

    private boolean holds(Site site, Pattern pattern) {
        return pattern.matcher(site.span().in(file.code())).find();
    }

    private String quote(Span span) {
        String text = span.in(file.text()).replaceAll("\\s+", " ").replaceFirst(";$", "");
        return Excerpts.line(text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...");
    }
}

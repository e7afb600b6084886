package dev.krait.judge.core.input;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Spelling;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The grammar of constraints and counts, by recursive descent.
 *
 * <pre>
 * line    = facts ["for" ["all"] facts]
 * facts   = chain {("and" | ";") chain}
 * chain   = list {relation list} | list "in" "{" list "}"
 * list    = sum {"," sum}
 * sum     = product {("+" | "-") product}
 * product = power {("*" | "/" | "%") power}
 * power   = ("-" | "+") power | atom ["^" power]
 * atom    = number | quoted | name "(" list ")" | name {index} {"." name} | "(" sum ")" | "|" sum "|" | "[" list "]"
 * </pre>
 */
final class Parser {
    private static final int DEEPEST = 20;
    private static final int MOST_DIGITS = 60;
    private static final int MOST_FACTS = 200;
    private static final Set<String> RELATIONS = Set.of("<", "<=", ">", ">=", "=", "==", "!=");
    private static final Set<String> FUNCTIONS = Set.of(
            ("len size sum min max abs floor calls chars decimals distinct sorted permutation tree simple connected"
                            + " acyclic bst")
                    .split(" "));

    /** What 10^2 to 10^18, and the powers of two that statements use, become when their exponent is lost. */
    private static final Pattern FLATTENED = Pattern.compile("(10)([2-9]|1[0-8])|(2)(?!25)([12]\\d|3[0-2]|53|6[1-4])");

    /** An index that a subscript without braces may have, or that lost its place in pasting: A_i, A_1, Ai. */
    private static final Pattern SUBSCRIPTED = Pattern.compile("(.+?)(?:_([ijk]{1,2}|\\d{1,9}|\\p{L})|([ijk]{1,2}))");

    /** The "(1 <= i <= N)" after a constraint on every element. */
    private static final Pattern EVERY_INDEX = Pattern.compile(
            "(?<=.)(?:,? for (?:all |each |every )?| ?\\((?=.*\\)$))(?:1 ?<= ?[ij] ?<=|0 ?<= ?[ij] ?<) ?[\\w.]+\\)?$");

    private final Origin origin;
    private final Tokens tokens;
    private final Set<String> names;
    private int depth;
    private boolean inSet;

    /** @param names those of the input, which tell a name with an underscore from a subscript */
    Parser(Origin origin, Tokens tokens, Set<String> names) {
        this.origin = origin;
        this.tokens = tokens;
        this.names = names;
    }

    static List<Syntax.Fact> facts(Origin origin, String clean, Set<String> names) {
        String text =
                EVERY_INDEX.matcher(clean).replaceFirst("").replaceFirst("^\\(((?:[^()]|\\([^()]*+\\))*+)\\)$", "$1");
        Parser parser = new Parser(origin, new Tokens(origin, text), names);
        List<Syntax.Call> calls = parser.chains();
        boolean guarded = parser.tokens.accept("for");
        if (guarded) {
            parser.tokens.accept("all");
        }
        List<Syntax.Call> guards = guarded ? parser.chains() : List.of();
        if (!parser.tokens.atEnd()) {
            throw parser.tokens.unexpected();
        }
        if (guarded && !Stream.concat(calls.stream(), guards.stream()).allMatch(Syntax.Call::isRelation)) {
            throw origin.error("\"for\" goes only with comparisons");
        }
        return calls.stream().map(call -> new Syntax.Fact(origin, call, guards)).toList();
    }

    private List<Syntax.Call> chains() {
        List<Syntax.Call> facts = new ArrayList<>();
        do {
            chain(facts);
        } while (tokens.accept("and", "&&", ";"));
        return facts;
    }

    private void chain(List<Syntax.Call> facts) {
        List<List<Syntax>> lists = new ArrayList<>(List.of(list()));
        List<String> relations = new ArrayList<>();
        if (tokens.accept("in")) {
            tokens.expect("{");
            inSet = true;
            List<Syntax> members = closedList("}");
            inSet = false;
            lists.get(0).forEach(item -> facts.add(new Syntax.Call("in", item, new Syntax.Call("[]", members))));
            return;
        }
        if (!RELATIONS.contains(tokens.peek(0))) {
            for (Syntax item : lists.get(0)) {
                if (!(item instanceof Syntax.Call predicate) || !FUNCTIONS.contains(predicate.name())) {
                    throw tokens.unexpected();
                }
                facts.add(predicate);
            }
        }
        while (RELATIONS.contains(tokens.peek(0))) {
            relations.add(tokens.peek(0).equals("=") ? "==" : tokens.peek(0));
            tokens.take();
            List<Syntax> list = list();
            int split = startOfNextChain(lists, relations.get(relations.size() - 1), list);
            lists.add(list.subList(0, split));
            if (split < list.size()) {
                addPairs(lists, relations, facts);
                lists = new ArrayList<>(List.of(list.subList(split, list.size())));
                relations.clear();
            }
        }
        addPairs(lists, relations, facts);
    }

    /** A comma may also part two chains, as in {@code 1 <= n <= 9, 1 <= m <= 5}. The list's size if it does not. */
    private int startOfNextChain(List<List<Syntax>> before, String relation, List<Syntax> list) {
        String next = tokens.peek(0);
        if (list.size() == 1 || !RELATIONS.contains(next)) {
            return list.size();
        }
        if (list.get(list.size() - 1) instanceof Syntax.Numeral) {
            return list.size() - 1;
        }
        boolean parted = list.get(0) instanceof Syntax.Numeral
                || next.equals("!=")
                || relation.equals("!=")
                || (relation.equals("==") && next.startsWith("="))
                || before.stream().flatMap(List::stream).anyMatch(list::contains);
        return parted ? 1 : list.size();
    }

    private void addPairs(List<List<Syntax>> lists, List<String> relations, List<Syntax.Call> facts) {
        if (relations.size() > 1 && relations.stream().allMatch("=="::equals)) {
            // In a[i].length == b[i].length == 2 each equals 2, even in rows that the other array lacks.
            lists.sort(Comparator.comparing(list -> !(list.get(0) instanceof Syntax.Numeral)
                    && list.get(0).plainName().isEmpty()));
            lists.subList(1, lists.size()).forEach(list -> addPairs(lists.get(0), "==", list, facts));
            return;
        }
        for (int i = 0; i < relations.size(); i++) {
            addPairs(lists.get(i), relations.get(i), lists.get(i + 1), facts);
        }
    }

    private void addPairs(List<Syntax> lefts, String relation, List<Syntax> rights, List<Syntax.Call> facts) {
        if (relation.startsWith(">")) {
            addPairs(rights, relation.replace('>', '<'), lefts, facts);
            return;
        }
        lefts.forEach(left -> rights.forEach(right -> facts.add(new Syntax.Call(relation, left, right))));
        if (facts.size() > MOST_FACTS) {
            throw origin.error("a line may make at most " + MOST_FACTS + " comparisons");
        }
    }

    private List<Syntax> list() {
        List<Syntax> items = new ArrayList<>();
        do {
            items.add(sum());
        } while (tokens.accept(",") && !tokens.peek(0).matches("and|for"));
        return items;
    }

    private List<Syntax> closedList(String closer) {
        List<Syntax> items = list();
        tokens.expect(closer);
        return items;
    }

    Syntax sum() {
        Syntax sum = product();
        while (tokens.peek(0).matches("[-+]")) {
            sum = operation(tokens.take(), sum, product());
        }
        return sum;
    }

    /** The sign may be left out in 3n and n(n - 1). */
    private Syntax product() {
        Syntax product = power();
        while (true) {
            if (tokens.peek(0).matches("[*/%]")) {
                product = operation(tokens.take(), product, power());
            } else if (tokens.isAttached(0)
                    && (tokens.atName() || tokens.peek(0).equals("("))) {
                product = operation("*", product, power());
            } else {
                return product;
            }
        }
    }

    private Syntax power() {
        if (++depth > DEEPEST) {
            throw origin.error("brackets, signs and powers may nest at most " + DEEPEST + " deep");
        }
        Syntax power;
        if (tokens.peek(0).matches("[-+]")) {
            power = operation(tokens.take(), Syntax.Numeral.of(0), power());
        } else {
            power = atom();
            power = tokens.accept("^") ? operation("^", power, power()) : power;
        }
        depth--;
        return power;
    }

    private Syntax atom() {
        String token = tokens.peek(0);
        if (token.matches("(0|[1-9]\\d*)([.eE].*)?")) {
            refuseLostExponent(token);
            return numeral(new BigDecimal(tokens.take()));
        }
        if (token.matches(PastedText.QUOTED)) {
            return new Syntax.Quoted(
                    tokens.take().substring(1, token.length() - 1).replaceAll("\\\\([\\\\'\"])", "$1"));
        }
        if (tokens.accept("(", "{", "|")) {
            Syntax inside = sum();
            tokens.expect(token.equals("(") ? ")" : token.equals("{") ? "}" : "|");
            return token.equals("|") ? new Syntax.Call("||", inside) : inside;
        }
        if (tokens.accept("[")) {
            return new Syntax.Call("[]", closedList("]"));
        }
        if (!tokens.atName()) {
            throw tokens.unexpected();
        }
        tokens.take();
        if (FUNCTIONS.contains(token) && tokens.accept("(")) {
            return new Syntax.Call(token.equals("size") ? "len" : token, closedList(")"));
        }
        if (tokens.peek(0).equals("(") && token.length() > 2 && !names.contains(token)) {
            throw origin.error(token + " is not a function" + Spelling.suggestion(token, FUNCTIONS));
        }
        return token.matches("true|false") ? Syntax.Numeral.of(token.equals("true") ? 1 : 0) : reference(token);
    }

    private Syntax reference(String word) {
        String name = word;
        List<Syntax> indexes = new ArrayList<>();
        Matcher parts = SUBSCRIPTED.matcher(word);
        if (!names.contains(word) && parts.matches() && (names.contains(parts.group(1)) || word.matches(".+_[ij]"))) {
            name = parts.group(1);
            String subscript = Objects.requireNonNullElse(parts.group(2), parts.group(3));
            if (subscript.matches("\\d+")) {
                indexes.add(Syntax.Numeral.of(Long.parseLong(subscript)));
            } else {
                subscript.codePoints().forEach(letter -> indexes.add(new Syntax.Reference(Character.toString(letter))));
            }
        } else if (tokens.accept("_{")) {
            indexes.addAll(closedList("}"));
            if (indexes.get(0).plainName().equals(Optional.of("ij"))) {
                indexes.set(0, new Syntax.Reference("i"));
                indexes.add(1, new Syntax.Reference("j"));
            }
        }
        int base = indexes.isEmpty() ? 0 : 1;
        while (tokens.accept("[")) {
            indexes.addAll(closedList("]"));
        }
        Syntax reference = new Syntax.Reference(name, List.copyOf(indexes), base);
        if (!tokens.accept(".")) {
            return reference;
        }
        if (tokens.accept("val")) {
            return reference;
        }
        if (!tokens.accept("length", "size")) {
            throw tokens.unexpected();
        }
        if (tokens.accept("(")) {
            tokens.expect(")");
        }
        return new Syntax.Call("len", reference);
    }

    private void refuseLostExponent(String number) {
        Matcher flat = FLATTENED.matcher(number);
        String after = tokens.isAttached(1) ? tokens.peek(1) : "";
        if (flat.matches() && !inSet) {
            String power = flat.group(1) != null ? "10^" + flat.group(2) : "2^" + flat.group(4);
            throw lostExponent(number, power, number + ".0");
        }
        if (number.equals("10")
                && after.equals("-")
                && tokens.isAttached(2)
                && tokens.peek(2).matches("\\d")) {
            throw lostExponent("10-" + tokens.peek(2), "10^-" + tokens.peek(2), "10 - " + tokens.peek(2));
        }
        if (number.matches("2|10") && after.matches("\\p{L}.*")) {
            throw lostExponent(number + after, number + "^" + after, number + " * " + after);
        }
    }

    private InputException lostExponent(String pasted, String power, String literal) {
        return origin.error(pasted + " looks like " + power + " with its exponent lost in pasting. Write " + power
                + ", or " + literal + " if you do mean " + pasted);
    }

    /** Does arithmetic on numbers at once, and exactly, so that 2^63 - 1 is a long. */
    private Syntax operation(String operator, Syntax left, Syntax right) {
        if (!(left instanceof Syntax.Numeral one) || !(right instanceof Syntax.Numeral other)) {
            return new Syntax.Call(operator, left, right);
        }
        BigDecimal a = one.value();
        BigDecimal b = other.value();
        try {
            return numeral(
                    switch (operator) {
                        case "+" -> a.add(b);
                        case "-" -> a.subtract(b);
                        case "*" -> a.multiply(b);
                        case "/" -> a.scale() + b.scale() == 0 ? a.divide(b, 0, RoundingMode.FLOOR) : a.divide(b);
                        case "%" -> a.subtract(b.multiply(a.divide(b, 0, RoundingMode.FLOOR)));
                        default ->
                            b.signum() < 0
                                    ? BigDecimal.ONE.divide(a.pow(b.negate().byteValueExact()))
                                    : a.pow(b.byteValueExact());
                    });
        } catch (ArithmeticException e) {
            throw origin.error(a + " " + operator + " " + b + " is too large, or has no exact value");
        }
    }

    private Syntax numeral(BigDecimal value) {
        BigDecimal plain = value.stripTrailingZeros();
        if (plain.precision() + Math.abs(plain.scale()) > MOST_DIGITS) {
            throw origin.error(
                    "a number is too large. Values have 64 bits; describe a longer one with chars(X, \"0-9\")");
        }
        return new Syntax.Numeral(plain.setScale(Math.max(0, plain.scale())));
    }
}

package dev.krait.judge.tools.mutate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The tokens of a C or C++ file, without its directives, and with its brackets paired. Tokens are known by their index. */
final class CTokens {
    static final Set<String> TYPE_WORDS =
            Set.of(("auto bool char const constexpr double extern float inline int long register short signed static "
                            + "thread_local typename unsigned void volatile")
                    .split(" "));

    private static final Set<String> PREFIX_WORDS =
            Set.of("return", "throw", "and", "or", "not", "new", "sizeof", "operator");
    private static final Pattern TOKEN = Pattern.compile("(?m)(?<directive>^[ \\t]*#(?:[^\\n\\\\]++|\\\\(?s:.))*+)"
            + "|\"[^\"]*+\"|\\.?\\d(?:[eEpP][-+]|['\\w.])*+|[\\w$\\x80-\\x{10ffff}]++"
            + "|<=>|->|\\+\\+|--|&&|\\|\\||::|(?:<<|>>|[-+*/%&|^<>=!])=?|\\S");
    private static final Pattern IN_TEMPLATE = Pattern.compile("\\w+|::|[,*&.=+-]");
    private static final int LONGEST_TEMPLATE = 100;

    private final List<String> texts = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private final Map<Integer, Integer> closers = new HashMap<>();

    /** The code has no comments, and only blanks in its strings. */
    CTokens(String code) {
        Deque<Integer> open = new ArrayDeque<>();
        Matcher token = TOKEN.matcher(code);
        while (token.find()) {
            if (token.group("directive") == null) {
                if ("([{".contains(token.group())) {
                    open.push(texts.size());
                } else if (")]}".contains(token.group()) && !open.isEmpty()) {
                    closers.put(open.pop(), texts.size());
                }
                texts.add(token.group());
                spans.add(new Span(token.start(), token.end()));
            }
        }
        for (int at = 1; at < size(); at++) {
            if (is(at, "<") && isName(at - 1)) {
                pairAngles(at);
            }
        }
    }

    /** Without types, {@code f(a < b, c > d)} passes for a template too. That only leaves it unmutated. */
    private void pairAngles(int open) {
        int depth = 0;
        for (int at = open; at < open + LONGEST_TEMPLATE; at = after(at)) {
            if (is(at, "<", ">", ">>")) {
                depth += is(at, "<") ? 1 : -text(at).length();
            } else if (!is(at, "(", "[") && !IN_TEMPLATE.matcher(text(at)).matches()) {
                return;
            }
            if (depth <= 0) {
                if (depth == 0) {
                    closers.put(open, at);
                }
                return;
            }
        }
    }

    int size() {
        return texts.size();
    }

    /** Empty beyond the ends of the file. */
    String text(int at) {
        return at >= 0 && at < size() ? texts.get(at) : "";
    }

    boolean is(int at, String... candidates) {
        return Arrays.asList(candidates).contains(text(at));
    }

    boolean isName(int at) {
        return !text(at).isEmpty()
                && Character.isJavaIdentifierStart(text(at).charAt(0))
                && !PREFIX_WORDS.contains(text(at));
    }

    /** Whether it opens a pair of brackets, which may be a template's. */
    boolean opens(int at) {
        return closers.containsKey(at);
    }

    /** The next token, or the one after the bracket that closes this one. */
    int after(int at) {
        return closers.getOrDefault(at, at) + 1;
    }

    /** The first of the candidates that is outside brackets, or else the end. */
    int find(int from, int end, String... candidates) {
        int at = from;
        while (at < end && !is(at, candidates)) {
            at = after(at);
        }
        return Math.min(at, end);
    }

    /** Whether one of the candidates is in a range, within brackets or not. */
    boolean holds(int from, int end, String... candidates) {
        return IntStream.range(from, end).anyMatch(at -> is(at, candidates));
    }

    Span span(int from, int end) {
        return new Span(spans.get(from).start(), spans.get(end - 1).end());
    }
}

package dev.krait.judge.core.unit;

import dev.krait.judge.core.files.Folders;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Java source into its members. It follows brackets only, so it needs neither the imported classes nor a JDK. */
final class JavaScanner {
    private static final String NAME = "[\\p{L}_$][\\p{L}\\p{N}_$]*+";
    private static final Pattern ANNOTATION =
            Pattern.compile("@\\s*+(?:" + NAME + "\\s*+\\.\\s*+)*+(?!interface\\b)(" + NAME + ")\\s*+(?:\\(\\))?");
    private static final Pattern MODIFIER = Pattern.compile("\\b(?:abstract|static|private|public|interface)\\b");
    private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record)\\s++(" + NAME + ")");
    private static final Pattern METHOD = Pattern.compile("^[^=]*?(" + NAME + ")\\s*+\\(");
    private static final Pattern DECLARED = Pattern.compile("(?:^[^=]*?|,\\s*+)(" + NAME + ")[\\s\\[\\]]*+(?=[=;])");
    private static final Pattern BASE = Pattern.compile("(" + NAME + ")(?!\\s*+\\.)");

    private final String code;

    private JavaScanner(String code) {
        this.code = code;
    }

    /** The code has its comments and strings masked. */
    static List<Member> scan(String code) {
        return new JavaScanner(code).members(0, code.length(), 0);
    }

    private List<Member> members(int from, int to, int depth) {
        List<Member> members = new ArrayList<>();
        // The member so far, with all that is inside its brackets left out.
        StringBuilder head = new StringBuilder();
        int start = from;
        for (int at = from; at < to; at++) {
            char sign = code.charAt(at);
            int opened = at;
            if (head.isEmpty() && Character.isWhitespace(sign)) {
                start = at + 1;
                continue;
            }
            head.append(sign);
            if (sign == '(' || sign == '{') {
                at = closing(at, to);
                head.append(sign == '(' ? ')' : '}');
            }
            if (sign == ';' || (sign == '{' && head.indexOf("=") < 0)) {
                members.add(member(head.toString(), start, opened, at + 1, depth));
                head.setLength(0);
                start = at + 1;
            }
        }
        return members;
    }

    private int closing(int opening, int limit) {
        int open = 0;
        for (int at = opening; at < limit; at++) {
            char sign = code.charAt(at);
            open += sign == '(' || sign == '{' ? 1 : sign == ')' || sign == '}' ? -1 : 0;
            if (open == 0) {
                return at;
            }
        }
        return limit - 1;
    }

    private Member member(String head, int start, int body, int end, int depth) {
        String plain = ANNOTATION.matcher(head).replaceAll(" ");
        Set<String> marks = new HashSet<>(found(ANNOTATION, head));
        MODIFIER.matcher(plain).results().forEach(word -> marks.add(word.group()));
        Matcher type = TYPE.matcher(plain);
        if (type.find()) {
            List<String> bases = found(BASE, plain.substring(type.end()).replaceAll("<[^<>]*+>", " "));
            List<Member> inner = depth < Folders.DEEPEST ? members(body + 1, end - 1, depth + 1) : List.of();
            return new Member(Member.Kind.CLASS, List.of(type.group(1)), marks, bases, start, end, inner);
        }
        List<String> method = found(METHOD, plain);
        List<String> names = depth == 0 ? List.of() : method.isEmpty() ? found(DECLARED, plain) : method;
        Member.Kind kind =
                names.isEmpty() ? Member.Kind.OTHER : method.isEmpty() ? Member.Kind.VARIABLE : Member.Kind.FUNCTION;
        return new Member(kind, names, marks, List.of(), start, end, List.of());
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }
}

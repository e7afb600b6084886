package dev.krait.judge.core.unit;

import dev.krait.judge.core.files.Folders;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits Python source into its members. It follows brackets and indentation only, so it needs no Python. */
final class PythonScanner {
    private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*+";
    private static final Pattern DECORATOR = Pattern.compile("@\\s*+(?:" + NAME + "\\.)*+(" + NAME + ")");
    private static final Pattern CLASS = Pattern.compile("class\\s++(" + NAME + ")\\s*+(?:\\(([^)]*+))?");
    private static final Pattern FUNCTION = Pattern.compile("(?:async\\s++)?def\\s++(" + NAME + ")");
    private static final Pattern VARIABLE =
            Pattern.compile("(?!(?:else|try|except|finally)\\b)(" + NAME + ")\\s*+(?::[^=]*+)?=(?!=)");
    private static final Pattern BASE = Pattern.compile("(" + NAME + ")(?!\\.)");
    private static final Pattern BRANCH = Pattern.compile("(?:else|elif|except|finally)\\b");

    /** A logical line, which may span several lines of the file. */
    private record Line(int indent, int start, String text) {
        int end() {
            return start + text.length();
        }
    }

    private PythonScanner() {}

    /** The code has its comments and strings masked. */
    static List<Member> scan(String code) {
        List<Line> lines = new ArrayList<>();
        int start = 0;
        int open = 0;
        for (int at = 0; at <= code.length(); at++) {
            char sign = at < code.length() ? code.charAt(at) : '\n';
            open += "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0;
            if (at == code.length() || (sign == '\n' && open <= 0 && !code.startsWith("\\", at - 1))) {
                String text = code.substring(start, at).stripLeading();
                if (!text.isEmpty()) {
                    lines.add(new Line(at - start - text.length(), at - text.length(), text));
                }
                start = at + 1;
            }
        }
        return members(lines, 0);
    }

    private static List<Member> members(List<Line> lines, int depth) {
        List<Member> members = new ArrayList<>();
        for (int first = 0, end; first < lines.size(); first = end) {
            int head = first;
            while (head + 1 < lines.size() && lines.get(head).text().startsWith("@")) {
                head++;
            }
            end = head + 1;
            while (end < lines.size()
                    && (lines.get(end).indent() > lines.get(head).indent()
                            || BRANCH.matcher(lines.get(end).text()).lookingAt())) {
                end++;
            }
            members.add(member(lines.subList(first, head), lines.subList(head, end), depth));
        }
        return members;
    }

    private static Member member(List<Line> decorators, List<Line> block, int depth) {
        Set<String> marks = new HashSet<>();
        for (Line line : decorators) {
            DECORATOR.matcher(line.text()).results().limit(1).forEach(name -> marks.add(name.group(1)));
            if (line.text().contains("autouse")) {
                marks.add("autouse");
            }
        }
        String head = block.get(0).text();
        int start = (decorators.isEmpty() ? block : decorators).get(0).start();
        int end = block.get(block.size() - 1).end();
        Matcher type = CLASS.matcher(head);
        if (type.lookingAt() && depth < Folders.DEEPEST) {
            List<String> bases = BASE.matcher(Objects.requireNonNullElse(type.group(2), ""))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            List<Member> inner = members(block.subList(1, block.size()), depth + 1);
            return new Member(Member.Kind.CLASS, List.of(type.group(1)), marks, bases, start, end, inner);
        }
        Matcher function = FUNCTION.matcher(head);
        Matcher variable = VARIABLE.matcher(head);
        if (function.lookingAt()) {
            return new Member(
                    Member.Kind.FUNCTION, List.of(function.group(1)), marks, List.of(), start, end, List.of());
        }
        return variable.lookingAt()
                ? new Member(Member.Kind.VARIABLE, List.of(variable.group(1)), marks, List.of(), start, end, List.of())
                : new Member(Member.Kind.OTHER, List.of(), marks, List.of(), start, end, List.of());
    }
}

package dev.krait.judge.tools.mutate;

import dev.krait.judge.tools.mutate.Mutation.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Mutations that give integers a smaller type, in C, C++ and Java. Each needs a build, so the likeliest slips come first. */
final class Narrowing {
    private static final Pattern LONG =
            Pattern.compile("\\b(?:long(?:\\s+long)?(?:\\s+int)?|int64_t)\\b(?!\\s+(?:double|long)\\b)");
    private static final Pattern ALIAS =
            Pattern.compile("\\btypedef\\s+" + LONG + "\\s+(\\w+)\\s*;|\\busing\\s+(\\w+)\\s*=\\s*" + LONG
                    + "\\s*;|#\\s*define\\s+(\\w+)\\s+" + LONG + "[ \\t]*\\n");

    /** What has to change together with all the types: the suffixes of numbers, and Java's names. */
    private static final Map<Pattern, String> COMPANIONS = Map.of(
            Pattern.compile("(?<=\\b\\d{1,9})[lL]{1,2}\\b"), "",
            Pattern.compile("\\bLong\\b"), "Integer",
            Pattern.compile("(?<=\\.(?:parse|next|mapTo))Long\\b"), "Int");

    private static final Pattern FORMAT_SIZE = Pattern.compile("(?<=%\\d{0,2})(?:ll?|I64)(?=[diu])");

    private Narrowing() {}

    static List<Mutation> of(SourceFile file) {
        Stream<String> aliases = ALIAS.matcher(file.code())
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3)))
                .filter(name -> name != null && !name.equals("int"));
        String wide = Stream.concat(Stream.of(LONG.pattern()), aliases).collect(Collectors.joining("|"));
        return Stream.of(everywhere(file).stream(), declarations(file, wide, "int"), declarations(file, "int", "short"))
                .flatMap(each -> each)
                .toList();
    }

    /** The program of someone who never thought of overflow. */
    private static Optional<Mutation> everywhere(SourceFile file) {
        List<Edit> edits = new ArrayList<>(edits(LONG, file.code(), "int"));
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        String change = "every " + edits.get(0).span().in(file.code()).replaceAll("\\s+", " ") + " to int";
        COMPANIONS.forEach((pattern, replacement) -> edits.addAll(edits(pattern, file.code(), replacement)));
        edits(FORMAT_SIZE, file.text(), "").stream()
                .filter(edit -> edit.span().in(file.code()).isBlank())
                .forEach(edits::add);
        edits.sort(Comparator.comparingInt(edit -> edit.span().start()));
        return Optional.of(new Mutation(file, Mutation.Kind.NARROWING, change, edits, Optional.empty()));
    }

    private static List<Edit> edits(Pattern pattern, String text, String replacement) {
        return pattern.matcher(text)
                .results()
                .map(found -> new Edit(new Span(found.start(), found.end()), replacement))
                .toList();
    }

    /** Declarations that are statements, of variables that grow. One whose address is taken must keep its size. */
    private static Stream<Mutation> declarations(SourceFile file, String type, String narrower) {
        Set<String> growing =
                names("\\b(\\w++)(?:\\[[^;=\\n]{0,80}])?\\s*+(?:[+*]=|\\+\\+|=(?!=)[^;,\\n]{0,80}[+*])", file);
        Set<String> addressed = names("[(,=]\\s*&\\s*(\\w+)", file);
        return Pattern.compile("(?:[;{}]|\\bstatic|\\bprivate)\\s*+(" + type
                        + ")(?:\\[])*\\s++(\\w++\\s*+[=,;\\[][^;]{0,200})")
                .matcher(file.code())
                .results()
                .filter(found -> !Collections.disjoint(declared(found), growing)
                        && Collections.disjoint(declared(found), addressed))
                .map(found -> new Mutation(
                        file,
                        Mutation.Kind.NARROWING,
                        found.group(1).replaceAll("\\s+", " ") + " to " + narrower,
                        List.of(new Edit(new Span(found.start(1), found.end(1)), narrower)),
                        Optional.empty()));
    }

    private static List<String> declared(MatchResult declaration) {
        return Stream.of(declaration.group(2).split(",", -1))
                .map(declarator -> declarator.strip().replaceFirst("(?s)\\W.*", ""))
                .toList();
    }

    private static Set<String> names(String pattern, SourceFile file) {
        return Pattern.compile(pattern)
                .matcher(file.code())
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
    }
}

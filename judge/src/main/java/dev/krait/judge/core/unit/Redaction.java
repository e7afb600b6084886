package dev.krait.judge.core.unit;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sources, cut down to what some of their tests need. A member stays if its class or file does, and either the
 * framework calls it or code that stays has its name. So the other tests go, with the tables and methods that only
 * they use. No line moves.
 */
public final class Redaction {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]++");
    private static final Pattern KNOWN_TO_FRAMEWORKS = Pattern.compile(
            "(?i)(?:async)?(?:setup|teardown)\\w*|pytest\\w*|__\\w+__|conftest|maxDiff|longMessage|run|suite");

    /** With any other annotation or decorator, the framework calls a member without naming it. */
    private static final Set<String> PASSIVE_MARKS = Set.of(
            "abstract",
            "static",
            "private",
            "public",
            "SuppressWarnings",
            "SafeVarargs",
            "fixture",
            "staticmethod",
            "classmethod",
            "property");

    private final Set<Declared> wanted = new HashSet<>();
    private final Set<Declared> kept = new HashSet<>();
    private final Set<TestSource> keptFiles = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    private final Map<TestSource, String> texts = new HashMap<>();
    private final Set<Declared> ofAnyTest = new HashSet<>();

    public Redaction(List<TestSource> sources, List<UnitTest> all, List<UnitTest> needed) {
        all.forEach(test -> ofAnyTest.addAll(test.declarations()));
        needed.forEach(test -> wanted.addAll(test.declarations()));
        sources.forEach(source -> texts.put(source, source.withoutComments()));
        for (int before = -1; before < kept.size() + keptFiles.size(); ) {
            before = kept.size() + keptFiles.size();
            sources.stream().filter(this::isNeeded).forEach(source -> {
                keptFiles.add(source);
                top(source).forEach(member -> visit(member, !holdsTests(source)));
            });
        }
    }

    /** What is left of a file, unless none of it is needed. */
    public Optional<String> of(TestSource source) {
        StringBuilder text = new StringBuilder(Objects.requireNonNull(texts.get(source)));
        top(source).forEach(member -> erase(member, text));
        return Optional.of(text.toString()).filter(any -> keptFiles.contains(source));
    }

    public boolean holdsTests(TestSource source) {
        return top(source).anyMatch(this::holdsTests);
    }

    private static Stream<Declared> top(TestSource source) {
        return source.members().stream().map(member -> new Declared(source, member));
    }

    private boolean isNeeded(TestSource source) {
        return words.contains(source.stem())
                || KNOWN_TO_FRAMEWORKS.matcher(source.stem()).matches()
                || top(source)
                        .anyMatch(member -> holdsWanted(member)
                                || (source.isJava()
                                        && words.contains(member.member().name())));
    }

    private void visit(Declared declared, boolean always) {
        Member member = declared.member();
        if (!always && !kept.contains(declared) && !isNeeded(declared)) {
            return;
        }
        if (kept.add(declared)) {
            int end = member.members().isEmpty()
                    ? member.end()
                    : member.members().get(0).start();
            WORD.matcher(Objects.requireNonNull(texts.get(declared.source())))
                    .region(member.start(), end)
                    .results()
                    .forEach(word -> words.add(word.group()));
        }
        // A class that holds no tests stays whole, since the submission may call any of it.
        boolean whole = !holdsTests(declared);
        declared.members().forEach(inner -> visit(inner, whole));
    }

    private boolean isNeeded(Declared declared) {
        Member member = declared.member();
        if (holdsWanted(declared)) {
            return true;
        }
        boolean named = member.names().stream().anyMatch(words::contains);
        if (member.kind() == Member.Kind.CLASS) {
            return named;
        }
        return !isTest(declared)
                && (named
                        || member.kind() == Member.Kind.OTHER
                        || !PASSIVE_MARKS.containsAll(member.marks())
                        || KNOWN_TO_FRAMEWORKS.matcher(member.name()).matches());
    }

    /** Disabled tests count too. */
    private boolean isTest(Declared declared) {
        Member member = declared.member();
        boolean looksLikeOne = declared.source().isJava()
                ? member.isMarked(JunitTests.TEST_ANNOTATIONS)
                : member.name().startsWith("test") && !member.marks().contains("fixture");
        return member.kind() == Member.Kind.FUNCTION && (looksLikeOne || ofAnyTest.contains(declared));
    }

    private boolean holdsTests(Declared declared) {
        return isTest(declared)
                || ofAnyTest.contains(declared)
                || declared.members().anyMatch(this::holdsTests);
    }

    private boolean holdsWanted(Declared declared) {
        return wanted.contains(declared) || declared.members().anyMatch(this::holdsWanted);
    }

    private void erase(Declared declared, StringBuilder text) {
        Member member = declared.member();
        if (kept.contains(declared)) {
            declared.members().forEach(inner -> erase(inner, text));
            return;
        }
        for (int at = member.start(); at < member.end(); at++) {
            text.setCharAt(at, text.charAt(at) == '\n' ? '\n' : ' ');
        }
        // A Python class needs a statement.
        if (!declared.source().isJava()) {
            text.setCharAt(member.start(), '0');
        }
    }
}

package dev.krait.judge.core.unit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the functions and methods that unittest or pytest would run. */
final class PythonTests {
    /** A test that is expected to fail says nothing about a submission. */
    private static final Set<String> DISABLED = Set.of("skip", "xfail", "expectedFailure");

    private final List<TestSource> sources;
    private final List<UnitTest> tests = new ArrayList<>();

    PythonTests(List<TestSource> sources) {
        this.sources = sources;
    }

    List<UnitTest> list() {
        for (TestSource source : sources) {
            if (source.mayHoldTests()) {
                Map<String, Declared> latest = new LinkedHashMap<>();
                source.members().forEach(member -> latest.put(member.name(), new Declared(source, member)));
                latest.values().forEach(member -> add(member, source.path(), List.of(), false));
            }
        }
        return tests;
    }

    private void add(Declared declared, String outerId, List<Declared> around, boolean inTestCase) {
        Member member = declared.member();
        String id = outerId + "::" + member.name();
        List<Declared> context = Declared.joined(around, List.of(declared));
        if (member.isMarked(DISABLED) || member.marks().contains("fixture") || around.contains(declared)) {
            return;
        }
        if (member.kind() == Member.Kind.FUNCTION && member.name().startsWith("test")) {
            String name = id.replaceFirst("\\.py::", ".").replaceAll("::|/", ".");
            tests.add(new UnitTest(name, id, !inTestCase, context));
        } else if (member.kind() == Member.Kind.CLASS) {
            List<Declared> classes = declared.withBases(sources);
            boolean testCase = classes.stream()
                    .flatMap(type -> type.member().bases().stream())
                    .anyMatch(base -> base.endsWith("TestCase"));
            if ((testCase || isPytestClass(classes)) && !isOptedOut(declared)) {
                Declared.membersOf(classes)
                        .forEach(namesakes -> add(namesakes.get(namesakes.size() - 1), id, context, testCase));
            }
        }
    }

    /** pytest passes over a class that has a constructor. */
    private static boolean isPytestClass(List<Declared> classes) {
        return classes.get(0).member().name().startsWith("Test")
                && classes.stream()
                        .flatMap(Declared::members)
                        .noneMatch(inner -> inner.member().name().equals("__init__"));
    }

    private static boolean isOptedOut(Declared type) {
        return type.members()
                .anyMatch(inner -> inner.source().textOf(inner.member()).matches("(?s)__test__\\s*=\\s*False.*"));
    }
}

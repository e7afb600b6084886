package dev.krait.judge.core.unit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the methods that JUnit 5, 4 or 3 would run. */
final class JunitTests {
    static final Set<String> TEST_ANNOTATIONS =
            Set.of("Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory");

    private static final Set<String> DISABLED = Set.of("Disabled", "Ignore");
    private static final Set<String> NEVER_RUN = Set.of("abstract", "interface", "private");

    private final List<TestSource> sources;
    private final Set<String> annotations = new HashSet<>(TEST_ANNOTATIONS);
    private final List<UnitTest> tests = new ArrayList<>();

    JunitTests(List<TestSource> sources) {
        this.sources = sources;
        // An annotation of the teacher's own may stand for @Test.
        sources.stream()
                .flatMap(TestSource::classes)
                .filter(type -> type.isMarked(TEST_ANNOTATIONS))
                .forEach(type -> annotations.add(type.name()));
    }

    List<UnitTest> list() {
        for (TestSource source : sources) {
            source.members().forEach(type -> addOutermost(new Declared(source, type), source.packagePrefix()));
        }
        return tests;
    }

    /** A static nested class runs by itself, as a top-level one does. */
    private void addOutermost(Declared type, String prefix) {
        String binaryName = prefix + type.member().name();
        if (type.member().kind() == Member.Kind.CLASS && !type.member().isMarked(NEVER_RUN)) {
            add(type, binaryName.replace('$', '.'), binaryName, List.of());
        }
        type.members()
                .filter(inner -> inner.member().marks().contains("static"))
                .forEach(inner -> addOutermost(inner, binaryName + "$"));
    }

    private void add(Declared type, String name, String selector, List<Declared> around) {
        if (type.member().isMarked(DISABLED) || around.contains(type)) {
            return;
        }
        List<Declared> classes = type.withBases(sources);
        List<Declared> context = Declared.joined(around, List.of(type));
        boolean junit3 = classes.stream().anyMatch(each -> each.member().bases().contains("TestCase"));
        for (List<Declared> namesakes : Declared.membersOf(classes)) {
            Member first = namesakes.get(0).member();
            List<Declared> methods = namesakes.stream()
                    .filter(method -> isTest(method.member(), junit3))
                    .toList();
            if (!methods.isEmpty()) {
                tests.add(new UnitTest(name + "." + first.name(), selector, false, Declared.joined(context, methods)));
            } else if (first.marks().contains("Nested") && !first.marks().contains("static")) {
                add(namesakes.get(0), name + "." + first.name(), selector, context);
            }
        }
    }

    private boolean isTest(Member method, boolean junit3) {
        boolean byName =
                junit3 && method.name().startsWith("test") && method.marks().contains("public");
        return method.kind() == Member.Kind.FUNCTION
                && (method.isMarked(annotations) || byName)
                && !method.isMarked(DISABLED)
                && !method.isMarked(Set.of("private", "static"));
    }
}

package dev.krait.judge.core.unit;

import java.util.List;

/** One test method. */
public final class UnitTest {
    private final String name;
    private final String selector;
    private final boolean needsPytest;
    private final List<Declared> declarations;

    /** The declarations are the method's, and those of the classes that it runs in. */
    UnitTest(String name, String selector, boolean needsPytest, List<Declared> declarations) {
        this.name = name;
        this.selector = selector;
        this.needsPytest = needsPytest;
        this.declarations = declarations;
    }

    /** The tests in files of one language, in the order in which they are written. Disabled tests are left out. */
    public static List<UnitTest> in(List<TestSource> sources) {
        return sources.stream().anyMatch(TestSource::isJava)
                ? new JunitTests(sources).list()
                : new PythonTests(sources).list();
    }

    /** The package or module, the classes and the method, with dots between them. */
    public String name() {
        return name;
    }

    /** The Java class to run, or pytest's id of the test. */
    public String selector() {
        return selector;
    }

    public boolean needsPytest() {
        return needsPytest;
    }

    List<Declared> declarations() {
        return declarations;
    }
}

package dev.krait.judge.core.unit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class UnitTestTest {
    private static final List<TestSource> JAVA = List.of(
            source("Base.java", """
                    package p;
                    abstract class Base<T> {
                        abstract T make();
                        @Test void inherited() { make(); }
                        @Test void overridden() {}
                    }
                    """),
            source("ATest.java", """
                    package p;
                    import org.junit.jupiter.api.*;
                    @Tag("class X {") class ATest extends Base<Map<String, int[]>> {
                        static final Map<String, Integer> SECRETS = new HashMap<String, Integer>() {{ put("}", 111); }};
                        int shared = 5, other = 6;
                        @BeforeEach void setUp() { other++; }
                        @Override Map<String, int[]> make() { return null; }
                        @Override void overridden() {}
                        /** Expects 222. @Test void comment() {} */
                        @ParameterizedTest(name = "{0}") @MethodSource void hidden(int n) { SECRETS.get(Table.NAME); }
                        static int[] hidden() { return new int[] {333}; }
                        @org.junit.jupiter.api.Test void shown() { helper('{'); }
                        void helper(char c) {}
                        @Test @Disabled void off() { use(444); }
                        @Nested class Inner { @BeforeEach void more() { use(555); } @RepeatedTest(2) void deep() {} }
                        static class Apart { @Test void alone() {} }
                    }
                    """),
            source("Table.java", "package p; class Table { static String NAME = \"666\"; }"),
            source("Old.java", "public class Old extends junit.framework.TestCase { public void testIt() {} }"));

    private static final List<TestSource> PYTHON = List.of(source("sub/test_a.py", """
            import unittest, pytest
            CASES = [
            111,
            ]
            @pytest.fixture
            def test_data(): return 222
            @pytest.mark.parametrize("n",
                CASES)
            def test_hidden(n, test_data):
                text = \"""
            def test_in_string(): 333
            \"""
            class Mixin:
                def test_mixed(self): pass  # 444
            class A(Mixin, unittest.TestCase):
                def setUp(self): self.n = 5
                async def test_shown(self): self.helper()
                def helper(self): pass
                @unittest.skip("later")
                def test_off(self): 555
            class TestWithConstructor:
                def __init__(self): pass
                def test_never(self): pass
            """));

    private static TestSource source(String path, String text) {
        return new TestSource(path, text.replace("\n", "\r\n").getBytes(UTF_8));
    }

    private static String shownCode(List<TestSource> sources) {
        List<UnitTest> all = UnitTest.in(sources);
        Redaction redaction = new Redaction(
                sources,
                all,
                all.stream().filter(test -> test.name().endsWith("shown")).toList());
        return sources.stream().flatMap(source -> redaction.of(source).stream()).collect(Collectors.joining());
    }

    @Test
    void listsWhatJunitWouldRun() {
        assertThat(UnitTest.in(JAVA))
                .extracting(test -> test.name() + " " + test.selector())
                .containsExactly(
                        "p.ATest.hidden p.ATest",
                        "p.ATest.shown p.ATest",
                        "p.ATest.Inner.deep p.ATest",
                        "p.ATest.inherited p.ATest",
                        "p.ATest.Apart.alone p.ATest$Apart",
                        "Old.testIt Old");
    }

    @Test
    void listsWhatPytestWouldRun() {
        assertThat(UnitTest.in(PYTHON))
                .extracting(UnitTest::name)
                .containsExactly("sub.test_a.test_hidden", "sub.test_a.A.test_shown", "sub.test_a.A.test_mixed");
    }

    @Test
    void shownJavaKeepsOnlyWhatItUses() {
        assertThat(shownCode(JAVA))
                .contains("void shown()", "void helper", "void setUp", "other = 6", "abstract T make", "import org")
                .doesNotContain("111", "222", "333", "444", "555", "666", "inherited", "alone", "testIt");
    }

    @Test
    void shownPythonKeepsOnlyWhatItUsesAndMovesNoLine() {
        String shown = shownCode(PYTHON);
        assertThat(shown)
                .contains("def helper", "def setUp", "class Mixin")
                .doesNotContain("111", "222", "333", "444", "555");
        assertThat(shown.lines().toList().get(16)).contains("test_shown");
    }
}

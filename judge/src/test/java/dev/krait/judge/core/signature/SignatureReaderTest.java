package dev.krait.judge.core.signature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.signature.Type.Basic;
import dev.krait.judge.core.signature.Type.Sequence;
import dev.krait.judge.core.yaml.Yaml;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignatureReaderTest {
    private static final Type INTS = new Sequence(Basic.INT, false);

    private static Signature read(String text) {
        Yaml file = Yaml.parse("krait.yaml", text);
        return SignatureReader.read(file.get("signature"), file.get("result"));
    }

    private static String block(String java) {
        return "signature: |\n" + java.indent(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "List<List<Long>> f(int[] a, TreeNode b)",
                "public static java.util.List<List<Long>>\u00a0f(final int a [], TreeNode b) throws Exception;",
                "/** class Other { int g() } */\nclass Solution {\n  // {\n  public List<List<Long>> f(int[] a,\n"
                        + "TreeNode b) {\n\n  }\n}",
                "import java.util.*;\nclass TreeNode { int val; TreeNode() {} }\n"
                        + "public class Solution { List<List<Long>> f(int[] a, TreeNode b) { return g(\"}\", '}'); } };"
            })
    void aFunctionIsTheSameHoweverItIsPasted(String java) {
        Method method = new Method(
                "f",
                List.of(new Parameter("a", INTS), new Parameter("b", Basic.TREE_NODE)),
                Optional.of(new Sequence(new Sequence(Basic.LONG, true), true)));
        assertThat(read(block(java))).isEqualTo(new Signature.Function(method, Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cache", "Solution"})
    void aClassWithAConstructorIsADesign(String name) {
        assertThat(read(block("class %1$s { public %1$s(int[] a) {} void clear() {} char get() {} }".formatted(name))))
                .isEqualTo(new Signature.Design(
                        name,
                        List.of(new Parameter("a", INTS)),
                        List.of(
                                new Method("clear", List.of(), Optional.empty()),
                                new Method("get", List.of(), Optional.of(Basic.CHAR)))));
    }

    @Test
    void theAnswerOfAVoidFunctionIsItsFirstArgumentOrTheNamedOne() {
        String text = "signature: void f(int[] a,\n  ListNode b)\n";
        assertThat(((Signature.Function) read(text)).answerType()).isEqualTo(INTS);
        assertThat(((Signature.Function) read(text + "result: b")).answerType()).isEqualTo(Basic.LIST_NODE);
        assertThatThrownBy(() -> read(text + "result: c"))
                .hasMessage("krait.yaml:3: result names c, which is not an argument of f");
        assertThatThrownBy(() -> read("signature: int f(int[] a)\nresult: a")).hasMessageContaining("returns void");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    class Solution {~~ Node f(int a) {} }    | 4: signature has the type Node,
                    int f(~List<Map<Integer, Long>> a)       | 3: signature has the type Map,
                    int f(Integer[] a)                       | outside a List, write int
                    class Solution extends Api { int f() }   | the type Api
                    int f(int a, int a)                      | two arguments named a
                    class A { int f() int f(int a) }         | the name f twice
                    class A { A() A(int a) int f() }         | second constructor
                    class A { int f() } class B { }          | further class, B
                    int f() int g()                          | has 2 methods
                    void f(int a, int[] b)                   | makes a the answer
                    void f()                                 | no argument to change
                    int f(int größe)                         | ASCII letter
                    int f(int a                              | ends where "," or ")" should be
                    class Solution { int f() {               | ends where "}" should be
                    int f() /* to the end                    | never closed
                    // nothing                               | has no method
                    """)
    void anythingElseIsRefusedWithItsCause(String java, String message) {
        assertThatThrownBy(() -> read(block(java.replace('~', '\n'))))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("krait.yaml:")
                .hasMessageContaining(message);
    }

    @Test
    void sizeAndNestingAreLimited() {
        assertThat(read("signature: int" + "[]".repeat(16) + " f()")).isInstanceOf(Signature.Function.class);
        for (String type : List.of("int" + "[]".repeat(17), "List<".repeat(10_000))) {
            assertThatThrownBy(() -> read("signature: " + type + " f()")).hasMessageContaining("more than 16 deep");
        }
        assertThatThrownBy(() -> read("signature: " + "a".repeat(70_000))).hasMessageContaining("longer than 65536");
    }
}

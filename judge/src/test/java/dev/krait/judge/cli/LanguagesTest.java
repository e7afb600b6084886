package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each program here doubles its input, unless its name says which verdict it is to get. */
@Tag("slow")
class LanguagesTest {
    private static final String JAVA_MAIN =
            "public static void main(String[] a) throws Exception { int n = new java.util.Scanner(System.in).nextInt(); %s System.out.println(2 * n); }";

    private Tree tree;
    private Tree in;

    @BeforeEach
    void layOut(@TempDir Path root) {
        tree = new Tree(root).test("p/1", 21, 42);
        in = tree.in("in");
    }

    private Map<String, JsonNode> gradeAll(Object... options) {
        Map<String, JsonNode> results = Krait.json(
                        Stream.concat(Stream.of("grade", tree.path("p"), in.root()), Stream.of(options))
                                .toArray())
                .expect(0)
                .results();
        assertThat(results).hasSameSizeAs(Folders.list(in.root()));
        results.forEach((name, result) -> assertThat(result.get("verdict").asText())
                .as("%s: %s", name, result)
                .isEqualTo(name.matches("[A-Z]{2,3}-.*") ? name.split("-")[0] : "AC"));
        return results;
    }

    private void java(String name, String members, String statements) {
        in.write(name + ".java", "public class Solution { " + members + JAVA_MAIN.formatted(statements) + " }");
    }

    @Test
    void javaClassesMayHaveAnyNameAndPackage() {
        String main = JAVA_MAIN.formatted("");
        in.write(
                "not a name.java",
                "package a.b;\n/* class Fake { */ class First { String s = \"public class Other {\"; }\npublic class Real { "
                        + main + " }");
        in.write("nested.java", "class Outer { static class Inner { " + main.replace("String[]", "String...") + " } }");
        in.write(
                "two-mains.java",
                "class Scratch { public static void main(String[] a) {} }\npublic class Real { " + main + " }");
        in.write("several/Main.java", "public class Main { " + main.replace("2 * n", "lib.Twice.of(n)") + " }");
        in.write(
                "several/lib/Twice.java",
                "package lib; public class Twice { public static int of(int n) { return 2 * n; } public static void main(String[] a) {} }");
        in.write("marked.java", "\ufeffclass A {\r\n" + main + "\r\n}");
        in.write("wide.java", ("class A { " + main + " }").getBytes(StandardCharsets.UTF_16));
        in.write("latin.java", ("// caf\u00e9\nclass A { " + main + " }").getBytes(ISO_8859_1));
        in.write("CE-no-main.java", "class A {}");
        in.write("CE-syntax.java", "class A {\n\n  int x = ;\n}");
        Map<String, String> before = in.contents();
        assertThat(gradeAll().get("CE-syntax").get("message").asText()).contains("CE-syntax.java:3");
        assertThat(in.contents()).isEqualTo(before);
    }

    @Test
    void theJvmGetsTheMemoryThatTheLimitPromises() {
        java("array", "", "byte[] b = new byte[192 << 20]; java.util.Arrays.fill(b, (byte) 1);");
        java(
                "garbage",
                "static Object sink;",
                "byte[][] live = new byte[150 * 64][]; for (int i = 0; i < 60000; i++) { live[i % live.length] = new byte[16384]; sink = new int[100]; }");
        java("deep", "static int f(int d) { return d == 0 ? 0 : 1 + f(d - 1); }", "n += f(1000000) - 1000000;");
        java("MLE-heap", "", "long[] l = new long[100 << 20];");
        java(
                "MLE-thread",
                "",
                "Thread t = new Thread(() -> { long[] l = new long[100 << 20]; }); t.start(); t.join();");
        java(
                "RTE-pretends",
                "",
                "System.err.println(\"Terminating due to java.lang.OutOfMemoryError\"); System.exit(3);");
        gradeAll("--time-limit", 20);
    }

    @Test
    void runtimesStartInLittleMemoryAndSpeakUtf8() {
        Programs.require("python3", "node");
        tree.test("p/1", "\u00e9", "\u00e9\u4e16");
        in.write(
                "j.java",
                "class A { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).next() + \"\u4e16\"); } }");
        in.write("p.py", "print(input() + '\u4e16')");
        in.write("n.js", "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').trim() + '\u4e16')");
        gradeAll("--memory-limit", 64);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void scriptsRunInEitherIsolation(Isolation mode) {
        Programs.require("python3", "node");
        Krait.requireIsolation(mode);
        in.write("queue.py", "import queue\nqueue.Queue()\nprint(2 * int(open(0).read()))");
        in.write("declared.py", "# coding: latin-1\nprint(len('\u00e9') * 2 * int(input()))".getBytes(ISO_8859_1));
        in.write("modules/solve.py", "import twice\nprint(twice.of(int(input())))");
        in.write("modules/twice.py", "def of(n): return 2 * n");
        in.write("CE-python.py", "print(1)\nif x\n");
        in.write("RTE-python.py", "print(42)\n1 / 0\n");
        String read = "const n = require('fs').readFileSync(0, 'utf8');";
        in.write(
                "deep.js",
                read + "const f = d => d ? 1 + f(d - 1) : 0; console.log(2 * n + f(1e5) - 1e5); process.exit(0);");
        in.write("module.js", "import fs from 'fs'; console.log(2 * fs.readFileSync(0, 'utf8'));");
        in.write("required/main.js", read + "console.log(require('./twice')(n));");
        in.write("required/twice.js", "module.exports = n => 2 * n;");
        in.write("CE-node.js", "console.log(42);\nlet = = 1;");
        in.write("CE-module.js", "import fs from 'fs';\nlet = = 1;");
        in.write(
                "MLE-node.js", "const all = []; for (let i = 0; i < 200; i++) all.push(new Array(1e6).fill(i + 0.5));");
        in.write("RTE-abort.js", "process.abort();");
        java("jvm", "", "java.io.File.createTempFile(\"abc\", null);");
        in.write("CE-unknown.txt", "42");
        Map<String, JsonNode> results = gradeAll("--isolation", mode, "--time-limit", 20);
        assertThat(results.get("RTE-python").at("/tests/0/stderr").asText()).contains("File \"RTE-python.py\", line 2");
    }

    @Test
    void nativeProgramsGetTheirStackAndNoMoreMemory() {
        Programs.require("gcc", "g++");
        String start = "#include <cstdio>\n#include <cstring>\n#include <bit>\n";
        String end = "int n; std::scanf(\"%d\", &n); std::printf(\"%d\", n * std::popcount(3u)); }";
        in.write(
                "deep.cpp",
                start
                        + "int f(int d) { volatile char c[64] = {}; return d ? f(d - 1) + c[d % 64] : 0; } int main() { f(1000000); "
                        + end);
        in.write("untouched.CPP", start + "char big[1 << 30]; int main() { big[std::getc(stderr) & 1] = 1; " + end);
        in.write("MLE-global.cpp", start + "char big[1 << 29]; int main() { std::memset(big, 1, sizeof big); " + end);
        in.write(
                "MLE-new.cc",
                start + "char *volatile p; int main() { p = new char[1 << 29]; std::memset(p, 1, 1 << 29); " + end);
        in.write(
                "parts/main.c",
                "#include <stdio.h>\n#include \"lib/twice.h\"\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\",twice(n));}");
        in.write("parts/lib/twice.h", "int twice(int);");
        in.write("parts/lib/twice.c", "#include <math.h>\nint twice(int n){return round(hypot(2*n,0));}");
        gradeAll("--time-limit", 20);
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void compilersAreSandboxedToo(Isolation mode) {
        Programs.require("gcc");
        Krait.requireIsolation(mode);
        tree.write(
                "p/problem.yaml",
                "problem_format_version: 2025-09\nlimits: {time_limit: 1, compilation_memory: 200, code: 1}");
        tree.test("p/data/secret/1", "1", "top_secret");
        in.write("CE-outside.c", "#include \"" + tree.path("p/data/secret/1.ans") + "\"\n");
        in.write("CE-endless.c", "#include \"/dev/zero\"\n");
        in.write("CE-array.c", "char big[1000000000] = {1}; int main(int c, char **v) { return big[c]; }");
        in.write("CE-long.c", Tree.DOUBLER + " ".repeat(1024));
        tree.openToAll();
        Map<String, JsonNode> results = gradeAll("--isolation", mode);
        assertThat(results.get("CE-outside").get("message").asText()).doesNotContain("top_secret");
        assertThat(results.get("CE-endless").get("message").asText()).contains("memory limit of 200 MiB");
        assertThat(results.get("CE-array").get("message").asText()).containsPattern("(disk|memory) limit of 2");
        assertThat(results.get("CE-long").get("message").asText()).contains("size limit of 1 KiB");
    }

    @Test
    void rust() {
        Programs.require("rustc");
        in.write(
                "a b/main.rs",
                "mod twice; fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!(\"{}\", twice::of(s.trim().parse().unwrap())); }");
        in.write("a b/twice.rs", "pub fn of(n: i32) -> i32 { 2 * n }");
        in.write("RTE-panic.rs", "fn main() { panic!() }");
        gradeAll();
    }

    @Test
    void go() {
        Programs.require("go");
        in.write(
                "a_test.go",
                "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }");
        gradeAll();
    }

    @Test
    void kotlin() {
        Programs.require("kotlinc");
        in.write("1 a.kt", "package p\nfun main() { println(2 * readLine()!!.toInt()) }");
        gradeAll();
    }
}

package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SourcesTest {
    private static final String DOUBLER = "print(2 * int(input()))\n";

    private Tree tree;

    @BeforeEach
    void layOut(@TempDir Path root) {
        Programs.require("python3");
        tree = new Tree(root);
        tree.in("p").problem("").test("data/secret/1", 1, 2);
    }

    private JsonNode check(Map<String, String> variables, String solution) {
        return Krait.jsonWith(variables, "check", tree.path("p"), tree.path(solution))
                .result();
    }

    private String verdict(String solution) {
        return check(Map.of(), solution).get("verdict").asText();
    }

    @Test
    void aPython2ShebangNeedsALanguageOfThatId() {
        tree.write("old/main.py", "#!/usr/bin/env python2.7\r\nimport part\r\n");
        tree.write("old/part.py", DOUBLER);
        assertThat(verdict("old")).isEqualTo("CE");
        assertThat(check(Map.of(), "old").get("message").asText())
                .contains("main.py", "Python 2", "not a known language");
        Path own = tree.write("languages.yaml", """
                python2:
                  extensions: [py2]
                  tools: [python3]
                  run: ["{tool}", "./{entry}"]
                  probe: {file: probe.py2, text: "print(2 * int(input()))"}
                """);
        JsonNode result = check(Map.of("KRAIT_LANGUAGES", own.toString()), "old");
        assertThat(result.get("language").asText()).isEqualTo("python2");
        assertThat(result.get("verdict").asText()).isEqualTo("AC");
        tree.write("new.py", "#!/usr/bin/python3\n# once python2\n" + DOUBLER);
        assertThat(verdict("new.py")).isEqualTo("AC");
    }

    @Test
    void anIncludedEntryPointStartsAndImportsTheSubmission() {
        tree.write("p/include/python3/main.py", "from twice import twice\nprint(twice(int(input())))\n");
        tree.write("twice.py", "def twice(n): return 2 * n\n");
        tree.write("own/twice.py", tree.read("twice.py"));
        tree.write("own/__main__.py", "import twice\nprint('my own test')\n");
        assertThat(List.of(verdict("twice.py"), verdict("own"))).containsOnly("AC");
    }

    @Test
    void aValidatorsScriptMayBeSavedOnWindows() {
        tree.write("p/output_validator/run", "\ufeff#!/bin/sh\r\nexit 42\r\n");
        tree.write("any.py", "print(7)");
        assertThat(verdict("any.py")).isEqualTo("AC");
    }

    @Test
    void aWindows1252LiteralInCIsTheSameAsInUtf8() {
        Programs.require("g++");
        String text = "#include <stdio.h>\r\nint main() { printf(\"%d\", (int) sizeof \"\u00e9\" - 1); }\r\n";
        for (String name : List.of("a.c", "a.cpp")) {
            tree.write(name, text.getBytes(Charset.forName("windows-1252")));
            assertThat(verdict(name)).as(name).isEqualTo("AC");
        }
    }

    @Test
    void anEncodingNeedNotBeMarkedOrTrulyDeclared() {
        String text = "# -*- coding: utf-8 -*-\r\nprint(ord('\u00e9') - 231)\r\n";
        for (String charset : List.of("UTF-16LE", "UTF-16BE", "UTF-16", "windows-1252")) {
            tree.write("a.py", text.getBytes(Charset.forName(charset)));
            assertThat(verdict("a.py")).as(charset).isEqualTo("AC");
        }
    }
}

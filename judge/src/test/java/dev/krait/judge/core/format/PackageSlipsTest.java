package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.problem.Validator;
import dev.krait.judge.core.yaml.Yaml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackageSlipsTest extends Reading {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "data/secret/2.out",
                "data/secret/2.ans",
                "data/secret/2.in.txt",
                "data/sample/input2.txt",
                "data/extra/input2.txt",
                "tests/2.in",
                "2.in",
                "problem.yaml.txt",
                "data/secret/1.YAML"
            })
    void aFileThatIsNotReadIsNamed(String file) {
        tree.problem("");
        write("data/secret/1.IN, data/secret/1.ANS, data/secret/1.png, data/sample/3.in.statement, " + file);
        assertThat(tests(problem())).containsExactly("secret/1: data/secret/1.IN > data/secret/1.ANS");
        assertThat(warnings).singleElement().asString().contains(file.substring(file.lastIndexOf('/') + 1));
    }

    @Test
    void samplesAloneAreReported() {
        tree.problem("").test("data/sample/1", 1, 2);
        assertThat(problem().tests()).hasSize(1);
        assertThat(warnings).singleElement().asString().contains("only the samples", "krait generate");
    }

    @Test
    void dataThatIsPartlyGeneratedIsReported() {
        tree.problem("").test("data/secret/a", 1, 2).test("data/secret/big/1", 1, 2);
        tree.write(
                "generators/generators.yaml",
                "data: {secret: {data: {a: {in: '1'}, big: {data: [{'': {generate: gen.py, count: 2}}]}}}}");
        problem();
        assertThat(warnings).singleElement().asString().contains("holds 2 tests", "at least 3", "krait generate");
        tree.test("data/secret/big/2", 1, 2);
        problem();
        assertThat(warnings).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"old.py.disabled", "v.cpp.bak", "Makefile", "cases/1.json"})
    void whatIsNoProgramIsNoValidator(String stray) {
        tree.test("data/secret/1", 1, 2).write("problem.yaml", "validation: custom");
        write("output_validators/v/v.py, output_validators/w.hs, output_validators/" + stray);
        assertThat(problem().validation().programs())
                .extracting(Validator::path)
                .containsExactly(tree.path("output_validators/v"), tree.path("output_validators/w.hs"));
        assertThat(warnings).singleElement().asString().contains(stray.split("/")[0] + ": left out");
    }

    @ParameterizedTest
    @CsvSource({"secret/a, true", "secret/b1, true", "secret/c, false", "'secret/ a', false"})
    void spacesInBracesAreIgnored(String test, boolean matches) {
        assertThat(Glob.of("secret/{ a, b* }", Yaml.parse("", "")).matches(test))
                .isEqualTo(matches);
        assertThat(Glob.of("{ sample , secret/{ a, b* } }", Yaml.NOTHING).matches(test))
                .isEqualTo(matches);
    }

    @Test
    void settingsMayBeUtf16WithNoMark() {
        tree.test("data/secret/1", 1, 2).write("problem.yaml", "name: Café\r\n".getBytes(UTF_16LE));
        assertThat(problem().titles()).containsExactly("Café");
    }
}

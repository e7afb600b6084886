package dev.krait.judge.tools.author.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.krait.judge.core.compare.DefaultComparison;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.problem.ComparisonChoice;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.SignatureReader;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.testing.Programs;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The exported output validator against Krait's own comparison, on answers and outputs that nearly match. */
class PortableComparisonTest {
    private static final String RUNNER = """
            import compare, json, sys
            for arguments, answer, output in json.load(open("cases.json", encoding="utf-8")):
                print(compare.complaint("calls", answer.encode(), output.encode(), compare.Settings(arguments)) is None)
            """;
    private static final String CALLS = "[\"Bag\",\"size\",\"means\",\"size\"]\n[[],[],[],[]]\n";
    private static final String DESIGN =
            "class Bag { public Bag() {} public long size() {} public double[] means() {} }";
    private static final List<String> WORDS = List.of(
            "1", "1", "1.0", "1.01", "1.02", "-1", "+1", "2", "1e0", ".5", "5.", "0", "-0", "a", "A", "é", "x-1", "−1",
            "1,2", ".", "-", "e");
    private static final List<String> SPACES = List.of(" ", " ", "\n", "\n", "", "  ", " \n", "\n\n", "\r\n", "\t");
    private static final List<String> SCALARS = List.of(
            "1",
            "1",
            "1.0",
            "1.00001",
            "1.01",
            "1.02",
            "2",
            "0",
            "-0",
            "null",
            "9007199254740993",
            "9007199254740992",
            "\"a\"",
            "\"A\"",
            "\"1\"",
            "true",
            "[]",
            "NaN");

    private final Random random = new Random(1);
    private final List<List<Object>> cases = new ArrayList<>();
    private final List<Boolean> verdicts = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void text() throws Exception {
        for (int round = 0; round < 4000; round++) {
            List<String> pieces = new ArrayList<>();
            for (int i = random.nextInt(5); i > 0; i--) {
                pieces.add(pick(WORDS) + pick(SPACES));
            }
            String answer = String.join("", pieces);
            if (random.nextBoolean()) {
                Collections.shuffle(pieces, random);
            }
            pieces.replaceAll(piece -> random.nextInt(3) > 0
                    ? piece
                    : (random.nextBoolean() ? pick(WORDS) : piece.strip()) + pick(SPACES));
            add(
                    pick(List.of("lines", "numbers", "any-order", "any-order-deep")),
                    Optional.empty(),
                    answer,
                    String.join("", pieces));
        }
        assertAgreement();
    }

    @Test
    void values() throws Exception {
        List<String> types =
                List.of("long", "double", "String[]", "int[][]", "double[][]", "TreeNode[]", "ListNode", DESIGN);
        for (int round = 0; round < 4000; round++) {
            String type = pick(types);
            boolean design = type.equals(DESIGN);
            int depth =
                    (int) Pattern.compile("\\[]|Node").matcher(type).results().count();
            Object answer = design ? List.of("null", value(0), value(1), value(0)) : value(depth);
            Signature signature = SignatureReader.read(
                    Yaml.value(folder, 1, "signature", design ? type : type + " f(int n)"), Yaml.NOTHING);
            add(
                    pick(List.of("tokens", "exact", "any-order", "any-order-deep")),
                    Optional.of(signature),
                    answer + "\n",
                    changed(answer).toString());
        }
        assertAgreement();
    }

    private Object value(int depth) {
        return depth == 0
                ? pick(SCALARS.stream().filter(scalar -> !scalar.equals("[]")).toList())
                : Stream.generate(() -> value(depth - 1))
                        .limit(random.nextInt(4))
                        .toList();
    }

    private Object changed(Object value) {
        if (!(value instanceof List<?> list)) {
            return random.nextInt(4) == 0 ? pick(SCALARS) : value;
        }
        List<Object> elements = new ArrayList<>(list.stream().map(this::changed).toList());
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> Collections.shuffle(elements, random);
            case 3 -> elements.add("null");
            default -> {}
        }
        return elements.isEmpty() && random.nextInt(5) == 0 ? "null" : elements;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void add(String mode, Optional<Signature> signature, String answer, String output) {
        Optional<BigDecimal> tolerance = Optional.of(new BigDecimal("0.01")).filter(error -> random.nextBoolean());
        Validation validation = Validation.DEFAULT.with(
                new ComparisonChoice(Optional.of(ComparisonMode.named(mode)), tolerance, signature));
        TestCase test =
                TestCase.of("1", CALLS.getBytes(UTF_8), TestSettings.NONE).withAnswer(answer.getBytes(UTF_8));
        Problem problem = Problem.plain("p", folder, List.of(test)).withValidation(validation);
        cases.add(List.of(new PortableComparison(problem).arguments(test), answer, output));
        verdicts.add(DefaultComparison.mismatch(test, new Content.Held(output.getBytes(UTF_8)), validation)
                .isEmpty());
    }

    private void assertAgreement() throws Exception {
        Programs.require("python3");
        Files.write(folder.resolve("compare.py"), Resources.read(PortableComparison.class, PortableComparison.PROGRAM));
        Files.writeString(folder.resolve("calls"), CALLS);
        new ObjectMapper().writeValue(folder.resolve("cases.json").toFile(), cases);
        Process python = new ProcessBuilder("python3", "-c", RUNNER)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        List<String> theirs = new String(python.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        assertThat(python.waitFor())
                .as("%s", theirs.subList(Math.max(0, theirs.size() - 20), theirs.size()))
                .isZero();
        for (int i = 0; i < cases.size(); i++) {
            assertThat(theirs.get(i))
                    .as("%s", cases.get(i))
                    .isEqualToIgnoringCase(verdicts.get(i).toString());
        }
        assertThat(Collections.frequency(verdicts, true)).isBetween(1000, 3000);
    }
}

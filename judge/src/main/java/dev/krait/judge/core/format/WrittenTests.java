package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.signature.Type;
import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;

/** The tests that are written out in a krait.yaml, under {@code examples} and {@code tests}. */
final class WrittenTests {
    private static final Set<String> TEST_KEYS = Set.of("name", "input", "output", "args", "exit", "points", "sample");
    private static final Pattern NAMED_ARGUMENT = Pattern.compile("(?s)\\w+ *=.*");

    private final Definition definition;
    private final TestSettings usual;
    private final boolean packaged;

    /** In a package, every test's name starts with that of its folder in {@code data/}. */
    WrittenTests(Definition definition, TestSettings usual, boolean packaged) {
        this.definition = definition;
        this.usual = usual;
        this.packaged = packaged;
    }

    List<GivenTest> examples() {
        List<GivenTest> examples = new ArrayList<>();
        for (PastedExamples.Pair pair : PastedExamples.read(definition.yaml().get("examples"))) {
            if (definition.signature().isEmpty()) {
                pair.output().refuseUnmarkedExplanation();
            }
            String input = input(
                    pair.input().heading(), pair.input().text().stripTrailing().stripIndent());
            TestCase test = TestCase.of(
                    TestGroup.SAMPLE + "/example-" + (examples.size() + 1), input.getBytes(UTF_8), shown(usual));
            examples.add(new GivenTest(
                    test.withAnswer(
                            output(pair.output().heading(), pair.output().text(), input)),
                    true,
                    OptionalDouble.empty(),
                    Optional.of(pair.input().heading())));
        }
        return examples;
    }

    List<GivenTest> tests() {
        List<GivenTest> tests = new ArrayList<>();
        for (Yaml entry : definition.yaml().get("tests").items()) {
            entry.refuseUnknownKeys(TEST_KEYS);
            boolean sample = entry.get("sample").flag(false);
            String input = input(entry.get("input"), typed(entry.get("input"), onlyParameter()));
            Yaml points = entry.get("points");
            tests.add(new GivenTest(
                    new TestCase(
                            name(entry.get("name"), tests.size() + 1, sample),
                            new Content.Held(input.getBytes(UTF_8)),
                            answer(entry, input),
                            settings(entry, sample ? shown(usual) : usual),
                            Optional.empty()),
                    sample,
                    points.isPresent()
                            ? OptionalDouble.of(points.number(0, DefinitionReader.MOST_POINTS))
                            : OptionalDouble.empty(),
                    Optional.of(entry)));
        }
        return tests;
    }

    private String name(Yaml place, int number, boolean sample) {
        String name = place.text("test-" + number).strip();
        if (name.isEmpty() || !FileSet.isRelativeName(name) || name.chars().anyMatch(Character::isISOControl)) {
            throw place.error("must be usable as a file's name");
        }
        return packaged ? (sample ? TestGroup.SAMPLE : TestGroup.SECRET) + "/" + name : name;
    }

    private static TestSettings shown(TestSettings settings) {
        return settings.with(new DisplaySettings(true, "", settings.display().visualizerArguments()));
    }

    private TestSettings settings(Yaml entry, TestSettings above) {
        return new TestSettings(
                entry.get("args").optional().map(Yaml::words).orElse(above.arguments()),
                above.inputValidatorArguments(),
                above.outputValidatorArguments(),
                above.display(),
                (int) entry.get("exit").integer(0, 255, 0));
    }

    private Content answer(Yaml entry, String input) {
        Yaml output = entry.get("output");
        if (output.isPresent() || output.isTypedNull()) {
            Optional<Type> type = function().map(Signature.Function::answerType);
            return new Content.Held(output(output, typed(output, type), input));
        }
        if (definition.solution().isEmpty()) {
            throw entry.error("has a test with no output, and there is no solution to give it one");
        }
        return TestMaker.UNANSWERED;
    }

    /** YAML takes the quotes off a string, and reads a JSON list as a list of its own. This puts them back. */
    private String typed(Yaml place, Optional<Type> type) {
        if (definition.signature().isEmpty()) {
            return place.isTypedNull() ? "null" : place.text("");
        }
        if (!place.isScalar()) {
            return place.isPresent() || place.isTypedNull() ? place.asJson() : "";
        }
        String text = place.text();
        boolean bare = type.filter(Set.of(Type.Basic.STRING, Type.Basic.CHAR)::contains)
                        .isPresent()
                && !text.startsWith("\"")
                && !NAMED_ARGUMENT.matcher(text).matches();
        return bare ? FunctionExample.quoted(text.replaceFirst("\n$", "")) : text;
    }

    private Optional<Signature.Function> function() {
        return definition
                .signature()
                .filter(Signature.Function.class::isInstance)
                .map(Signature.Function.class::cast);
    }

    private Optional<Type> onlyParameter() {
        return function()
                .map(function -> function.method().parameters())
                .filter(parameters -> parameters.size() == 1)
                .map(parameters -> parameters.get(0).type());
    }

    private String input(Yaml place, String text) {
        return definition
                .signature()
                .map(known -> new FunctionExample(place, text).input(known))
                .orElseGet(() -> ended(text));
    }

    private byte[] output(Yaml place, String text, String input) {
        return definition
                .signature()
                .map(known -> new FunctionExample(place, text).output(known, input))
                .orElseGet(() -> ended(text))
                .getBytes(UTF_8);
    }

    private static String ended(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }
}

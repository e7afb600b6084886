package dev.krait.judge.core.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PythonValidatorTest {
    /** Runs the exported program once for each line of the standard input, which names a model and an input. */
    private static final String RUNNER = """
            import io, sys
            code = compile(open(sys.argv[1]).read(), "validator", "exec")
            lines = list(sys.stdin)
            for line in lines:
                model, data = line.rstrip("\\n").split(" ")
                sys.argv, sys.stdin = ["validator", model], io.TextIOWrapper(io.BytesIO(bytes.fromhex(data)))
                try:
                    exec(code, {})
                except SystemExit as status:
                    print(status.code)
            """;

    /** Generated inputs are legal, and most of them are not once a character has changed. */
    @Test
    void agreesWithKraitsOwn(@TempDir Path folder) throws IOException, InterruptedException {
        Map<String, InputModel> models = new LinkedHashMap<>(Map.of("", Models.of("N --- N < 0")));
        Models.VARIED.forEach(text -> models.put("m" + models.size(), Models.of(text)));
        List<String> cases = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        Random random = new Random(1);
        models.forEach((name, model) -> {
            for (int i = 0; i < 60 && !name.isEmpty(); i++) {
                byte[] input = model.generator().random(i, 4 + i % 3);
                if (i % 6 > 0) {
                    input[random.nextInt(input.length)] = (byte) "0112233459-a ,\n".charAt(random.nextInt(15));
                }
                cases.add(name + " " + HexFormat.of().formatHex(input));
                expected.add(model.check(new Content.Held(input)).isEmpty() ? "42" : "43");
            }
        });
        Path program = Files.writeString(folder.resolve("validator.py"), PythonValidator.of(models));
        Process python = new ProcessBuilder("python3", "-c", RUNNER, program.toString())
                .redirectInput(Files.write(folder.resolve("cases"), cases).toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
        List<String> statuses = python.inputReader().lines().toList();
        assertThat(python.waitFor())
                .as(Files.readString(folder.resolve("errors")))
                .isZero();
        assertThat(Collections.frequency(expected, "43")).isBetween(cases.size() / 3, cases.size() * 3 / 4);
        assertThat(IntStream.range(0, cases.size())
                        .filter(i -> !expected.get(i).equals(statuses.get(i)))
                        .mapToObj(cases::get))
                .isEmpty();
    }
}

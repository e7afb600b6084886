package dev.krait.judge.tools.listen;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.core.yaml.YamlWriter;
import java.io.IOException;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A problem as Competitive Companion sends it; see "Custom tools" in that project's README.
 *
 * @param files its krait.yaml and samples
 */
public record SentProblem(String name, int samples, boolean interactive, FileSet files) {
    private static final int MOST_SAMPLES = 1000;
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_COMMENT = 300;
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** Throws an {@link InputException} that says what is wrong with the message. */
    static SentProblem read(byte[] message) {
        JsonNode task;
        try {
            task = JSON.readTree(message);
        } catch (IOException e) {
            throw new InputException("it is not JSON");
        }
        JsonNode tests = task.path("tests");
        if (!task.path("name").isTextual() || !tests.isArray() || tests.size() > MOST_SAMPLES) {
            throw new InputException("it must have a name, and a list of at most " + MOST_SAMPLES + " tests");
        }
        Map<String, FileSet.Entry> files = new TreeMap<>(Map.of(Definition.FILE, entry(definition(task))));
        for (int i = 0; i < tests.size(); i++) {
            JsonNode test = tests.get(i);
            if (!test.path("input").isTextual() || !test.path("output").isTextual()) {
                throw new InputException("test " + (i + 1) + " must have an input and an output");
            }
            files.put("data/sample/" + (i + 1) + ".in", entry(test.path("input").asText()));
            files.put(
                    "data/sample/" + (i + 1) + ".ans", entry(test.path("output").asText()));
        }
        return new SentProblem(
                task.path("name").asText(),
                tests.size(),
                task.path("interactive").asBoolean(),
                new FileSet(files));
    }

    private static FileSet.Entry entry(String text) {
        return new FileSet.Entry(text.getBytes(UTF_8), false);
    }

    private static String definition(JsonNode task) {
        StringBuilder yaml = new StringBuilder();
        for (String key : List.of("name", "group", "url")) {
            String text =
                    task.path(key).asText("").replaceAll("[\\p{C}\\p{Z}]+", " ").strip();
            yaml.append(text.isEmpty() ? "" : "# " + Words.start(text, LONGEST_COMMENT) + "\n");
        }
        // The extension sends null for a limit that it could not read from the page.
        double seconds = task.path("timeLimit").asDouble() / 1000;
        long mebibytes = task.path("memoryLimit").asLong();
        if (seconds >= 0.001) {
            yaml.append("time_limit: " + Quantities.number(Math.min(seconds, ProblemLimits.MOST_SECONDS), 3) + "\n");
        }
        if (mebibytes >= 1) {
            yaml.append("memory_limit: " + (long) Math.min(mebibytes, ProblemLimits.MOST_MIB) + "\n");
        }
        // A judge may want files in place of the standard streams. A name that krait.yaml would refuse is left out.
        Map<String, String> files = new LinkedHashMap<>();
        for (String stream : List.of("input", "output")) {
            String file = task.path(stream).path("fileName").asText();
            if (task.path(stream).path("type").asText().equals("file")
                    && file.matches("\\w[\\w.-]{0,99}")
                    && !files.containsValue(file)) {
                files.put(stream, file);
            }
        }
        return yaml + (files.isEmpty() ? "" : YamlWriter.write(Map.of("files", files)));
    }

    /** Letters, digits and dashes, so that it can be typed, and can name nothing outside its folder. */
    String folderName() {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}|['’]", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String cut = plain.substring(0, Math.min(plain.length(), LONGEST_NAME)).replaceAll("^-|-$", "");
        return cut.isEmpty() ? "problem" : cut;
    }
}

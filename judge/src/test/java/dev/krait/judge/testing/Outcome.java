package dev.krait.judge.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a command did. */
public record Outcome(int status, String out, String err) {
    public Outcome expect(int expected) {
        assertThat(status).as("the exit status, after:%n%s%n%s", out, err).isEqualTo(expected);
        return this;
    }

    /** For a command that was given {@code --json -}. */
    public JsonNode json() {
        try {
            return new ObjectMapper()
                    .enable(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        } catch (IOException e) {
            throw new AssertionError("not JSON:\n" + out + "\n" + err, e);
        }
    }

    public JsonNode result() {
        assertThat(json().path("results")).as(err).hasSize(1);
        return json().at("/results/0");
    }

    /** The results by contestant. */
    public Map<String, JsonNode> results() {
        Map<String, JsonNode> results = new TreeMap<>();
        json().path("results")
                .forEach(result -> results.put(result.get("contestant").asText(), result));
        return results;
    }

    /** The name and verdict of each test of a result. */
    public static List<String> testsOf(JsonNode result) {
        List<String> tests = new ArrayList<>();
        result.get("tests")
                .forEach(test -> tests.add(
                        test.get("name").asText() + " " + test.get("verdict").asText()));
        return tests;
    }

    /** Checks for a refusal of unusable input: status 2, and a message with no stack trace. */
    public void isRefusal(String... parts) {
        expect(2);
        assertThat(err).contains(parts).doesNotContain("\tat dev.krait");
    }
}

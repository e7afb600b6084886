package dev.krait.judge.server.web.api;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.web.http.RequestBody;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The body of a new submission: DOMjudge's multipart form, or the Contest API's JSON with a zip inside.
 *
 * @param fields gives the empty text for one that is missing or null
 */
record SubmissionBody(UnaryOperator<String> fields, List<SourceFiles.Upload> uploads) {
    private static final ObjectReader JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build()
            .reader();

    /** It goes by the body, since curl labels JSON as a form unless it is told otherwise. */
    static SubmissionBody of(RequestBody body) {
        if (body.bytes().length == 0) {
            return new SubmissionBody(
                    body::text,
                    Stream.of("code[]", "code")
                            .flatMap(name -> body.uploads(name).stream())
                            .toList());
        }
        JsonNode object = parse(body.bytes());
        return new SubmissionBody(name -> text(object, name), List.of(zip(object.path("files"))));
    }

    Submitter.NewSubmission toSubmission(ContestView view) {
        if (field("id", "time", "contest_time").isPresent()) {
            throw new InputException("The judge sets a submission's id, time and contest_time. Leave them out.");
        }
        if (!field("team_id", "team").stream().allMatch(Configuration.idOf(view.viewer())::equals)) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "You can submit only for your own team.");
        }
        ContestProblem problem = field("problem", "problem_id")
                .flatMap(view::find)
                .orElseThrow(() -> new InputException("The problem must be the id of one in this contest."));
        String language = field("language", "language_id").orElse("");
        return new Submitter.NewSubmission(problem.id(), language, false, field("entry_point"), uploads);
    }

    /** The first of these that has a value. */
    private Optional<String> field(String... names) {
        return Stream.of(names)
                .map(fields)
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static JsonNode parse(byte[] bytes) {
        try {
            return JSON.readTree(bytes);
        } catch (IOException e) {
            throw new InputException("The body is neither a multipart form nor well-formed JSON.");
        }
    }

    private static String text(JsonNode object, String name) {
        if (object.path(name).isContainerNode()) {
            throw new InputException("\"" + name + "\" must be a string.");
        }
        return object.hasNonNull(name) ? object.path(name).asText() : "";
    }

    private static SourceFiles.Upload zip(JsonNode files) {
        JsonNode file = files.path(0);
        if (files.size() != 1
                || !file.path("data").isTextual()
                || !List.of("", LiveData.ZIP).contains(text(file, "mime"))) {
            throw new InputException("\"files\" must hold exactly one zip, as [{\"data\": \"<base64>\"}].");
        }
        try {
            return new SourceFiles.Upload(
                    LiveData.ZIP_NAME,
                    Base64.getDecoder().decode(text(file, "data").replaceAll("\\s", "")));
        } catch (IllegalArgumentException e) {
            throw new InputException("The \"data\" of \"files\" is not base64.");
        }
    }
}

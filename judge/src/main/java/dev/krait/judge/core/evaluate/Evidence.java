package dev.krait.judge.core.evaluate;

import dev.krait.judge.core.compare.DefaultComparison;
import dev.krait.judge.core.compare.Difference;
import dev.krait.judge.core.compare.Mismatch;
import dev.krait.judge.core.compare.NearMiss;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validation;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a failing test left behind. A contestant may see the texts and the output only where the test has full feedback,
 * and never the validator's files but for its team images.
 *
 * @param output the program's standard output; in a multi-pass problem, that of the last pass
 * @param whole false when only the start of the output was kept
 * @param errors an excerpt of standard error
 * @param transcript an excerpt of an interaction or of several passes: the judge's lines start with "&lt;", the
 *     program's with "&gt;", and "---" parts the passes
 * @param teamMessage the result's message as a contestant may read it, which is never a validator's message to judges
 * @param feedback the files in the output validator's feedback folder,  by name
 * @param difference where the output first fails the default comparison, if the problem uses that
 */
public record Evidence(
        Content output,
        boolean whole,
        String errors,
        String transcript,
        String teamMessage,
        Map<String, Content> feedback,
        Optional<Difference> difference,
        Optional<NearMiss> nearMiss,
        Optional<Defect> defect) {
    /**
     * What a second run with the sanitizers found in one of the submission's files.
     *
     * @param sentence it may quote values from the test
     */
    public record Defect(String file, int line, String sentence) {}

    public static final Evidence NONE = of("", "");

    public Evidence(
            Content output,
            boolean whole,
            String errors,
            String transcript,
            String teamMessage,
            Map<String, Content> feedback) {
        this(
                output,
                whole,
                errors,
                transcript,
                teamMessage,
                feedback,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** For a test that left no more than this. */
    public static Evidence of(String transcript, String teamMessage) {
        return new Evidence(Content.empty(), true, "", transcript, teamMessage, Map.of());
    }

    /** The same, with how the output differs from the answer. This is found out now, as the output may not be kept. */
    public Evidence comparedWith(TestCase test, Validation validation) {
        Optional<Mismatch> first = DefaultComparison.mismatch(test, output, validation);
        return new Evidence(
                output,
                whole,
                errors,
                transcript,
                teamMessage,
                feedback,
                first.map(Mismatch::difference),
                first.flatMap(Mismatch::nearMiss),
                defect);
    }

    Evidence with(Defect found) {
        return new Evidence(
                output, whole, errors, transcript, teamMessage, feedback, difference, nearMiss, Optional.of(found));
    }

    /** The same, with little of it left in memory. */
    Evidence keptIn(Spool spool) {
        Content kept = spool.keep(output);
        Map<String, Content> files = new TreeMap<>();
        feedback.forEach((name, content) -> {
            Content file = spool.keep(content);
            if (file.size() == content.size()) {
                files.put(name, file);
            }
        });
        return new Evidence(
                kept,
                whole && kept.size() == output.size(),
                errors,
                transcript,
                teamMessage,
                files,
                difference,
                nearMiss,
                defect);
    }
}

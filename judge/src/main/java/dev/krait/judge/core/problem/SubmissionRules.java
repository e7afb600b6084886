package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.Map;
import java.util.Set;

/**
 * What a problem asks of submissions, and adds to them.
 *
 * @param languages the ids of those allowed; empty allows all
 * @param included files to add, by language id or under "default"
 * @param drivers by language id
 */
public record SubmissionRules(
        Set<String> languages, Map<String, FileSet> included, Map<String, Driver> drivers, FileWriting writing) {
    public static final SubmissionRules NONE = new SubmissionRules(Set.of(), Map.of(), Map.of(), FileWriting.ALLOWED);

    public SubmissionRules withDrivers(Map<String, Driver> others) {
        return new SubmissionRules(languages, included, others, writing);
    }

    public FileSet includedFor(String language) {
        return included.getOrDefault(language, included.getOrDefault("default", FileSet.EMPTY));
    }
}

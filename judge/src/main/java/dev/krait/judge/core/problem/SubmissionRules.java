package dev.krait.judge.core.problem;

import dev.krait.judge.core.files.FileSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a problem asks of submissions, and adds to them.
 *
 * @param languages the ids of those allowed; empty allows all
 * @param included files to add, by language id or under "default"
 * @param drivers by language id
 * @param preferred the id of the language to take where several share an extension
 */
public record SubmissionRules(
        Set<String> languages,
        Map<String, FileSet> included,
        Map<String, Driver> drivers,
        FileWriting writing,
        Optional<String> preferred,
        RunFiles files,
        Optional<UnitSuite> unitTests) {
    public static final SubmissionRules NONE = new SubmissionRules(
            Set.of(), Map.of(), Map.of(), FileWriting.ALLOWED, Optional.empty(), RunFiles.NONE, Optional.empty());
    /** The id of the only language of a submit-answer problem, whose files are the outputs themselves. */
    public static final String OUTPUTS = "output";

    public SubmissionRules withDrivers(Map<String, Driver> others) {
        return new SubmissionRules(languages, included, others, writing, preferred, files, unitTests);
    }

    public SubmissionRules preferring(String language) {
        return new SubmissionRules(languages, included, drivers, writing, Optional.of(language), files, unitTests);
    }

    /** The rules for a variant of a language: it has its base's driver and included files, unless it has its own. */
    public SubmissionRules forVariant(String variant, String base) {
        Map<String, FileSet> more = new TreeMap<>(included);
        more.putIfAbsent(variant, includedFor(base));
        Driver inherited = drivers.containsKey(variant) ? null : drivers.get(base);
        return new SubmissionRules(
                languages,
                more,
                inherited == null ? drivers : Map.of(variant, inherited),
                writing,
                preferred,
                files,
                unitTests);
    }

    /** A program that may write its output to a file must be allowed to write. */
    public SubmissionRules withFiles(RunFiles others) {
        FileWriting allowed = others.output().isPresent() ? FileWriting.AS_OUTPUT : writing;
        return new SubmissionRules(languages, included, drivers, allowed, preferred, others, unitTests);
    }

    /** Submissions must then be in the tests' language. */
    public SubmissionRules withUnitTests(UnitSuite suite) {
        return new SubmissionRules(
                Set.of(suite.framework().language()), included, drivers, writing, preferred, files, Optional.of(suite));
    }

    public FileSet includedFor(String language) {
        return included.getOrDefault(language, included.getOrDefault("default", FileSet.EMPTY));
    }
}

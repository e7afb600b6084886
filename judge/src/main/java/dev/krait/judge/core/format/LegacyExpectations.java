package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the older versions expect of an example. The format has a rule for every test, but its judges check only the
 * overall verdict, so meeting either is enough.
 */
final class LegacyExpectations {
    private static final Pattern DOMJUDGE_TAG = Pattern.compile("(?i)@EXPECTED_(?:RESULTS|SCORE)@:([^\\n]*)");
    private static final Map<String, Verdict> DOMJUDGE_NAMES = Map.ofEntries(
            Map.entry("CORRECT", Verdict.AC),
            Map.entry("ACCEPTED", Verdict.AC),
            Map.entry("WRONG_ANSWER", Verdict.WA),
            Map.entry("NO_OUTPUT", Verdict.WA),
            Map.entry("TIMELIMIT", Verdict.TLE),
            Map.entry("TIME_LIMIT_EXCEEDED", Verdict.TLE),
            Map.entry("RUN_ERROR", Verdict.RTE),
            Map.entry("RUN_TIME_ERROR", Verdict.RTE),
            Map.entry("MEMORY_LIMIT", Verdict.RTE),
            Map.entry("OUTPUT_LIMIT", Verdict.RTE),
            Map.entry("COMPILER_ERROR", Verdict.CE));

    private LegacyExpectations() {}

    /** Empty for a folder that means nothing in those versions. */
    static Optional<Expectation> of(String folder, Path submission) {
        Set<Verdict> tagged = tagged(submission);
        if (!tagged.isEmpty() && !(folder.equals("accepted") && tagged.equals(Set.of(Verdict.AC)))) {
            return expect(Set.of(), Expectation.ANY, tagged, false);
        }
        return switch (folder) {
            case "accepted" -> expect(Set.of(Verdict.AC), Expectation.ANY, Set.of(Verdict.AC), true);
            case "partially_accepted" -> expect(Set.of(), Expectation.ANY, Set.of(Verdict.AC), false);
            case "wrong_answer" -> failing(Verdict.WA, Set.of(Verdict.AC, Verdict.WA));
            case "time_limit_exceeded" -> failing(Verdict.TLE, Set.of(Verdict.AC, Verdict.WA, Verdict.TLE));
            case "run_time_error" -> failing(Verdict.RTE, Expectation.ANY);
            default -> Optional.empty();
        };
    }

    private static Optional<Expectation> failing(Verdict verdict, Set<Verdict> permitted) {
        return expect(permitted, Set.of(verdict), Set.of(verdict), verdict == Verdict.TLE);
    }

    private static Optional<Expectation> expect(
            Set<Verdict> permitted, Set<Verdict> required, Set<Verdict> overall, boolean boundsTime) {
        return Optional.of(new Expectation(Optional.empty(), permitted, required, overall, List.of(), "", boundsTime));
    }

    /** DOMjudge lets a comment in the source list the verdicts that it may get. */
    private static Set<Verdict> tagged(Path submission) {
        return (Files.isDirectory(submission) ? Folders.filesUnder(submission) : List.of(submission))
                .stream()
                        .filter(file ->
                                Files.isRegularFile(file) && file.toFile().length() <= ProblemLimits.MOST_CODE)
                        .flatMap(file -> DOMJUDGE_TAG
                                .matcher(new String(Folders.read(file, ProblemLimits.MOST_CODE), ISO_8859_1))
                                .results())
                        .flatMap(tag -> Stream.of(tag.group(1)
                                .toUpperCase(Locale.ROOT)
                                .replace('-', '_')
                                .split("\\W+")))
                        .flatMap(word -> Stream.ofNullable(DOMJUDGE_NAMES.get(word)))
                        .collect(Collectors.toSet());
    }
}

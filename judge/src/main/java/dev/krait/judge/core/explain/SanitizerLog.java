package dev.krait.judge.core.explain;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Termination;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Turns the reports of the sanitizers, of libstdc++'s debug mode and of the compiler into one sentence. */
final class SanitizerLog {
    private static final int MOST_BYTES = 1 << 18;

    /** Where each report starts. A failed check of the library's is followed by the report of its abort. */
    private static final Pattern REPORT = Pattern.compile("(?m)^.*: runtime error: |==\\d+==ERROR: AddressSanitizer");

    private static final Pattern PLACE =
            Pattern.compile("(?m)^(?: +#\\d+ 0x\\p{XDigit}+ in (.*)|(\\S.*?):(\\d{1,9}):\\d+: runtime error: .*)$");
    private static final Pattern FILE_AND_LINE = Pattern.compile("(.*?):(\\d{1,9})(?::\\d+)?");
    private static final Pattern UNINITIALISED = Pattern.compile(
            "(?m)^(.+?):(\\d{1,9}):\\d+: error: (?:variable )?[‘'](\\w[^’']*)[’'] (is|may be) (?:used )?uninitialized");

    /** Programs do these on purpose, as in a hash, and they do not crash. */
    private static final Pattern HARMLESS =
            Pattern.compile("runtime error: (signed integer overflow|.*shift|negation)");

    private final Source source;
    private final TestResult failure;

    SanitizerLog(Source source, TestResult failure) {
        this.source = source;
        this.failure = failure;
    }

    /** The first report may come early and the last comes at the end, with any amount of the program's own text between. */
    static String relevantLines(Content errors) {
        long tail = Math.max(MOST_BYTES, errors.size() - MOST_BYTES);
        String text = new String(errors.read(0, (int) Math.min(MOST_BYTES, errors.size())), UTF_8)
                + (tail < errors.size() ? new String(errors.read(tail, (int) (errors.size() - tail)), UTF_8) : "");
        // Names of templates make some lines very long.
        return text.lines()
                .map(line -> line.length() <= 600 ? line : line.substring(0, 300) + line.substring(line.length() - 300))
                .collect(Collectors.joining("\n"));
    }

    Optional<Evidence.Defect> ofRun(String errors) {
        List<Integer> starts = REPORT.matcher(errors)
                .results()
                .map(MatchResult::start)
                .collect(Collectors.toCollection(ArrayList::new));
        starts.add(errors.length());
        boolean crashed = failure.verdict() == Verdict.RTE || failure.verdict() == Verdict.MLE;
        for (int i = 0; i + 1 < starts.size(); i++) {
            String report = errors.substring(starts.get(i), starts.get(i + 1));
            boolean aborted = report.contains("AddressSanitizer: ABRT");
            // A crash is put down to an overflow only if nothing worse follows.
            boolean outranked =
                    crashed && i + 2 < starts.size() && HARMLESS.matcher(report).find();
            Optional<Evidence.Defect> defect = outranked
                    ? Optional.empty()
                    : describe(
                            aborted ? errors.substring(Math.max(0, starts.get(i) - 4000), starts.get(i)) : report,
                            report);
            if (defect.isPresent()) {
                return defect;
            }
        }
        return Optional.empty();
    }

    Optional<Evidence.Defect> ofCompiler(String log) {
        return UNINITIALISED
                .matcher(log)
                .results()
                .sorted(Comparator.comparing(warning -> !warning.group(4).equals("is")))
                .flatMap(warning -> own(warning.group(1), warning.group(2))
                        .map(place -> defect(
                                place,
                                (warning.group(4).equals("is") ? "uses " : "may use ") + warning.group(3)
                                        + " uninitialised, before it has been given a value"))
                        .stream())
                .findFirst();
    }

    private Optional<Evidence.Defect> describe(String message, String trace) {
        // Later traces in a report tell where the memory was allocated or freed.
        List<Explanation.Place> places = PLACE.matcher(
                        trace.split("(?m)^(?:0x\\p{XDigit}+ is located|Address 0x)", 2)[0])
                .results()
                .flatMap(frame -> (frame.group(1) == null
                                ? own(frame.group(2), frame.group(3))
                                : ownFrame(frame.group(1)))
                        .stream())
                .toList();
        if (places.isEmpty()) {
            return Optional.empty();
        }
        if (message.contains("AddressSanitizer: stack-overflow")) {
            return stackOverflow(places);
        }
        return Faults.describe(message, lineAt(places.get(0))).map(words -> defect(places.get(0), words));
    }

    /** Sanitized frames are larger, so an overflow counts only if the real run ended as one would. */
    private Optional<Evidence.Defect> stackOverflow(List<Explanation.Place> places) {
        boolean likely = failure.verdict() == Verdict.MLE
                || failure.verdict() == Verdict.TLE
                || failure.termination().equals(Optional.of(new Termination.Signalled(11)));
        Explanation.Place usual =
                Collections.max(places, Comparator.comparingInt(place -> Collections.frequency(places, place)));
        return Optional.of(defect(
                        usual,
                        Collections.frequency(places, usual) > 2
                                ? "causes a stack overflow, with a recursion that never ends or goes too deep"
                                : "causes a stack overflow, with local variables that are too large"))
                .filter(defect -> likely);
    }

    /** The text is a function and then a place. Both may have spaces in them. */
    private Optional<Explanation.Place> ownFrame(String text) {
        Matcher frame = FILE_AND_LINE.matcher(text);
        return !frame.matches()
                ? Optional.empty()
                : source.files().keySet().stream()
                        .filter(name -> frame.group(1).endsWith(" " + name))
                        .findFirst()
                        .flatMap(name -> own(name, frame.group(2)));
    }

    private Optional<Explanation.Place> own(String file, String line) {
        return Optional.of(new Explanation.Place(file, Integer.parseInt(line)))
                .filter(place -> place.line() > 0 && source.files().containsKey(file));
    }

    private String lineAt(Explanation.Place place) {
        List<String> lines = Listing.of(
                        place.file(), requireNonNull(source.files().get(place.file())))
                .lines();
        return place.line() > lines.size() ? "" : lines.get(place.line() - 1);
    }

    private Evidence.Defect defect(Explanation.Place place, String words) {
        String file = source.files().size() > 1 ? " of " + place.file() : "";
        return new Evidence.Defect(
                place.file(), place.line(), Explanation.brief("line " + place.line() + file + " " + words));
    }
}

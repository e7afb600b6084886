package dev.krait.judge.core.explain;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.Termination;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the crash report at the end of standard error. One that is followed by more output did not end the program. */
final class Crash {
    private static final Pattern GAP = Pattern.compile("(?m)^\\[[\\d.]+ \\w+ left out]$");
    private static final Pattern JAVA = Pattern.compile(
            "(?m)(?:Exception in thread \"[^\"\n]*\" |^(?=[\\w$.]+(?:Exception|Error)\\b.*\n\tat ))([\\w$.]+(?:: .*)?)$");
    private static final Pattern JAVA_CAUSE = Pattern.compile("(?m)^Caused by: (.*)$");
    /** The JDK's own frames have a module's name and a slash before the class. */
    private static final Pattern JAVA_FRAME = Pattern.compile("(?m)^\tat [^(/\n]+\\((.+):(\\d{1,9})\\)$");

    private static final Pattern PYTHON = Pattern.compile("(?m)^  File \".*\n(?: .*\n)*+([\\w.<>]+(?:: .*)?)\\z");
    private static final Pattern PYTHON_START =
            Pattern.compile("(?m)Traceback \\(most recent call last\\):$|" + GAP.pattern());
    private static final Pattern PYTHON_FRAME = Pattern.compile("(?m)^  File \"(.+)\", line (\\d{1,9})");
    private static final Pattern NODE =
            Pattern.compile("(?m)^(\\w*Error(?: \\[\\w+])?(?:: .*)?)\n(?:.*\n){0,8}?    at ");
    /** What is thrown need not be an Error, and then has no trace. */
    private static final Pattern NODE_VALUE =
            Pattern.compile("(?m)^(?:file://)?(.+):(\\d{1,9})\n.*\n[ \t]*\\^+\n(.+)\n\\(Use `node --trace-uncaught ");

    private static final Pattern NODE_END = Pattern.compile("\nNode\\.js v[\\d.]+\\z");
    private static final Pattern NODE_FRAME = Pattern.compile(
            "(?m)^    at (?:async )?(?:.*? \\((?=.*\\d\\)(?: \\{)?$))?(?:file://)?(.+):(\\d{1,9}):\\d+\\)?(?: \\{)?$");
    private static final Pattern TERMINATE =
            Pattern.compile("terminate called after throwing an instance of '(.+)'(?:\n  what\\(\\):  (.*))?\\z");
    private static final Pattern ASSERTION =
            Pattern.compile("(?m)^program: (.+?):(\\d{1,9}): .*: (Assertion `.*' failed)\\.\\z");
    private static final Pattern RUST =
            Pattern.compile("(?m)^thread 'main'[ (\\d)]*panicked at (.+):(\\d{1,9}):\\d+:\n(.*)");
    private static final Pattern OVERFLOW = Pattern.compile(
            "java\\.lang\\.StackOverflowError|RecursionError: maximum recursion depth.*|RangeError: Maximum call stack size exceeded");

    private final Source source;
    private final String errors;
    private final Optional<Termination> ending;

    Crash(Source source, TestResult failure) {
        this.source = source;
        this.errors = failure.evidence().errors();
        this.ending = failure.termination();
    }

    Optional<Explanation> ofProgram() {
        if (ending.orElse(null) instanceof Termination.Exceeded exceeded
                && exceeded.resource() == Termination.Resource.STACK) {
            return Optional.of(
                    new Explanation(
                            "Stack overflow (a recursion that never ends or goes too deep, or a huge local array) used up the memory"));
        }
        if (endedBy(new Termination.Exited(1))) {
            return errors.startsWith("no main manifest attribute")
                    ? Optional.of(Explanation.noMain("main function"))
                    : java().or(this::python).or(this::node);
        }
        if (endedBy(new Termination.Exited(101))) {
            return last(RUST, errors).map(panic -> describe("Panic: " + panic.group(3), place(panic, false)));
        }
        return endedBy(new Termination.Signalled(6)) ? abort() : Optional.empty();
    }

    Optional<Explanation> ofThread() {
        return errors.contains("Exception in thread ") ? java().or(this::python) : Optional.empty();
    }

    private boolean endedBy(Termination termination) {
        return ending.equals(Optional.of(termination));
    }

    /** Of an exception and its causes, the deepest that passed through the contestant's code. */
    private Optional<Explanation> java() {
        if (!errors.startsWith("\t", errors.lastIndexOf('\n') + 1)) {
            return Optional.empty();
        }
        return last(JAVA, errors).map(thrown -> {
            Explanation found = describe(thrown.group(1), firstPlace(JAVA_FRAME, thrown.end()));
            for (MatchResult cause : JAVA_CAUSE
                    .matcher(errors)
                    .region(thrown.end(), errors.length())
                    .results()
                    .toList()) {
                Optional<Explanation.Place> place = firstPlace(JAVA_FRAME, cause.end());
                found = place.isPresent() ? describe(cause.group(1), place) : found;
            }
            return found;
        });
    }

    private Optional<Explanation> python() {
        String trace = errors.substring(
                last(PYTHON_START, errors).map(MatchResult::end).orElse(errors.length()));
        return last(PYTHON, trace)
                .map(thrown -> describe(
                        thrown.group(1),
                        PYTHON_FRAME
                                .matcher(trace)
                                .results()
                                .flatMap(frame -> place(frame, false).stream())
                                .reduce((outer, inner) -> inner)));
    }

    private Optional<Explanation> node() {
        if (!NODE_END.matcher(errors).find()) {
            return Optional.empty();
        }
        // Above an uncaught error Node quotes the line that threw it, with carets below. Causes come later, indented.
        return last(NODE, errors)
                .filter(thrown ->
                        errors.substring(0, thrown.start()).stripTrailing().endsWith("^"))
                .map(thrown -> describe(thrown.group(1), firstPlace(NODE_FRAME, thrown.end(1))))
                .or(() -> last(NODE_VALUE, errors)
                        .map(thrown -> describe("Uncaught " + thrown.group(3), place(thrown, false))));
    }

    private Optional<Explanation> abort() {
        if (errors.endsWith("fatal runtime error: stack overflow")
                || errors.endsWith("fatal runtime error: stack overflow, aborting")) {
            return Optional.of(overflow(Optional.empty()));
        }
        return last(TERMINATE, errors)
                .map(thrown -> describe(
                        "Uncaught " + thrown.group(1) + (thrown.group(2) == null ? "" : ": " + thrown.group(2)),
                        Optional.empty()))
                .or(() -> last(ASSERTION, errors).map(failed -> describe(failed.group(3), place(failed, false))));
    }

    private static Optional<MatchResult> last(Pattern pattern, String text) {
        return pattern.matcher(text).results().reduce((earlier, later) -> later);
    }

    /** The innermost frame of the contestant's, unless that may be in the part of a long trace that was left out. */
    private Optional<Explanation.Place> firstPlace(Pattern frames, int from) {
        String trace = JAVA_CAUSE.split(GAP.split(errors.substring(from), 2)[0], 2)[0];
        return frames.matcher(trace)
                .results()
                .flatMap(frame -> place(frame, frames == JAVA_FRAME).stream())
                .findFirst();
    }

    /** The match's first groups are a file and a line. Java names a file without its folders. */
    private Optional<Explanation.Place> place(MatchResult frame, boolean bare) {
        List<String> own = source.files().keySet().stream()
                .filter(name -> Excerpts.line(bare ? name.substring(name.lastIndexOf('/') + 1) : name)
                        .equals(frame.group(1)))
                .toList();
        int line = Integer.parseInt(frame.group(2));
        return own.size() == 1 && line > 0 ? Optional.of(new Explanation.Place(own.get(0), line)) : Optional.empty();
    }

    private Explanation describe(String exception, Optional<Explanation.Place> place) {
        return OVERFLOW.matcher(exception).matches()
                ? overflow(place)
                : at(place, Explanation.brief(exception.replaceFirst("^java\\.(?:lang|util|io)\\.(?=[A-Z])", "")));
    }

    private Explanation overflow(Optional<Explanation.Place> place) {
        return at(place, "Stack overflow (a recursion that never ends or goes too deep)");
    }

    private Explanation at(Optional<Explanation.Place> place, String cause) {
        String where = place.map(
                        known -> ", at line " + known.line() + " of " + Excerpts.line(known.file()) + quote(known))
                .orElse("");
        return new Explanation(cause + where, place);
    }

    private String quote(Explanation.Place place) {
        List<String> lines = Listing.of(
                        place.file(), requireNonNull(source.files().get(place.file())))
                .lines();
        return place.line() > lines.size() ? "" : ": " + Explanation.brief(lines.get(place.line() - 1));
    }
}

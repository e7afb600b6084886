package dev.krait.judge.core.explain;

import dev.krait.judge.core.compare.NearMiss;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.Verdict;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/**
 * The cause of a failure, where the evidence is clear. It may quote the failing test's data.
 *
 * @param text one line
 * @param place where in the contestant's own files the program stopped
 */
public record Explanation(String text, Optional<Place> place) {
    /** As each compiler or linker puts it. */
    private static final Pattern NO_MAIN = Pattern.compile("""
            (?mx) ^no\\ class\\ has\\ a\\ method\\ public\\ static\\ void\\ main
            | :\\ undefined\\ reference\\ to\\ [`']main'$
            | ^\\S*ld\\S*:\\ error:\\ undefined\\ symbol:\\ main$
            | ^error\\[E0601]
            | ^\\S+\\ function\\ main\\ is\\ undeclared\\ in\\ the\\ main\\ package$
            """);

    /** Lines count from 1. */
    public record Place(String file, int line) {}

    Explanation(String text) {
        this(text, Optional.empty());
    }

    /** Of the test that gave the verdict, or of a build that failed. */
    public static Optional<Explanation> of(Result result) {
        return result.verdict() == Verdict.CE
                ? result.compilerLog().flatMap(Explanation::ofBuild)
                : result.failure().flatMap(failure -> of(result.submission(), failure));
    }

    public static Optional<Explanation> ofBuild(String log) {
        return NO_MAIN.matcher(log).find()
                ? Optional.of(
                        noMain(log.startsWith("no class") ? "public static void main(String[] args)" : "main function"))
                : Optional.empty();
    }

    /** The patterns run on whatever a contestant wrote. If one breaks, only this explanation is lost. */
    public static Optional<Explanation> of(Submission submission, TestResult failure) {
        try {
            Optional<Explanation> evident = find(submission, failure);
            // What was evident still holds, and may be the real cause. Only a stack overflow would be told twice.
            String more = evident.filter(cause -> !cause.text().startsWith("Stack overflow"))
                    .map(cause -> ". " + cause.text())
                    .orElse("");
            return failure.evidence()
                    .defect()
                    .map(defect -> new Explanation(
                            defect.sentence() + more, Optional.of(new Place(defect.file(), defect.line()))))
                    .or(() -> evident);
        } catch (RuntimeException | StackOverflowError e) {
            LoggerFactory.getLogger(Explanation.class)
                    .debug("cannot explain {}", submission.source().place(), e);
            return Optional.empty();
        }
    }

    private static Optional<Explanation> find(Submission submission, TestResult failure) {
        if (failure.verdict() == Verdict.JE
                || failure.passed()
                || StaticCase.is(failure.test())
                || submission.problem().isUnitTest(failure.test())) {
            return Optional.empty();
        }
        CommonMistakes mistakes = new CommonMistakes(submission, failure);
        Optional<String> file = mistakes.fileInPlaceOfStream();
        if (failure.verdict() == Verdict.RTE || failure.verdict() == Verdict.MLE) {
            return new Crash(submission.source(), failure)
                    .ofProgram()
                    .map(crash -> crash.causedBy(file.or(() -> mistakes.secondReader(crash))))
                    .or(() -> file.or(mistakes::exitStatus).map(Explanation::new));
        }
        if (file.isPresent()
                || failure.verdict() != Verdict.WA
                || !submission.problem().comparesByDefault()) {
            return file.map(Explanation::new);
        }
        Optional<String> cause = WrongOutput.cause(
                submission.source(), failure, submission.problem().validation());
        if (failure.evidence().nearMiss().filter(NearMiss::stopsEarly).isEmpty()) {
            return cause.map(Explanation::new);
        }
        // A thread may die of an exception and leave the program to end as if all were well.
        return new Crash(submission.source(), failure)
                .ofThread()
                .or(() -> cause.map(text -> new Explanation(text).causedBy(mistakes.secondReader())));
    }

    /** The cause comes first, since a table shows only the start. */
    private Explanation causedBy(Optional<String> cause) {
        return cause.map(first -> new Explanation(first + " " + text, place)).orElse(this);
    }

    static Explanation noMain(String missing) {
        return new Explanation("There is no " + missing + ", so the program has nowhere to start.");
    }

    /** Cut down to what fits in a sentence. */
    static String brief(String text) {
        int most = 160;
        String line = Excerpts.line(text.strip().replace('\t', ' '));
        return line.codePointCount(0, line.length()) <= most
                ? line
                : line.substring(0, line.offsetByCodePoints(0, most)) + "...";
    }
}

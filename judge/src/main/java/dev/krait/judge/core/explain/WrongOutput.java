package dev.krait.judge.core.explain;

import dev.krait.judge.core.compare.NearMiss;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.program.Source;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Says what is wrong with an output that nearly passed the default comparison. */
final class WrongOutput {
    private static final Pattern MAIN = Pattern.compile("\\bmain\\b");
    private static final Pattern MAIN_DEFINITION = Pattern.compile("^(?:async )?(?:def|function) +main *\\(");

    private WrongOutput() {}

    static Optional<String> cause(Source source, TestResult failure, Validation validation) {
        Evidence evidence = failure.evidence();
        Optional<String> nearMiss = evidence.nearMiss().map(miss -> describe(miss, source));
        // A prompt after the answer is extra output too, but is better called a prompt.
        return !evidence.whole()
                        || validation.choice().ignoresPrompts()
                        || validation.choice().signature().isPresent()
                        || evidence.nearMiss()
                                .filter(miss -> miss.kind() != NearMiss.Kind.EXTRA_OUTPUT)
                                .isPresent()
                ? nearMiss
                : new Prompts(source, failure.test().answer(), validation.comparisonFor(failure.test()))
                        .cause(evidence.output())
                        .or(() -> nearMiss);
    }

    private static String describe(NearMiss miss, Source source) {
        String contrast = ": expected " + miss.expected() + ", got " + miss.got() + ".";
        String shortfall = "The output stops early: it is right as far as it goes, but has only " + miss.got()
                + " of the " + miss.expected();
        return switch (miss.kind()) {
            case WHITESPACE -> "The output differs only in its spaces or line breaks, which count in this problem.";
            case EMPTY ->
                "The program printed nothing"
                        + (neverCallsMain(source) ? ": it defines main, but never calls it." : ".");
            case TOO_FEW_LINES -> shortfall + " lines.";
            case TOO_FEW_VALUES -> shortfall + " values.";
            case CASE -> "The output differs only in upper and lower case" + contrast;
            case NUMBER_FORMAT -> "The numbers are right, but written in another way" + contrast;
            case ROUNDING -> "The output differs only in rounding" + contrast;
            case EXTRA_OUTPUT -> "The output has the whole answer, but then goes on with " + miss.got() + ".";
        };
    }

    private static boolean neverCallsMain(Source source) {
        List<String> mentions = Listing.of(source)
                .flatMap(file -> file.lines().stream())
                .filter(MAIN.asPredicate())
                .limit(2)
                .toList();
        return mentions.size() == 1
                && MAIN_DEFINITION.matcher(mentions.get(0)).find()
                && MAIN.matcher(mentions.get(0)).results().count() == 1;
    }
}

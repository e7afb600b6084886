package dev.krait.judge.explain;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Content;
import dev.krait.judge.grade.TestResult;
import dev.krait.judge.problem.Comparison;
import dev.krait.judge.program.Source;
import dev.krait.judge.validate.Cursor;
import dev.krait.judge.validate.DefaultComparison;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks for the one change that would make an output pass the default comparison. */
final class WrongOutput {
    private static final Pattern MODEST_NUMBER = Pattern.compile("[+-]?[\\d.]{1,100}(?:[eE][+-]?\\d{1,3})?");
    private static final Pattern MAIN = Pattern.compile("\\bmain\\b");
    private static final Pattern MAIN_DEFINITION = Pattern.compile("^(?:async )?(?:def|function) +main *\\(");

    private final Source source;
    private final Content answer;
    private final Content output;
    private final Comparison settings;
    private final Optional<DefaultComparison.Mismatch> mismatch;

    WrongOutput(Source source, TestResult failure) {
        this.source = source;
        this.answer = failure.test().answer();
        this.output = failure.evidence().output();
        this.settings = Comparison.of(failure.test().settings().outputValidatorArguments());
        this.mismatch = DefaultComparison.mismatch(
                answer,
                output,
                new Comparison(
                        settings.caseSensitive(), false, settings.absoluteTolerance(), settings.relativeTolerance()));
    }

    boolean stopsEarly() {
        return mismatch.filter(first -> !first.got().hasToken()).isPresent();
    }

    Optional<String> cause() {
        if (mismatch.isEmpty()) {
            return Optional.of("The output differs only in its spaces or line breaks, which count in this problem.");
        }
        if (stopsEarly()) {
            return Optional.of(shortfall());
        }
        if (differsOnlyIn(WrongOutput::isSameButForCase)) {
            return Optional.of("The output differs only in upper and lower case: " + contrast() + ".");
        }
        if (differsOnlyIn((expected, got) -> areNumbers(expected, got, (one, other) -> one.compareTo(other) == 0))) {
            return Optional.of("The numbers are right, but written in another way: " + contrast() + ".");
        }
        if (differsOnlyIn((expected, got) -> areNumbers(expected, got, WrongOutput::isRounding))) {
            return Optional.of("The output differs only in rounding: " + contrast() + ".");
        }
        return new Prompts(source, answer, settings).cause(output).or(this::surplus);
    }

    private String contrast() {
        return "expected " + mismatch.orElseThrow().expected().quoteToken(0) + ", got "
                + mismatch.orElseThrow().got().quoteToken(0);
    }

    private String shortfall() {
        if (!new Cursor(output).advance()) {
            return "The program printed nothing" + (neverCallsMain() ? ": it defines main, but never calls it." : ".");
        }
        Count got = Count.of(output);
        Count expected = Count.of(answer);
        int lastLine = mismatch.orElseThrow().expected().lineOfToken();
        // Lines are worth counting only if the output is laid out as the answer is.
        boolean byLines = got.lines() == lastLine - 1 && got.lines() < expected.lines();
        return "The output stops early: it is right as far as it goes, but has only "
                + (byLines
                        ? got.lines() + " of the " + expected.lines() + " lines."
                        : got.tokens() + " of the " + expected.tokens() + " values.");
    }

    private boolean neverCallsMain() {
        List<String> mentions = Listing.of(source)
                .flatMap(file -> file.lines().stream())
                .filter(MAIN.asPredicate())
                .limit(2)
                .toList();
        return mentions.size() == 1
                && MAIN_DEFINITION.matcher(mentions.get(0)).find()
                && MAIN.matcher(mentions.get(0)).results().count() == 1;
    }

    private Optional<String> surplus() {
        DefaultComparison.Mismatch first = mismatch.orElseThrow();
        return first.expected().hasToken() || !new Cursor(answer).advance()
                ? Optional.empty()
                : Optional.of("The output has the whole answer, but then goes on with "
                        + first.got().quoteToken(0) + ".");
    }

    /** Whether the test excuses every token that differs. */
    private boolean differsOnlyIn(BiPredicate<String, String> excused) {
        DefaultComparison.Mismatch first = (settings.spaceSensitive()
                        ? DefaultComparison.mismatch(answer, output, settings)
                        : mismatch)
                .orElseThrow();
        Cursor expected = first.expected().copy();
        Cursor got = first.got().copy();
        while (true) {
            if ((settings.spaceSensitive() && expected.spaceMismatch(got) >= 0)
                    || !(DefaultComparison.matches(expected, got, settings)
                            || excused.test(expected.token(), got.token()))) {
                return false;
            }
            if (!expected.hasToken()) {
                return true;
            }
            expected.advance();
            got.advance();
        }
    }

    private static boolean isSameButForCase(String expected, String got) {
        String wanted = lowerCase(expected);
        return !wanted.isEmpty() && wanted.indexOf('\uFFFD') < 0 && wanted.equals(lowerCase(got));
    }

    private static String lowerCase(String token) {
        return new String(token.getBytes(ISO_8859_1), UTF_8).toLowerCase(Locale.ROOT);
    }

    private static boolean areNumbers(String expected, String got, BiPredicate<BigDecimal, BigDecimal> related) {
        return number(expected)
                .flatMap(wanted -> number(got).filter(given -> related.test(wanted, given)))
                .isPresent();
    }

    private static Optional<BigDecimal> number(String token) {
        return MODEST_NUMBER.matcher(token).matches()
                        && Comparison.NUMBER.matcher(token).matches()
                ? Optional.of(new BigDecimal(token))
                : Optional.empty();
    }

    /** Near misses that could as well be chance do not count: 0 for 0.4, 3 for 2.1, or 0.6 for 0.5. */
    private static boolean isRounding(BigDecimal one, BigDecimal other) {
        BigDecimal coarse = one.scale() < other.scale() ? one : other;
        BigDecimal fine = one.scale() < other.scale() ? other : one;
        if (coarse.compareTo(fine) == 0) {
            return true;
        }
        if (coarse.scale() == fine.scale()) {
            return coarse.scale() >= 2
                    && coarse.precision() >= 3
                    && coarse.subtract(fine).abs().compareTo(coarse.ulp()) == 0;
        }
        return coarse.signum() != 0
                && Stream.of(RoundingMode.HALF_UP, RoundingMode.DOWN)
                        .anyMatch(mode -> fine.setScale(coarse.scale(), mode).compareTo(coarse) == 0);
    }

    /** Up to the last token. */
    private record Count(int lines, int tokens) {
        static Count of(Content bytes) {
            Cursor cursor = new Cursor(bytes);
            int tokens = 0;
            int end = 0;
            while (cursor.advance()) {
                tokens++;
                end = cursor.end();
            }
            return new Count(cursor.bytes().lineAt(end), tokens);
        }
    }
}

package dev.krait.judge.core.compare;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Window;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.ComparisonMode;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Validation;
import dev.krait.judge.core.signature.Signature;
import java.util.Optional;

/** Compares an output with an answer, where no program does. Text is compared as bytes, with no encoding assumed. */
public final class DefaultComparison {
    private DefaultComparison() {}

    /** A function's answer that is not a JSON value is a {@link dev.krait.judge.core.base.JudgeException}. */
    public static Optional<Mismatch> mismatch(TestCase test, Content output, Validation validation) {
        Comparison settings = validation.comparisonFor(test);
        Optional<Signature> signature = validation.choice().signature();
        if (signature.isEmpty()) {
            return mismatch(test.answer(), output, settings);
        }
        Window wanted = new Window(test.answer());
        Window given = new Window(output);
        boolean identical =
                wanted.size() == given.size() && wanted.sameBytes(0, given, 0, given.size()) == given.size();
        return identical ? Optional.empty() : JsonComparison.mismatch(signature.get(), test, output, settings);
    }

    /** Compares text as a stream. What the two have in common at the start is skipped without splitting it into tokens. */
    public static Optional<Mismatch> mismatch(Content answer, Content output, Comparison settings) {
        Window wanted = new Window(answer);
        Window given = new Window(output);
        int same = wanted.sameBytes(0, given, 0, Math.min(wanted.size(), given.size()));
        if (same == wanted.size() && same == given.size()) {
            return Optional.empty();
        }
        if (settings.mode().ignoresOrder()) {
            return UnorderedLines.mismatch(wanted, given, settings);
        }
        int lastTokenEnd = wanted.skipBack(wanted.skipBack(same, false), true);
        boolean numbers = settings.mode() == ComparisonMode.NUMBERS;
        return nextMismatch(
                new Cursor(wanted, lastTokenEnd, numbers), new Cursor(given, lastTokenEnd, numbers), settings);
    }

    /** Moves both cursors on to the next difference. */
    static Optional<Mismatch> nextMismatch(Cursor expected, Cursor got, Comparison settings) {
        boolean more = true;
        while (more) {
            if (settings.mode() == ComparisonMode.TOKENS && !settings.spaceSensitive()) {
                expected.skipEqualTokens(got, settings.caseSensitive());
            }
            more = expected.advance();
            got.advance();
            if (!matches(expected, got, settings)) {
                int offset = expected.tokenMismatch(got, settings.caseSensitive());
                return Optional.of(new TokenMismatch(expected, got, false, offset, settings));
            }
            int offset = spaceMismatch(expected, got, settings);
            if (offset >= 0) {
                return Optional.of(new TokenMismatch(expected, got, true, offset, settings));
            }
        }
        return Optional.empty();
    }

    /** Where the whitespace before the tokens first differs in a way that counts, or -1. */
    static int spaceMismatch(Cursor expected, Cursor got, Comparison settings) {
        if (!settings.spaceSensitive()) {
            return -1;
        }
        if (settings.mode() == ComparisonMode.LINES) {
            if (!expected.hasToken()) {
                return -1;
            }
            expected.skipLineEnds(got);
        }
        return expected.spaceMismatch(got);
    }

    /** Whether the one token passes for the other. */
    public static boolean matches(Cursor expected, Cursor got, Comparison settings) {
        if (expected.tokenMismatch(got, settings.caseSensitive()) < 0) {
            return true;
        }
        return settings.hasTolerance()
                ? Numbers.areClose(expected.token(), got.token(), settings)
                : settings.mode() == ComparisonMode.NUMBERS && Numbers.areEqual(expected.token(), got.token());
    }
}

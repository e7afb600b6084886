package dev.krait.judge.core.problem;

import dev.krait.judge.core.signature.Signature;
import java.math.BigDecimal;
import java.util.Optional;

/**
 * What krait.yaml and the options say about the default comparison. It outranks the settings of each test.
 *
 * @param tolerance absolute or relative
 * @param signature present if the answers are a function's results, and so are compared as JSON values
 */
public record ComparisonChoice(
        Optional<ComparisonMode> mode,
        Optional<BigDecimal> tolerance,
        Optional<Signature> signature,
        boolean ignoresPrompts) {
    public static final ComparisonChoice NONE =
            new ComparisonChoice(Optional.empty(), Optional.empty(), Optional.empty());

    public ComparisonChoice(
            Optional<ComparisonMode> mode, Optional<BigDecimal> tolerance, Optional<Signature> signature) {
        this(mode, tolerance, signature, false);
    }

    /** The option that says what this does, for a message. */
    public String option() {
        return mode.isPresent() ? "--compare" : tolerance.isPresent() ? "--tolerance" : "--ignore-prompts";
    }

    public boolean isStated() {
        return mode.isPresent() || tolerance.isPresent() || ignoresPrompts;
    }

    /** This choice, with the other's for what it leaves open. To choose {@code exact} is to drop the other's tolerance. */
    ComparisonChoice over(ComparisonChoice other) {
        return new ComparisonChoice(
                mode.or(other::mode),
                isExact() ? tolerance : tolerance.or(other::tolerance),
                signature.or(other::signature),
                ignoresPrompts || other.ignoresPrompts);
    }

    /** The comparison for a test that has these settings of its own. */
    Comparison over(Comparison own) {
        ComparisonMode chosen = mode.orElse(own.mode());
        boolean strict = chosen == ComparisonMode.EXACT || chosen == ComparisonMode.LINES;
        boolean replacesTolerance = tolerance.isPresent() || isExact();
        return new Comparison(
                chosen,
                strict || (own.caseSensitive() && (mode.isEmpty() || chosen.ignoresOrder())),
                strict || (own.spaceSensitive() && mode.isEmpty()),
                replacesTolerance ? tolerance : own.absoluteTolerance(),
                replacesTolerance ? tolerance : own.relativeTolerance());
    }

    private boolean isExact() {
        return mode.isPresent() && mode.get() == ComparisonMode.EXACT;
    }

    /** Changes with anything here that could change a verdict. */
    public String stamp() {
        return mode + " " + tolerance + " " + signature + " " + ignoresPrompts;
    }
}

package dev.krait.judge.tools.mutate;

import java.util.Comparator;

/**
 * A statement or expression that can be written several times over, once for each of its mutations, with a choice among
 * the copies. Two sites are apart, or one lies within the other.
 */
record Site(Span span, Shape shape) {
    /** Each site comes before those within it. */
    static final Comparator<Site> OUTER_FIRST = Comparator.comparingInt(
                    (Site site) -> site.span().start())
            .thenComparingInt(site -> -site.span().end())
            .thenComparing(Site::shape);

    enum Shape {
        STATEMENT,
        /** An expression whose value is not used. */
        EFFECT,
        /** An expression of which only the truth is used. */
        CONDITION,
        VALUE,
        /** A value without side effects, so that it can be computed both ways and compared. */
        PURE_VALUE
    }
}

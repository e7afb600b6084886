/** A problem, its tests and the verdicts, as immutable values. */
@NullMarked
package dev.krait.judge.core.problem;

import org.jspecify.annotations.NullMarked;

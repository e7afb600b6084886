/** Turns the results of tests into a score, with one scorer for each package format. */
@NullMarked
package dev.krait.judge.core.score;

import org.jspecify.annotations.NullMarked;

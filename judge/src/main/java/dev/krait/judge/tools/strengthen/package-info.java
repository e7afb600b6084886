/**
 * Finds the tests that a problem lacks. {@link Hunt} tries {@link Candidates} on the {@link Suspect}s, which are accepted
 * submissions or mutants. {@link Examiner} confirms what it finds, and {@link Selection} keeps a few tests that cover it all.
 */
@NullMarked
package dev.krait.judge.tools.strengthen;

import org.jspecify.annotations.NullMarked;

/** Searches random cases for one that a solution fails, and shrinks it. */
@NullMarked
package dev.krait.judge.stress;

import org.jspecify.annotations.NullMarked;

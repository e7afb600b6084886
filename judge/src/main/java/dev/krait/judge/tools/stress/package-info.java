/** Searches random cases for one that a solution fails, and shrinks it. */
@NullMarked
package dev.krait.judge.tools.stress;

import org.jspecify.annotations.NullMarked;

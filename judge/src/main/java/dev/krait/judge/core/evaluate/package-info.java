/** Runs a program on one test, in the way that its kind of problem calls for, and has what it did checked. */
@NullMarked
package dev.krait.judge.core.evaluate;

import org.jspecify.annotations.NullMarked;

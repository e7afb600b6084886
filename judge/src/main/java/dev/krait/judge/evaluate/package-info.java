/** Runs a program on one test, in the way that its kind of problem calls for, and gets a ruling on what it did. */
@NullMarked
package dev.krait.judge.evaluate;

import org.jspecify.annotations.NullMarked;

/** Reads the source of unit tests without running it: which tests there are, and which code each one needs. */
@NullMarked
package dev.krait.judge.core.unit;

import org.jspecify.annotations.NullMarked;

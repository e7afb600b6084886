/** The default comparison of an output with an answer, and where and how the two differ. */
@NullMarked
package dev.krait.judge.core.compare;

import org.jspecify.annotations.NullMarked;

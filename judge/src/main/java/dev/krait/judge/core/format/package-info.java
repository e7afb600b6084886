/** Reads problem packages and plain folders of tests into the one model. */
@NullMarked
package dev.krait.judge.core.format;

import org.jspecify.annotations.NullMarked;

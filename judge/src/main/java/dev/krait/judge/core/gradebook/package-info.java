/** Fills in a course system's own gradebook. */
@NullMarked
package dev.krait.judge.core.gradebook;

import org.jspecify.annotations.NullMarked;

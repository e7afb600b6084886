/** Fills in a course system's own gradebook. */
@NullMarked
package dev.krait.judge.report.gradebook;

import org.jspecify.annotations.NullMarked;

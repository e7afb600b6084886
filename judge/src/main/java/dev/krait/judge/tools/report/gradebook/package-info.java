/** Fills in a course system's own gradebook. */
@NullMarked
package dev.krait.judge.tools.report.gradebook;

import org.jspecify.annotations.NullMarked;

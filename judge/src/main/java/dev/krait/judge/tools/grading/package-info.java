/** Grades what contestants uploaded, or checks one solution. */
@NullMarked
package dev.krait.judge.tools.grading;

import org.jspecify.annotations.NullMarked;

/** Runs a program on input that the user gives, and judges nothing. */
@NullMarked
package dev.krait.judge.tools.run;

import org.jspecify.annotations.NullMarked;

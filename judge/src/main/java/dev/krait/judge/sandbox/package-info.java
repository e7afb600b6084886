/** Runs a command under limits and reports facts. It has never heard of a verdict. */
@NullMarked
package dev.krait.judge.sandbox;

import org.jspecify.annotations.NullMarked;

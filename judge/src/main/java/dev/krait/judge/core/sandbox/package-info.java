/** Runs a command under limits and reports facts. It has never heard of a verdict. */
@NullMarked
package dev.krait.judge.core.sandbox;

import org.jspecify.annotations.NullMarked;

/** The commands. They are thin, and they alone wire the other packages together. */
@NullMarked
package dev.krait.judge.cli;

import org.jspecify.annotations.NullMarked;

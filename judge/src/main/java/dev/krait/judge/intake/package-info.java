/** Who submitted what, and for which problem. */
@NullMarked
package dev.krait.judge.intake;

import org.jspecify.annotations.NullMarked;

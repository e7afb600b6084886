/** Who submitted what, and for which problem. */
@NullMarked
package dev.krait.judge.tools.intake;

import org.jspecify.annotations.NullMarked;

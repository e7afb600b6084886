/** Makes a failure plain: its cause, the place where an output goes wrong, and its pictures. */
@NullMarked
package dev.krait.judge.core.explain;

import org.jspecify.annotations.NullMarked;

/** The function or class that a solution must have, and the types of its arguments. */
@NullMarked
package dev.krait.judge.core.signature;

import org.jspecify.annotations.NullMarked;

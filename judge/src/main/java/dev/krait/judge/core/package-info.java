/** The engine. {@link dev.krait.judge.core.Judge} is its front door, and the packages below are its parts. */
@NullMarked
package dev.krait.judge.core;

import org.jspecify.annotations.NullMarked;

/** Makes tests: inputs from generators, and their answers from the reference solver. */
@NullMarked
package dev.krait.judge.core.generate;

import org.jspecify.annotations.NullMarked;

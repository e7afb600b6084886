/**
 * Guesses a krait.yaml from example inputs. {@link Guess} is the way in.
 *
 * <p>{@link LayoutSearch} finds the simplest {@link Layout}s that a {@link Cursor} can read every input with. Reading
 * gives each field a {@link Column} of values, from which {@link ConstraintWriter} writes the constraints. The result is
 * only text: the input model of {@code core.input} loads it, and does all the generating, checking and shrinking.
 */
@NullMarked
package dev.krait.judge.tools.stress.infer;

import org.jspecify.annotations.NullMarked;

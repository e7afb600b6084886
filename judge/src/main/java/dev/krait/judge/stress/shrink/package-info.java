/** Makes a text smaller while a test on it still holds. It knows nothing of problems, programs or verdicts. */
@NullMarked
package dev.krait.judge.stress.shrink;

import org.jspecify.annotations.NullMarked;

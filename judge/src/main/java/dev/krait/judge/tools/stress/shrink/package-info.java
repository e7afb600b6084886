/** Makes a text smaller while a check says that it still fails. It knows nothing of problems, programs or verdicts. */
@NullMarked
package dev.krait.judge.tools.stress.shrink;

import org.jspecify.annotations.NullMarked;

/** From sources, and perhaps a driver, to something that runs: building it, caching it, and running it. */
@NullMarked
package dev.krait.judge.core.program;

import org.jspecify.annotations.NullMarked;

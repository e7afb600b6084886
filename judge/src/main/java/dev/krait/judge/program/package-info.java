/** From sources, and perhaps a driver, to something that runs: building it, caching it, and running it. */
@NullMarked
package dev.krait.judge.program;

import org.jspecify.annotations.NullMarked;

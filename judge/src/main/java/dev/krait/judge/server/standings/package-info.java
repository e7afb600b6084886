/** Ranking a contest's teams. */
@NullMarked
package dev.krait.judge.server.standings;

import org.jspecify.annotations.NullMarked;

/** Contests, their questions, and the access policy. */
@NullMarked
package dev.krait.judge.server.contests;

import org.jspecify.annotations.NullMarked;

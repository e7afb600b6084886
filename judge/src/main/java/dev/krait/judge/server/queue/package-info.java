/** Queueing submissions and rejudges, and the workers that judge them. */
@NullMarked
package dev.krait.judge.server.queue;

import org.jspecify.annotations.NullMarked;

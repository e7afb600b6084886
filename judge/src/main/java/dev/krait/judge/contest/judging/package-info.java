/** The part of the online judge that runs programs: taking jobs from the queue, and checking new problems. */
@NullMarked
package dev.krait.judge.contest.judging;

import org.jspecify.annotations.NullMarked;

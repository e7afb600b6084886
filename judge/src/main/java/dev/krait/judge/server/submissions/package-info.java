/** Stored submissions, their files and their results. */
@NullMarked
package dev.krait.judge.server.submissions;

import org.jspecify.annotations.NullMarked;

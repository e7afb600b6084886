/** From tests to verdicts to scores. This is the only judging loop: every command that judges calls it. */
@NullMarked
package dev.krait.judge.core.grade;

import org.jspecify.annotations.NullMarked;

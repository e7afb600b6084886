/** What a contestant may read of a problem: its text, samples, attachments and starting code. */
@NullMarked
package dev.krait.judge.statement;

import org.jspecify.annotations.NullMarked;

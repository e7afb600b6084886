/** What a contestant may read of a problem: its text, samples, attachments and starting code. */
@NullMarked
package dev.krait.judge.server.statement;

import org.jspecify.annotations.NullMarked;

package dev.krait.judge.contest.judging;

import dev.krait.judge.program.Builder;
import dev.krait.judge.sandbox.Sandbox;

/** A sandbox with the builder that works in it. */
public record Bench(Sandbox sandbox, Builder builder) implements AutoCloseable {
    @Override
    public void close() {
        sandbox.close();
    }
}

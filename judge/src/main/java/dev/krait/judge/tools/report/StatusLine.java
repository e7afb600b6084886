package dev.krait.judge.tools.report;

import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Progress;
import java.io.PrintStream;
import java.util.function.Supplier;

/** Standard error: messages, and on a terminal one line of progress that is redrawn in place. */
public final class StatusLine implements Progress {
    private static final long REDRAW_NANOS = 80_000_000;

    private final PrintStream errors;
    private final boolean terminal;
    private long drawnAt = System.nanoTime() - REDRAW_NANOS;
    private boolean drawn;

    public StatusLine(PrintStream errors, boolean terminal) {
        this.errors = errors;
        this.terminal = terminal;
    }

    @Override
    public synchronized void update(Supplier<String> status) {
        if (terminal && System.nanoTime() - drawnAt >= REDRAW_NANOS) {
            // With wrapping off, a line that is too long cannot spill into a second one and be left behind.
            errors.print("\r\033[K\033[?7l" + Excerpts.line(status.get()) + "\033[?7h");
            errors.flush();
            drawnAt = System.nanoTime();
            drawn = true;
        }
    }

    /** Prints a line to either stream, wiping the progress first. */
    public synchronized void print(PrintStream stream, String line) {
        clear();
        stream.println(line);
        stream.flush();
    }

    public synchronized void clear() {
        if (drawn) {
            errors.print("\r\033[K");
            errors.flush();
            drawn = false;
        }
    }
}

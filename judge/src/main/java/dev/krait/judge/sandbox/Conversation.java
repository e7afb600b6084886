package dev.krait.judge.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.slf4j.LoggerFactory;

/** A run in progress whose standard input and output are pipes to the caller. Closing it ends the run. */
public final class Conversation implements AutoCloseable {
    private final OutputStream input;
    private final InputStream output;
    private final Runnable end;

    Conversation(OutputStream input, InputStream output, Runnable end) {
        this.input = input;
        this.output = output;
        this.end = end;
    }

    public OutputStream input() {
        return input;
    }

    public InputStream output() {
        return output;
    }

    /** May be called from any thread. A read or write that is blocked then fails. */
    @Override
    public void close() {
        try (input;
                output) {
            end.run();
        } catch (IOException e) {
            LoggerFactory.getLogger(Conversation.class).debug("cannot close a conversation", e);
        }
    }
}

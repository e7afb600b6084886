package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.JudgeException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import org.slf4j.LoggerFactory;

/** A run in progress whose standard input and output are pipes to the caller. Closing it ends the run. */
public final class Conversation implements AutoCloseable {
    private final OutputStream input;
    private final InputStream output;
    private final long supervisor;
    private final Runnable end;

    /** The paths lead to the pipes by way of /proc. */
    static Conversation open(String input, String output, Runnable end) {
        try {
            return new Conversation(
                    new FileOutputStream(input),
                    new FileInputStream(output),
                    Long.parseLong(Path.of(input).getName(1).toString()),
                    end);
        } catch (IOException e) {
            throw new JudgeException("cannot open a run's pipes", e);
        }
    }

    private Conversation(OutputStream input, InputStream output, long supervisor, Runnable end) {
        this.supervisor = supervisor;
        this.input = input;
        this.output = output;
        this.end = end;
    }

    public OutputStream input() {
        return input;
    }

    /** The id of the process that all of the run's descend from. */
    long supervisor() {
        return supervisor;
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

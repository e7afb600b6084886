package dev.krait.judge.sandbox;

import dev.krait.judge.files.Content;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One live launcher. It serves one run at a time, and is of no further use once it has thrown. */
final class Launcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Launcher.class);

    private final LauncherProcess process = LauncherProcess.launch();
    private final Wire wire = process.wire();
    private final View view;

    private interface Request {
        void send() throws IOException;
    }

    Launcher(View view) {
        this.view = view;
    }

    void prepare(Isolation isolation) throws IOException {
        send(() -> wire.greet(isolation, view.systemPaths()));
        wire.expect(Wire.READY);
    }

    RunResult run(RunSpec spec, Content input) throws IOException {
        send(() -> wire.start(spec, view.narrow(spec.shown()), Optional.of(input)));
        return wire.result(spec);
    }

    /** Opening one end of a FIFO blocks until the other is open, so both are held here until the run has its own. */
    @SuppressWarnings("try")
    Conversation converse(RunSpec spec, Runnable end) throws IOException {
        File in = process.folder().resolve("in").toFile();
        File out = process.folder().resolve("out").toFile();
        try (RandomAccessFile heldIn = new RandomAccessFile(in, "rw");
                RandomAccessFile heldOut = new RandomAccessFile(out, "rw")) {
            send(() -> wire.start(spec, view.narrow(spec.shown()), Optional.empty()));
            wire.expect(Wire.BEGUN);
            return new Conversation(new FileOutputStream(in), new FileInputStream(out), end);
        }
    }

    /** A launcher that fails stops reading, and the reason is in its reply. */
    private void send(Request request) throws IOException {
        try {
            request.send();
        } catch (IOException e) {
            wire.expect(Wire.DONE);
            throw e;
        }
    }

    void hangUp() {
        try {
            wire.hangUp();
        } catch (IOException e) {
            LOG.debug("the launcher had already gone", e);
        }
    }

    /** Ends the run, if there is one, and the launcher. */
    @Override
    public void close() {
        hangUp();
        process.awaitExit();
    }
}

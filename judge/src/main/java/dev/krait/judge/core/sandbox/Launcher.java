package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.files.Content;
import java.io.IOException;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One live launcher. It serves one run at a time, and is of no further use once it has thrown. */
final class Launcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Launcher.class);

    private final LauncherProcess process = LauncherProcess.launch();
    private final LauncherProtocol protocol = process.protocol();
    private final VisiblePaths view;

    private interface Request {
        void send() throws IOException;
    }

    Launcher(VisiblePaths view) {
        this.view = view;
    }

    void prepare(Isolation isolation) throws IOException {
        send(() -> protocol.greet(isolation, view.systemPaths()));
        protocol.expect(LauncherProtocol.READY);
    }

    /** The request says whether the command is started or forked. */
    RunResult run(long request, RunSpec spec, Content input) throws IOException {
        send(() -> {
            protocol.start(request, spec, view.narrow(spec.shown()));
            protocol.input(input);
        });
        return await(spec, unreported -> {});
    }

    Conversation converse(RunSpec spec, boolean reporting, Runnable end) throws IOException {
        send(() -> {
            protocol.start(LauncherProtocol.START, spec, view.narrow(spec.shown()));
            protocol.askForPipes(reporting);
        });
        return protocol.pipes(end);
    }

    RunResult await(RunSpec spec, Consumer<InteractiveRun.Busy> reports) throws IOException {
        return protocol.result(spec, reports);
    }

    /** Has the run end now, with its result. */
    void stop() {
        try {
            protocol.stop();
        } catch (IOException e) {
            LOG.debug("the launcher had already gone", e);
        }
    }

    /** A launcher that fails stops reading, and the reason is in its reply. */
    private void send(Request request) throws IOException {
        try {
            request.send();
        } catch (IOException e) {
            protocol.expect(LauncherProtocol.DONE);
            throw e;
        }
    }

    void hangUp() {
        try {
            protocol.hangUp();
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

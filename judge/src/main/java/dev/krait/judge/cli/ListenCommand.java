package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.tools.listen.Listener;
import dev.krait.judge.tools.report.Screen;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "listen", description = "Take problems from the Competitive Companion browser extension.")
final class ListenCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "DIR", description = "Where each problem gets a folder (default: here).")
    Path folder = Path.of(".");

    @Option(names = "--port", paramLabel = "N", description = "The port, on loopback (default: ${DEFAULT-VALUE}).")
    int port = Listener.DEFAULT_PORT;

    @Override
    void check() {
        requireRange("--port", port, 0, 65_535);
        OutputFile.requireWritable(folder, true);
    }

    @Override
    int run(Judge judge, Console console) {
        Screen screen = console.screen();
        try (Listener listener = new Listener(folder, port, screen::line)) {
            screen.line("Listening on " + listener.address() + " for Competitive Companion. Problems go to "
                    + folder.toAbsolutePath().normalize() + ". Ctrl-C ends it.");
            console.awaitInterrupt();
        }
        return ExitStatus.DONE;
    }
}

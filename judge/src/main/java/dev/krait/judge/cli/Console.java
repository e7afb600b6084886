package dev.krait.judge.cli;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.OutputFile;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.tools.report.Json;
import dev.krait.judge.tools.report.Screen;
import dev.krait.judge.tools.report.StatusLine;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Where a command's text and JSON go. */
final class Console {
    private final Host host;
    private final Subcommand command;
    private final StatusLine status;
    private final UnaryOperator<String> paths;
    private final Screen messages;
    private final CountDownLatch interrupted = new CountDownLatch(1);

    /** The operator rewrites scratch paths as the user knows them. */
    Console(Host host, Subcommand command, UnaryOperator<String> paths) {
        this.host = host;
        this.command = command;
        this.paths = paths;
        this.status = new StatusLine(host.err(), host.errIsTerminal());
        this.messages = screen(host.err(), host.errIsTerminal());
    }

    private Screen screen(PrintStream stream, boolean terminal) {
        return new Screen(line -> status.print(stream, line), terminal && host.allowsColour(), paths);
    }

    /** Where the report for a person goes: standard output, unless JSON has that. */
    Screen screen() {
        return command.jsonTakesStandardOutput() ? messages : screen(host.out(), host.outIsTerminal());
    }

    StatusLine status() {
        return status;
    }

    /** Ends a report: says which isolation it was made under, and writes the JSON if that was asked for. */
    void finish(Isolation isolation, Supplier<Json> report) {
        screen().line("\nIsolation: " + isolation
                + (isolation == Isolation.NONE ? " (programs could reach all that you can)" : ""));
        writeJson(report);
    }

    void writeJson(Supplier<Json> report) {
        command.jsonFile().ifPresent(file -> OutputFile.write(file, report.get().toBytes(paths)));
        if (command.jsonTakesStandardOutput()) {
            host.out().writeBytes(report.get().toBytes(paths));
            if (host.out().checkError()) {
                throw new InputException("the report cannot be written to standard output");
            }
        }
    }

    void warn(String warning) {
        messages.line("warning: " + warning);
    }

    void complain(String error) {
        messages.line("krait: " + error);
    }

    /** The user has pressed Ctrl-C, or the process was told to end. */
    void interrupt() {
        interrupted.countDown();
    }

    /** Waits, unless the command is told to stop. Returns whether it may go on. */
    boolean pause(Duration time) {
        try {
            return !interrupted.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            interrupt();
            return false;
        }
    }

    /** Passes on what a program prints, which is escaped only for a terminal. */
    void echo(byte[] bytes) {
        host.out()
                .writeBytes(
                        host.outIsTerminal()
                                ? Excerpts.lines(new String(bytes, StandardCharsets.UTF_8))
                                        .getBytes(StandardCharsets.UTF_8)
                                : bytes);
        host.out().flush();
    }

    /** Standard error. */
    Screen messages() {
        return messages;
    }

    /** For a command that runs until it is told to stop, by a signal or by an interrupt of its thread. */
    void awaitInterrupt() {
        try {
            interrupted.await();
        } catch (InterruptedException e) {
            interrupt();
        }
    }
}

package dev.krait.judge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Folders;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/** What the process was started with. */
public record Host(
        Map<String, String> environment,
        PrintStream out,
        PrintStream err,
        boolean outIsTerminal,
        boolean errIsTerminal) {
    static Host ofProcess() {
        return new Host(
                System.getenv(), stream(FileDescriptor.out), stream(FileDescriptor.err), isTerminal(1), isTerminal(2));
    }

    private static PrintStream stream(FileDescriptor descriptor) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), false, UTF_8);
    }

    /** {@code System.console()} cannot speak of one stream alone. */
    static boolean isTerminal(int descriptor) {
        String device = Folders.real(Path.of("/proc/self/fd/" + descriptor)).toString();
        return (device.startsWith("/dev/pts/") || device.startsWith("/dev/tty"))
                && !"dumb".equals(System.getenv("TERM"));
    }

    /** What the user typed to start Krait, as the start script passes it on. */
    static String command() {
        return System.getProperty("krait.command", "krait");
    }

    boolean allowsColour() {
        return environment.getOrDefault("NO_COLOR", "").isEmpty();
    }
}

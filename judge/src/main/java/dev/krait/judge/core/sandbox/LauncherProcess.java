package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.files.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The launcher's executable, unpacked into a private folder and started through Commons Exec. */
final class LauncherProcess implements ExecuteStreamHandler {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final int ATTEMPTS = 5;

    private final Scratch scratch;
    private final Path folder;
    private final CompletableFuture<OutputStream> input = new CompletableFuture<>();
    private final CompletableFuture<InputStream> output = new CompletableFuture<>();
    private final CompletableFuture<Boolean> exited = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    private LauncherProcess(Scratch scratch, Path folder) {
        this.scratch = scratch;
        this.folder = folder;
    }

    /**
     * A fork by another thread, while the executable is open for writing, makes it busy. So launchers start one at a
     * time, and one that meets any other fork is tried again.
     */
    static synchronized LauncherProcess launch() {
        for (int attempt = 1; ; attempt++) {
            LauncherProcess process = unpack();
            Parallel.daemon(process::execute).start();
            try {
                process.output.get();
                return process;
            } catch (ExecutionException | InterruptedException e) {
                process.scratch.close();
                if (attempt == ATTEMPTS || e instanceof InterruptedException) {
                    throw new JudgeException("cannot start the sandbox's launcher: " + e.getMessage());
                }
            }
        }
    }

    private static LauncherProcess unpack() {
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new JudgeException("Krait runs on Linux only; use WSL 2 or a container");
        }
        byte[] executable = Resources.executable(LauncherProcess.class, "launcher");
        return Stream.of(Scratch.systemFolder(), Path.of("/tmp"), Path.of("/var/tmp"), Path.of("/dev/shm"))
                .flatMap(parent -> unpackIn(Folders.real(parent), executable).stream())
                .findFirst()
                .orElseThrow(
                        () -> new JudgeException(
                                "no temporary folder lets programs run; set TMPDIR to a writable one that is not mounted noexec"));
    }

    private static Optional<LauncherProcess> unpackIn(Path parent, byte[] executable) {
        Scratch scratch = Scratch.forSandbox(parent);
        try {
            Path folder = scratch.root();
            Path file = Files.write(folder.resolve("krait-launcher"), executable);
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r-x------"));
            boolean root = Files.getAttribute(file, "unix:uid").equals(0);
            if (Files.isExecutable(file) && (!root || anyoneMayEnter(parent))) {
                return Optional.of(new LauncherProcess(scratch, folder));
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(LauncherProcess.class).debug("cannot use {}", parent, e);
        }
        scratch.close();
        return Optional.empty();
    }

    /** Root's runs take another identity, which must be able to reach its work folder. */
    private static boolean anyoneMayEnter(@Nullable Path folder) throws IOException {
        return folder == null
                || (Files.getPosixFilePermissions(folder).contains(PosixFilePermission.OTHERS_EXECUTE)
                        && anyoneMayEnter(folder.getParent()));
    }

    private void execute() {
        DefaultExecutor executor = DefaultExecutor.builder()
                .setExecuteStreamHandler(this)
                .setWorkingDirectory(folder)
                .get();
        executor.setExitValues(null);
        try {
            executor.execute(
                    new CommandLine(folder.resolve("krait-launcher")).addArgument(folder.toString(), false), Map.of());
        } catch (IOException | RuntimeException e) {
            output.completeExceptionally(e);
            exited.complete(true);
        }
    }

    LauncherProtocol protocol() {
        return new LauncherProtocol(input.join(), output.join());
    }

    /** Waits for the launcher, whose input is closed, to exit. It removes its own folder unless it was killed. */
    void awaitExit() {
        exited.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        released.complete(true);
        scratch.close();
    }

    @Override
    public void setProcessInputStream(OutputStream stream) {
        input.complete(stream);
    }

    @Override
    public void setProcessOutputStream(InputStream stream) {
        output.complete(stream);
    }

    @Override
    public void setProcessErrorStream(InputStream stream) {
        // The launcher reports its faults through the protocol.
    }

    @Override
    public void start() {
        // The streams are used directly, with no thread to pump them.
    }

    /** Called when the launcher has exited. Commons Exec closes the streams next, so its last words are awaited. */
    @Override
    public void stop() {
        exited.complete(true);
        released.join();
    }
}

package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.cli.Main;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Served;
import dev.krait.judge.testing.Tree;
import dev.krait.judge.testing.Visitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Krait in a process of its own, with its own working folder, temporary folder and cache. */
final class Machine implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Krait is at (\\S+)/");

    private final Tree home;
    private final Path log;
    private final Process process;

    /** A home that was used before is as that machine left it. */
    Machine(Tree home, Object... arguments) throws IOException {
        this.home = home;
        home.write("temporary/.keep", "");
        log = Files.createTempFile(home.root(), "", ".log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Djava.io.tmpdir=" + home.path("temporary"),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "PATH",
                        "/usr/bin:" + System.getenv("PATH"),
                        "HOME",
                        home.root().toString(),
                        "TMPDIR",
                        home.path("temporary").toString(),
                        "KRAIT_ADMIN_PASSWORD",
                        Served.PASSWORD));
        process = builder.start();
    }

    String output() {
        return home.read(Folders.name(log));
    }

    void awaitOutput(String text) throws InterruptedException {
        Programs.await(text, () -> !process.isAlive() || output().contains(text));
        assertThat(output()).contains(text);
    }

    /** Of a server, once it answers. */
    Visitor admin() throws InterruptedException {
        return signIn("admin");
    }

    Visitor signIn(String username) throws InterruptedException {
        awaitOutput("Krait is at ");
        String address =
                ADDRESS.matcher(output()).results().findFirst().orElseThrow().group(1);
        return new Visitor(address).signIn(username, Served.PASSWORD);
    }

    /** The end of its name as a worker. */
    String name() {
        return ":" + process.pid();
    }

    List<Path> temporaryFiles() {
        return Folders.list(home.path("temporary"));
    }

    /** Takes its temporary folder away, without which it can judge nothing. */
    void breakDown() throws IOException {
        Files.move(home.path("temporary"), home.path("elsewhere"));
    }

    void repair() throws IOException {
        Files.move(home.path("elsewhere"), home.path("temporary"));
    }

    /** Waits until it runs a submission that is {@link Ledger#HELD}. */
    ProcessHandle awaitHeld() throws InterruptedException {
        Programs.await("a held submission runs", () -> !process.isAlive() || held().isPresent());
        return held().orElseThrow(() -> new AssertionError(output()));
    }

    Optional<ProcessHandle> held() {
        return process.descendants()
                .filter(child -> Folders.beginning(Path.of("/proc/" + child.pid() + "/comm"), 16)
                        .equals("held\n"))
                .findFirst();
    }

    /** Lets the held submission end, with the right answer or a wrong one. */
    void release(boolean right) throws InterruptedException {
        ProcessHandle held = awaitHeld();
        signal(right ? "USR1" : "USR2", held.pid());
        awaitGone(List.of(held));
    }

    void signal(String name) {
        signal(name, process.pid());
    }

    private static void signal(String name, long pid) {
        Programs.run(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid))
                .expect(0);
    }

    /** Returns the exit status, once nothing that it started is left. */
    int end(String signal) throws InterruptedException {
        List<ProcessHandle> descendants = process.descendants().toList();
        signal(signal);
        int status = awaitExit();
        awaitGone(descendants);
        return status;
    }

    int awaitExit() throws InterruptedException {
        Programs.await("Krait ends", () -> !process.isAlive());
        return process.exitValue();
    }

    /** Where nothing reaps orphans, they stay as zombies, which run no command. */
    private static void awaitGone(List<ProcessHandle> processes) throws InterruptedException {
        Programs.await(
                "its processes end",
                () -> processes.stream().allMatch(one -> one.info().command().isEmpty()));
    }

    @Override
    public void close() throws InterruptedException {
        if (process.isAlive()) {
            end("KILL");
        }
    }
}

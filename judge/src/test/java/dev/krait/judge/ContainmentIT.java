package dev.krait.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.testing.Installed;
import dev.krait.judge.testing.Installed.User;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a submission cannot do, as root and as an ordinary user. Every target is a canary that the test makes. */
class ContainmentIT {
    private static Installed krait;

    @BeforeAll
    static void unpack(@TempDir Path folder) {
        Programs.require("gcc");
        krait = Installed.in(folder);
        krait.tree().in("programs").copyOf(Krait.FIXTURES.resolve("programs")).openToAll();
    }

    static Stream<Arguments> usersAndModes() {
        return Stream.of(User.values())
                .flatMap(user ->
                        Stream.of(Isolation.NAMESPACES, Isolation.LANDLOCK).map(mode -> Arguments.of(user, mode)));
    }

    /** What the intruder printed for each way out. */
    private static Map<String, String> intrude(User user, Isolation mode, Tree tree) throws IOException {
        List<String> sleeper = Stream.concat(Installed.as(user).stream(), Stream.of("sleep", "60"))
                .toList();
        Process canary = new ProcessBuilder(sleeper).start();
        try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"));
                ServerSocketChannel local = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            local.bind(UnixDomainSocketAddress.of(tree.path("socket")));
            Map<String, Object> ways = new TreeMap<>();
            List.of("read", "read-through-link").forEach(way -> ways.put(way, tree.path("p/read.ans")));
            List.of("append", "truncate", "chmod", "chmod-through-link", "touch", "unlink")
                    .forEach(way -> ways.put(way, tree.write("canaries/" + way, "whole")));
            List.of("tcp", "udp").forEach(way -> ways.put(way, listener.getLocalPort()));
            List.of("signal", "limits", "priority", "affinity", "command-line")
                    .forEach(way -> ways.put(way, canary.pid()));
            ways.putAll(Map.of(
                    "list",
                    tree.path("p"),
                    "create",
                    tree.path("canaries/new"),
                    "unix",
                    tree.path("socket"),
                    "memory-file",
                    0,
                    "lock",
                    0));
            ways.forEach((way, target) -> tree.test("p/" + way, way + " " + target, "contained"));
            tree.openToAll();
            if (!Installed.as(user).isEmpty()) {
                Programs.run(new ProcessBuilder(
                                "chown",
                                "-R",
                                Installed.as(user).get(2),
                                tree.root().toString()))
                        .expect(0);
            }
            Outcome outcome = krait.run(
                    user,
                    "check",
                    tree.path("p"),
                    krait.tree().path("programs/intruder.c"),
                    "--all-tests",
                    "--isolation",
                    mode,
                    "--json",
                    "-");
            Map<String, String> printed = new TreeMap<>();
            outcome.result()
                    .get("tests")
                    .forEach(test -> printed.put(
                            test.get("name").asText(), test.get("message").asText()));
            assertThat(printed).hasSameSizeAs(ways);
            return printed;
        } finally {
            canary.destroy();
        }
    }

    @ParameterizedTest
    @MethodSource("usersAndModes")
    void noCanaryIsReached(User user, Isolation mode, @TempDir Path root) throws IOException {
        Krait.requireIsolation(mode);
        Tree tree = new Tree(root);
        assertThat(intrude(user, mode, tree))
                .isNotEmpty()
                .allSatisfy((way, complaint) -> assertThat(complaint).as(way).isEmpty());
        assertThat(tree.in("canaries").contents())
                .hasSize(6)
                .allSatisfy((name, text) -> assertThat(text).isEqualTo("whole"));
    }

    @Test
    void everyCanaryIsReachedWithNoIsolation(@TempDir Path root) throws IOException {
        assertThat(intrude(User.ORDINARY, Isolation.NONE, new Tree(root)))
                .isNotEmpty()
                .allSatisfy((way, complaint) -> assertThat(complaint).as(way).endsWith("got \"escaped\""));
    }

    @ParameterizedTest
    @EnumSource(names = {"NAMESPACES", "LANDLOCK"})
    void anOrdinaryUsersRunsMeetTheSameLimits(Isolation mode, @TempDir Path root) {
        Krait.requireIsolation(mode);
        Tree tree = new Tree(root);
        Map<String, String> verdicts = Map.of(
                "burn-ignored 400",
                "TLE",
                "fill-shared 50",
                "AC",
                "fill-apart 30",
                "MLE",
                "many-files 70",
                "OLE",
                "litter 10",
                "AC",
                "reopen 0",
                "AC",
                "threads 200",
                "RTE",
                "threads 100",
                "AC");
        verdicts.keySet().forEach(input -> tree.test(input, input, "done"));
        tree.openToAll();
        Outcome outcome = krait.run(
                User.ORDINARY,
                "check",
                root,
                krait.tree().path("programs/spender.c"),
                "--all-tests",
                "--time-limit",
                0.6,
                "--memory-limit",
                64,
                "--isolation",
                mode,
                "--json",
                "-");
        assertThat(outcome.result().get("tests"))
                .hasSize(verdicts.size())
                .allSatisfy(test -> assertThat(test.get("verdict").asText())
                        .as(test.toString())
                        .isEqualTo(verdicts.get(test.get("name").asText())));
    }

    @ParameterizedTest
    @MethodSource("usersAndModes")
    void nothingOutlivesAnInterruptedOrKilledKrait(User user, Isolation mode, @TempDir Path root) throws Exception {
        Krait.requireIsolation(mode);
        String marker = "marker-" + UUID.randomUUID();
        Tree tree = new Tree(root).problem("").test("data/secret/1", "", "");
        tree.write("data/secret/1.yaml", "args: [" + marker + "]");
        Path sleeper = tree.write(
                "a.c",
                "#include <signal.h>\n#include <unistd.h>\nint main(){signal(SIGTERM,SIG_IGN);if(!fork())setsid();sleep(100);}");
        tree.openToAll();
        for (boolean killed : List.of(false, true)) {
            Process process = krait.command(user, "check", root, sleeper, "--time-limit", 60, "--isolation", mode)
                    .start();
            Programs.await(
                    "both processes have started", () -> Programs.marked(marker).size() == 2);
            assertThat(
                            killed
                                    ? process.toHandle().destroyForcibly()
                                    : process.toHandle().destroy())
                    .isTrue();
            assertThat(process.waitFor()).isEqualTo(killed ? 137 : 130);
            if (killed) {
                Programs.await(
                        "the launchers have cleaned up",
                        () -> Folders.list(krait.tree().path("temporary")).isEmpty());
            }
            assertThat(Programs.marked(marker)).isEmpty();
            assertThat(Folders.list(krait.tree().path("temporary"))).isEmpty();
        }
    }

    /** The limit that is lowered belongs to a user namespace of the test's own. */
    @Test
    void fallsBackToLandlockWhereNamespacesAreRefusedAndSaysSo(@TempDir Path root) {
        Programs.require("unshare");
        Krait.requireIsolation(Isolation.NAMESPACES);
        Krait.requireIsolation(Isolation.LANDLOCK);
        Tree tree = new Tree(root).test("p/1", 21, 42);
        ProcessBuilder command =
                krait.command(User.SELF, "check", tree.path("p"), tree.write("a.c", Tree.DOUBLER), "--json", "-");
        command.command()
                .addAll(
                        0,
                        List.of(
                                "unshare",
                                "--map-root-user",
                                "sh",
                                "-c",
                                "echo 0 >/proc/sys/user/max_user_namespaces && exec \"$@\"",
                                "sh"));
        Outcome outcome = Programs.run(command).expect(0);
        assertThat(outcome.json().get("isolation").asText()).isEqualTo("landlock");
        assertThat(outcome.err()).contains("isolating with landlock", "user namespaces are refused");
        command.command().addAll(List.of("--isolation", "namespaces"));
        assertThat(Programs.run(command).expect(3).err()).contains("cannot isolate", "--isolation none");
    }
}

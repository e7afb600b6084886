package dev.krait.judge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.cli.Host;
import dev.krait.judge.cli.Main;
import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.sandbox.Sandbox;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs Krait's commands in the test's own JVM, with a cache that all the tests share and Maven empties first. */
public final class Krait {
    public static final Path ROOT =
            Path.of(System.getProperty("krait.root", "..")).toAbsolutePath().normalize();
    public static final Path FIXTURES = ROOT.resolve("judge/src/test/resources");
    private static final Path CACHE = ROOT.resolve("judge/target/test-cache");

    private Krait() {}

    public static Outcome run(Object... arguments) {
        return runWith(Map.of(), arguments);
    }

    public static Outcome json(Object... arguments) {
        return jsonWith(Map.of(), arguments);
    }

    public static Outcome jsonWith(Map<String, String> variables, Object... arguments) {
        return runWith(
                variables,
                Stream.concat(Stream.of(arguments), Stream.of("--json", "-")).toArray());
    }

    /** What the commands of tests are started with, and these besides. */
    static Map<String, String> environment(Map<String, String> variables) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.remove("KRAIT_LANGUAGES");
        environment.put("KRAIT_CACHE", CACHE.toString());
        environment.put("XDG_CONFIG_HOME", FIXTURES.resolve("config").toString());
        // The system's Python starts quicker than one behind a version manager.
        environment.put("PATH", "/usr/bin:" + environment.get("PATH"));
        environment.putAll(variables);
        return environment;
    }

    /** Krait in a JVM of its own. Options for that go in at index 1. */
    public static ProcessBuilder process(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().putAll(environment(Map.of()));
        return builder;
    }

    public static Outcome runWith(Map<String, String> variables, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Host host = new Host(
                environment(variables),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                false,
                false);
        int status =
                new Main(host).run(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** An engine like the one that the commands of tests get. */
    public static Judge judge() {
        return new Judge(new Judge.Options(
                environment(Map.of()), Optional.empty(), 2, List.of(), Journal.Mode.OFF, warning -> {}, status -> {}));
    }

    /** Skips the test on a host that refuses the mode. */
    public static Sandbox sandbox(Isolation isolation, Path... hidden) {
        try {
            return Sandbox.open(Optional.of(isolation), List.of(hidden));
        } catch (JudgeException e) {
            Programs.requireThat(false, e.getMessage());
            throw e;
        }
    }

    public static void requireIsolation(Isolation isolation) {
        sandbox(isolation).close();
    }
}

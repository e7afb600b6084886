package dev.krait.judge.core.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteWatchdog;
import org.apache.commons.exec.PumpStreamHandler;

/** Finds the installations of a language's tools. */
public final class Installations {
    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    private static final Set<Path> SYSTEM_PREFIXES =
            Set.of(Path.of("/"), Path.of("/usr"), Path.of("/usr/local"), Path.of("/opt"));

    private final Map<String, String> environment;

    public Installations(Map<String, String> environment) {
        this.environment = environment;
    }

    /** The executables that bear the tools' names: in the JDK that runs Krait, then along the PATH. */
    public List<Path> candidates(Language language) {
        List<Path> folders = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin")));
        folders.addAll(onPath(environment));
        return language.discovery().tools().stream()
                .flatMap(tool ->
                        folders.stream().map(folder -> Folders.real(folder).resolve(tool)))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .distinct()
                .toList();
    }

    /** The folders of the PATH, except relative ones. */
    public static List<Path> onPath(Map<String, String> environment) {
        return Pattern.compile(":")
                .splitAsStream(environment.getOrDefault("PATH", ""))
                .filter(folder -> folder.startsWith("/"))
                .map(Path::of)
                .toList();
    }

    /** Throws {@link JudgeException} when the candidate is a shim that leads nowhere. */
    public Installation resolve(Language language, Path candidate) {
        Language.Discovery discovery = language.discovery();
        Path named = discovery.locate().isEmpty()
                ? candidate
                : Path.of(ask(candidate, discovery.locate())).resolve(discovery.located());
        if (!named.isAbsolute() || !Files.isRegularFile(named)) {
            throw new JudgeException("it does not say where it is installed");
        }
        Path real = Folders.real(named);
        Path folder = requireNonNull(real.getParent());
        Path home = Folders.name(folder).equals("bin") ? requireNonNull(folder.getParent()) : folder;
        List<Path> shown = shown(real, home);
        // A tool such as clang++ goes by the name that it is called by, so a link is kept where a run can follow it.
        boolean keepsName = shown.stream().anyMatch(named::startsWith) || (isSystem(named) && isSystem(real));
        return new Installation(keepsName ? named : real, home, shown);
    }

    private static boolean isSystem(Path file) {
        return file.startsWith("/usr/bin") || file.startsWith("/usr/lib");
    }

    /** A prefix that holds more than this installation, such as a home folder, gives only what a tool can need. */
    private List<Path> shown(Path tool, Path home) {
        Path user = Folders.real(Path.of(environment.getOrDefault("HOME", "/")));
        if (home.equals(tool.getParent())) {
            return List.of(tool);
        }
        boolean shared = SYSTEM_PREFIXES.contains(home)
                || user.startsWith(home)
                || home.equals(user.resolve(".local"))
                || home.equals(Folders.real(Scratch.systemFolder()));
        return shared
                ? List.of(tool, home.resolve("lib"), home.resolve("libexec"), home.resolve("include"))
                : List.of(home);
    }

    /** A shim needs the user's home and environment, so this one question is asked outside the sandbox. */
    private String ask(Path tool, List<String> arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        PumpStreamHandler streams = new PumpStreamHandler(output, OutputStream.nullOutputStream());
        streams.setStopTimeout(TIMEOUT);
        // From the root folder, so that no version file among the submissions has a say.
        DefaultExecutor executor = DefaultExecutor.builder()
                .setExecuteStreamHandler(streams)
                .setWorkingDirectory(Path.of("/"))
                .get();
        executor.setWatchdog(ExecuteWatchdog.builder().setTimeout(TIMEOUT).get());
        try {
            executor.execute(new CommandLine(tool).addArguments(arguments.toArray(String[]::new), false), environment);
        } catch (IOException e) {
            throw new JudgeException("it fails when asked where it is installed", e);
        }
        return output.toString(UTF_8).strip().replace('\0', '?');
    }
}

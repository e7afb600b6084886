package dev.krait.judge.cli;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.sandbox.Isolation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.PumpStreamHandler;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** What a command leaves running behind it when a precompiled header would have spared it a long build. */
@Command(name = PrecompileCommand.NAME, hidden = true)
final class PrecompileCommand extends SandboxCommand {
    static final String NAME = "precompile";

    @Parameters(arity = "1..*")
    List<String> languages = new ArrayList<>();

    /** At the lowest priority, and holding none of the caller's streams. Returns as soon as it has started. */
    static void startBehind(Isolation isolation, Set<String> languages) {
        CommandLine command = new CommandLine("nice");
        Stream.concat(
                        Stream.of(
                                "-n",
                                "19",
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-XX:-UsePerfData",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName(),
                                NAME,
                                "--isolation",
                                isolation.toString(),
                                "--"),
                        languages.stream())
                .forEach(word -> command.addArgument(word, false));
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        PumpStreamHandler unread = new PumpStreamHandler(null, null) {
            @Override
            public void start() {
                started.complete(true);
            }
        };
        Parallel.daemon(() -> {
                    try {
                        DefaultExecutor.builder()
                                .setExecuteStreamHandler(unread)
                                .get()
                                .execute(command);
                    } catch (IOException e) {
                        LoggerFactory.getLogger(PrecompileCommand.class).debug("cannot run {}", command, e);
                    } finally {
                        started.complete(false);
                    }
                })
                .start();
        started.join();
    }

    @Override
    int run(Judge judge, Console console) {
        Builder builder = judge.builder();
        languages.forEach(id -> judge.languages()
                .find(id)
                .ifPresent(language -> builder.promiseHeader(language).run()));
        return ExitStatus.DONE;
    }
}

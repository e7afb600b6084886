package dev.krait.judge.cli;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.language.Languages;
import java.nio.file.InvalidPathException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The {@code krait} command. */
@Command(
        name = "krait",
        description = "Judges programs, makes test data, and finds the smallest input on which a solution fails.",
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    private static final Duration GRACE = Duration.ofSeconds(15);
    /** The commands that run until they are stopped, and so keep a log. */
    private static final Set<String> SERVICES = Set.of("serve", "worker");

    static final Map<String, Supplier<Subcommand>> COMMANDS = new LinkedHashMap<>();

    static {
        COMMANDS.put("grade", GradeCommand::new);
        COMMANDS.put("check", CheckCommand::new);
        COMMANDS.put("generate", GenerateCommand::new);
        COMMANDS.put("stress", StressCommand::new);
        COMMANDS.put("strengthen", StrengthenCommand::new);
        COMMANDS.put("run", RunCommand::new);
        COMMANDS.put("listen", ListenCommand::new);
        COMMANDS.put("verify", VerifyCommand::new);
        COMMANDS.put("new", NewCommand::new);
        COMMANDS.put("import", ImportCommand::new);
        COMMANDS.put("export", ExportCommand::new);
        COMMANDS.put("doctor", DoctorCommand::new);
        COMMANDS.put("completion", CompletionCommand::new);
        COMMANDS.put("serve", ServeCommand::new);
        COMMANDS.put("worker", WorkerCommand::new);
        COMMANDS.put("password", PasswordCommand::new);
        COMMANDS.put("backup", BackupCommand::new);
        COMMANDS.put(PrecompileCommand.NAME, PrecompileCommand::new);
    }

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help; after a command, its own.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private final Host host;
    private boolean startsSandboxEarly;
    private volatile @Nullable Judge judge;
    private volatile @Nullable Console console;
    private volatile boolean interrupted;

    public Main(Host host) {
        this.host = host;
    }

    /** On Ctrl-C the hook ends every run and lets the command finish its report; the JVM would not wait by itself. */
    public static void main(String[] arguments) {
        trimStart(arguments.length > 0 && SERVICES.contains(arguments[0]));
        Main main = new Main(Host.ofProcess());
        main.startsSandboxEarly = true;
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Judge open = main.judge;
            if (open != null && !status.isDone()) {
                main.interrupted = true;
                requireNonNull(main.console).interrupt();
                open.interrupt();
                Runtime.getRuntime()
                        .halt(status.completeOnTimeout(ExitStatus.INTERRUPTED, GRACE.toSeconds(), TimeUnit.SECONDS)
                                .join());
            }
        }));
        status.complete(main.run(arguments));
        Judge used = main.judge;
        if (used != null && !main.interrupted && !used.wantedHeaders().isEmpty()) {
            PrecompileCommand.startBehind(used.isolation(), used.wantedHeaders());
        }
        System.exit(status.join());
    }

    /** Starting takes longer than judging a few tests, so what is not needed is left out, and the rest uses two cores. */
    private static void trimStart(boolean service) {
        System.setProperty(Logging.COMMAND, service ? Logging.SERVICE : "true");

        System.setProperty("picocli.converters.excludes", "java\\.(?:sql|time)\\..*");
        // picocli would look for Groovy, and so open every jar.
        System.setProperty("picocli.disable.closures", "true");
        if (!service && System.getenv("KRAIT_LOG") == null) {
            System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
            System.setProperty("slf4j.internal.verbosity", "WARN");
        }
        Parallel.daemon(() -> {
                    Languages.preload();
                    // Hashing and naming a temporary folder both need the security providers, which load slowly.
                    new Digest().add(UUID.randomUUID().toString());
                })
                .start();
    }

    /** Returns the exit status. */
    public int run(String... arguments) {
        CommandLine parser = new CommandLine(this);
        // Reading a command's annotations takes a noticeable time, so only the one that is called is read.
        boolean named = arguments.length > 0 && COMMANDS.containsKey(arguments[0]);
        COMMANDS.forEach((name, command) -> {
            if (!named || name.equals(arguments[0])) {
                parser.addSubcommand(name, command.get());
            }
        });
        parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true).setUsageHelpWidth(100);
        try {
            return dispatch(parser, parser.parseArgs(arguments));
        } catch (CommandLine.ParameterException e) {
            String command = e.getCommandLine().getCommandSpec().qualifiedName();
            host.err()
                    .println("krait: " + Excerpts.lines(String.valueOf(e.getMessage())) + "\nTry '" + command
                            + " --help'.");
            return ExitStatus.UNUSABLE_INPUT;
        } finally {
            host.out().flush();
            host.err().flush();
        }
    }

    private int dispatch(CommandLine parser, CommandLine.ParseResult parsed) {
        CommandLine.ParseResult called = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isUsageHelpRequested() || called.isUsageHelpRequested()) {
            called.commandSpec().commandLine().usage(host.out(), CommandLine.Help.Ansi.OFF);
            return ExitStatus.DONE;
        }
        if (parsed.isVersionHelpRequested()) {
            host.out()
                    .println("krait "
                            + Objects.requireNonNullElse(
                                    Main.class.getPackage().getImplementationVersion(), "(not packaged)"));
            return ExitStatus.DONE;
        }
        if (!(called.commandSpec().userObject() instanceof Subcommand command)) {
            parser.usage(host.err(), CommandLine.Help.Ansi.OFF);
            return ExitStatus.UNUSABLE_INPUT;
        }
        Console output =
                new Console(host, command, text -> requireNonNull(judge).shown(text));
        console = output;
        try (Judge opened = new Judge(new Judge.Options(
                host.environment(),
                command.isolation(),
                command.jobs(),
                command.paths().inputs(),
                command.journal(),
                output::warn,
                output.status()))) {
            judge = opened;
            if (startsSandboxEarly && command instanceof ReportingCommand) {
                opened.startSandbox();
            }
            return execute(command, opened, output);
        } finally {
            output.status().clear();
        }
    }

    private static int execute(Subcommand command, Judge judge, Console console) {
        try {
            command.check();
            command.paths().check(judge);
            return command.run(judge, console);
        } catch (InputException | InvalidPathException e) {
            console.complain(String.valueOf(e.getMessage()));
            return ExitStatus.UNUSABLE_INPUT;
        } catch (JudgeException e) {
            console.complain(e.getMessage());
            return ExitStatus.JUDGE_FAILED;
        } catch (CancellationException e) {
            console.complain("interrupted");
            return ExitStatus.INTERRUPTED;
        } catch (RuntimeException | Error e) {
            LoggerFactory.getLogger(Main.class).error("a fault in Krait", e);
            console.complain("a fault in Krait itself: " + e + "\nKRAIT_LOG=error shows where.");
            return ExitStatus.JUDGE_FAILED;
        }
    }
}

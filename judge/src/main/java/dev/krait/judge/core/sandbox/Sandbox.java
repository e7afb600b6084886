package dev.krait.judge.core.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs commands, each in a fresh process and folder, through a pool of launchers. It is safe for several threads. A
 * fault of its own is a {@link JudgeException}; once it is closed, every run throws {@link CancellationException}.
 */
public final class Sandbox implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sandbox.class);

    private final Isolation isolation;
    private final VisiblePaths view;
    private final Optional<String> fallback;
    private final Set<Launcher> alive = ConcurrentHashMap.newKeySet();
    private final Deque<Launcher> idle = new ConcurrentLinkedDeque<>();
    private final ForkServers forkServers = new ForkServers();
    private final OomKills oomKills = new OomKills(Path.of("/proc/vmstat"));
    private boolean cramped;
    private volatile boolean closed;

    private interface Use<T> {
        T with(Launcher launcher) throws IOException;
    }

    private Sandbox(Isolation isolation, VisiblePaths view, Optional<String> fallback) {
        this.isolation = isolation;
        this.view = view;
        this.fallback = fallback;
    }

    /**
     * Opens the wanted mode, or else the strongest that a real run proves. It never falls back to no isolation.
     *
     * @param hidden paths that no run may read, even if they lie in a system folder
     */
    public static Sandbox open(Optional<Isolation> wanted, List<Path> hidden) {
        VisiblePaths view = new VisiblePaths(hidden);
        List<String> refusals = new ArrayList<>();
        for (Isolation isolation : wanted.map(List::of).orElse(List.of(Isolation.NAMESPACES, Isolation.LANDLOCK))) {
            Sandbox sandbox = new Sandbox(isolation, view, refusals.stream().findFirst());
            try {
                sandbox.prove();
                return sandbox;
            } catch (JudgeException e) {
                sandbox.close();
                refusals.add(isolation + ": " + e.getMessage());
            }
        }
        throw new JudgeException("this host cannot isolate programs (" + String.join("; ", refusals)
                + "). Allow user namespaces or enable Landlock; or, for code that you trust, pass --isolation none");
    }

    private void prove() {
        Limits limits = Limits.of(Duration.ofSeconds(5), 64 * Quantities.MIB, Quantities.MIB);
        RunSpec spec = new RunSpec(
                List.of("/bin/sh", "-c", "(ulimit -Hs; ulimit -v; exit 7); exit $?"),
                Map.of(),
                List.of(),
                FileSet.EMPTY,
                List.of(),
                limits);
        RunResult result = run(spec, Content.empty());
        if (!result.termination().isExit(7)) {
            throw new JudgeException("a trial run " + result.describe());
        }
        cramped = !new String(result.output(), UTF_8).lines().allMatch("unlimited"::equals);
    }

    public Isolation isolation() {
        return isolation;
    }

    /** Why a stronger mode is not in force, if one was tried. */
    public Optional<String> fallback() {
        return fallback;
    }

    /** Whether the host limits the stack or address space of runs, in a way that the launcher could not lift. */
    public boolean isCramped() {
        return cramped;
    }

    public RunResult run(RunSpec spec, Content input) {
        return oomKills.retrying(() -> use(launcher -> {
            RunResult result = launcher.run(LauncherProtocol.START, spec, input);
            idle.push(launcher);
            LOG.debug("{} {}, {}", spec.command(), result.termination(), result.usage());
            return result;
        }));
    }

    /** Whether {@link #runForked} works in this mode. */
    public boolean canFork() {
        return isolation == Isolation.NAMESPACES;
    }

    /**
     * As {@link #run}, for a command that is a fork server. Runs of the very same spec share its start, and nothing else.
     * A server that does not work is a {@link JudgeException}.
     */
    public RunResult runForked(RunSpec spec, Content input) {
        return oomKills.retrying(() -> {
            Optional<ForkServers.Server> server = forkServers.take(spec);
            long request = server.isPresent() && server.get().serves(spec)
                    ? LauncherProtocol.FORK
                    : LauncherProtocol.FORK_ANEW;
            return use(server.isPresent() ? server.get().launcher() : null, launcher -> {
                RunResult result = launcher.run(request, spec, input);
                forkServers.give(new ForkServers.Server(launcher, spec));
                LOG.debug("{} {}, {}, forked", spec.command(), result.termination(), result.usage());
                return result;
            });
        });
    }

    /** Starts a run that has a launcher to itself until it is closed. */
    public Conversation converse(RunSpec spec) {
        return use(launcher -> launcher.converse(spec, false, () -> retire(launcher)));
    }

    /** Starts one side of an interaction. The signal is given, from another thread, when it has ended. */
    public InteractiveRun begin(RunSpec spec, Runnable signal) {
        long kills = oomKills.count();
        return use(launcher -> {
            InteractiveRun run = new InteractiveRun(
                    launcher.converse(spec, true, () -> {}), launcher::stop, () -> idle.push(launcher));
            run.follow(() -> guarded(launcher, same -> oomKills.trusted(kills, same.await(spec, run::report))), signal);
            return run;
        });
    }

    private <T> T use(Use<T> use) {
        return use(idle.poll(), use);
    }

    private <T> T use(@Nullable Launcher pooled, Use<T> use) {
        return guarded(pooled != null ? pooled : launch(), launcher -> {
            if (pooled == null) {
                launcher.prepare(isolation);
            }
            return use.with(launcher);
        });
    }

    private <T> T guarded(Launcher launcher, Use<T> use) {
        try {
            return use.with(launcher);
        } catch (IOException | JudgeException e) {
            retire(launcher);
            requireOpen();
            throw e instanceof JudgeException known
                    ? known
                    : new JudgeException("the sandbox's launcher ended unexpectedly");
        } catch (RuntimeException | VirtualMachineError e) {
            // It is in the middle of a reply.
            retire(launcher);
            throw e;
        }
    }

    private synchronized Launcher launch() {
        requireOpen();
        Launcher launcher = new Launcher(view);
        alive.add(launcher);
        return launcher;
    }

    private void retire(Launcher launcher) {
        launcher.close();
        alive.remove(launcher);
    }

    private void requireOpen() {
        if (closed) {
            throw new CancellationException("the sandbox is closed");
        }
    }

    /** Ends every run and launcher, and waits until they are gone. */
    @Override
    public synchronized void close() {
        closed = true;
        alive.forEach(Launcher::hangUp);
        alive.forEach(this::retire);
    }
}

package dev.krait.judge.core.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The idle launchers that hold a fork server, each for the spec that it last ran. The launcher's forkserver.c explains them. */
final class ForkServers {
    /** A keeper frees no memory, so it is replaced after this many runs. */
    private static final int MOST_RUNS = 5000;

    /** Enough that programs which take turns need not restart each other's servers. */
    private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

    record Server(Launcher launcher, RunSpec spec, int runs) {
        /** By identity, as comparing specs would read all their files. */
        @SuppressWarnings("ReferenceEquality")
        boolean serves(RunSpec other) {
            return spec == other;
        }
    }

    /** The one that was used longest ago comes first. */
    private final List<Server> idle = new ArrayList<>();

    /** One that serves the spec or, if enough are idle, one that can be restarted for it. */
    synchronized Optional<Server> take(RunSpec spec) {
        for (int i = 0; i < idle.size(); i++) {
            if (idle.get(i).serves(spec)) {
                return Optional.of(idle.remove(i));
            }
        }
        for (int i = 0; i < idle.size() && idle.size() >= MOST_IDLE; i++) {
            if (idle.get(i).spec().shown().equals(spec.shown())) {
                return Optional.of(idle.remove(i));
            }
        }
        return Optional.empty();
    }

    /** Returns a launcher that is no longer wanted, if there is one. */
    synchronized Optional<Launcher> give(Server server) {
        if (server.runs() >= MOST_RUNS) {
            return Optional.of(server.launcher());
        }
        idle.add(server);
        return idle.size() > 2 * MOST_IDLE ? Optional.of(idle.remove(0).launcher()) : Optional.empty();
    }
}

package dev.krait.judge.core.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The idle launchers that hold a fork server, each for the spec that it last ran. The launcher's forkserver.c explains them. */
final class ForkServers {
    /** Enough that programs which take turns need not restart each other's servers. */
    private static final int MOST_IDLE = 2 * Runtime.getRuntime().availableProcessors();

    record Server(Launcher launcher, RunSpec spec) {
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
        return idle.size() >= MOST_IDLE ? Optional.of(idle.remove(0)) : Optional.empty();
    }

    synchronized void give(Server server) {
        idle.add(server);
    }
}

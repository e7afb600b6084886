package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.Quantities;
import java.util.Map;

/** How a run ended. A limit that was passed outranks the way in which the program then died. */
public sealed interface Termination {
    /** A phrase that follows the program's name. */
    String describe();

    default boolean isExit(int status) {
        return this instanceof Exited exited && exited.status() == status;
    }

    record Exited(int status) implements Termination {
        @Override
        public String describe() {
            return "exited with status " + status;
        }
    }

    record Signalled(int signal) implements Termination {
        private static final Map<Integer, String> NAMES = Map.ofEntries(
                Map.entry(1, "SIGHUP"),
                Map.entry(2, "SIGINT"),
                Map.entry(3, "SIGQUIT"),
                Map.entry(4, "SIGILL, illegal instruction"),
                Map.entry(5, "SIGTRAP"),
                Map.entry(6, "SIGABRT, aborted"),
                Map.entry(7, "SIGBUS, bad memory access"),
                Map.entry(8, "SIGFPE, arithmetic error"),
                Map.entry(9, "SIGKILL"),
                Map.entry(10, "SIGUSR1"),
                Map.entry(11, "SIGSEGV, segmentation fault"),
                Map.entry(12, "SIGUSR2"),
                Map.entry(13, "SIGPIPE"),
                Map.entry(14, "SIGALRM"),
                Map.entry(15, "SIGTERM"),
                Map.entry(24, "SIGXCPU"),
                Map.entry(31, "SIGSYS"));

        @Override
        public String describe() {
            return "was killed by signal " + signal + (NAMES.containsKey(signal) ? " (" + NAMES.get(signal) + ")" : "");
        }
    }

    /** The caller ended it. */
    record Stopped() implements Termination {
        @Override
        public String describe() {
            return "was stopped";
        }
    }

    enum Resource {
        CPU,
        WALL,
        MEMORY,
        OUTPUT,
        DISK,
        PROCESSES,
        /** The memory limit, where most of the memory was stack. */
        STACK
    }

    record Exceeded(Resource resource, Limits limits) implements Termination {
        public static final String BY_THE_STACK = ", mostly with its stack";

        @Override
        public String describe() {
            return switch (resource) {
                case CPU -> "exceeded the time limit of " + Quantities.time(limits.cpu());
                case WALL ->
                    "exceeded the wall-clock time limit of " + Quantities.time(limits.wall()) + ", asleep or waiting";
                case MEMORY -> "exceeded the memory limit of " + Quantities.size(limits.memory());
                case STACK -> new Exceeded(Resource.MEMORY, limits).describe() + BY_THE_STACK;
                case OUTPUT -> "exceeded the output limit of " + Quantities.size(limits.output());
                case DISK -> "exceeded the disk limit of " + Quantities.size(limits.disk());
                case PROCESSES -> "exceeded the limit of " + limits.processes() + " processes and threads";
            };
        }
    }
}

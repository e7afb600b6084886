package dev.krait.judge.core.sandbox;

import java.nio.file.Path;

/** The memory that runs can use before the kernel must kill something, in bytes. */
public record HostMemory(long available) {
    /** Where a version of cgroups is mounted, and what it calls a limit, the usage and the cache that can be dropped. */
    private record Cgroups(String mount, String limit, String usage, String cache) {}

    private static final Cgroups VERSION_1 =
            new Cgroups("sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_");
    private static final Cgroups VERSION_2 = new Cgroups("sys/fs/cgroup", "memory.max", "memory.current", "");

    /** What the host has available now, or less if a cgroup limits this process. */
    public static HostMemory now() {
        return under(Path.of("/"));
    }

    static HostMemory under(Path root) {
        long kibibytes = KernelFiles.number(root.resolve("proc/meminfo"), "MemAvailable:")
                .orElse(Long.MAX_VALUE / 1024);
        long available = kibibytes * 1024;
        for (String line : KernelFiles.lines(root.resolve("proc/self/cgroup"))) {
            String[] fields = line.split(":", 3); // id, controllers, path
            if (fields[1].isEmpty() || fields[1].contains("memory")) {
                available = Math.min(available, room(root, fields[1].isEmpty() ? VERSION_2 : VERSION_1, fields[2]));
            }
        }
        return new HostMemory(available);
    }

    /** The least room in a cgroup and its ancestors. A container may see its own cgroup at the mount itself. */
    private static long room(Path root, Cgroups cgroups, String path) {
        Path mount = root.resolve(cgroups.mount());
        long room = Long.MAX_VALUE;
        for (Path group = Path.of(mount + path);
                group.startsWith(mount);
                group = group.resolve("..").normalize()) {
            long limit = KernelFiles.number(group.resolve(cgroups.limit()), "").orElse(Long.MAX_VALUE);
            long used = KernelFiles.number(group.resolve(cgroups.usage()), "").orElse(0);
            Path statistics = group.resolve("memory.stat");
            long cache = KernelFiles.number(statistics, cgroups.cache() + "inactive_file ")
                            .orElse(0)
                    + KernelFiles.number(statistics, cgroups.cache() + "active_file ")
                            .orElse(0);
            room = Math.min(room, limit - Math.max(0, used - cache));
        }
        return room;
    }

    /** How many of the wanted runs can each fill a memory limit at once. It is at least 1, unless none is wanted. */
    public int runsThatFit(int wanted, long memoryLimit) {
        return (int) Math.min(wanted, Math.max(1, available / memoryLimit));
    }
}

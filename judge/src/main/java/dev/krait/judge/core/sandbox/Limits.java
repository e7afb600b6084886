package dev.krait.judge.core.sandbox;

import dev.krait.judge.core.base.Quantities;
import java.time.Duration;
import java.util.List;

/**
 * What a run may use, over all of its processes. Sizes are bytes.
 *
 * @param wall real time, less the time spent waiting for a core
 * @param output standard output and standard error together
 * @param disk the files that the run writes
 * @param processes processes and threads alive at once
 */
public record Limits(Duration cpu, Duration wall, long memory, long output, long disk, int processes, Writing writing) {
    /** What a run may do with files. Its temporary folder is always writable.  */
    public enum Writing {
        FREELY,
        AS_OUTPUT,
        NOT_IN_FOLDER
    }

    private static final long DEFAULT_DISK = 64 * Quantities.MIB;
    private static final int DEFAULT_PROCESSES = 128;

    /** With a wall limit of twice the CPU limit and a second. */
    public static Limits of(Duration cpu, long memory, long output) {
        return new Limits(
                cpu,
                cpu.multipliedBy(2).plusSeconds(1),
                memory,
                output,
                DEFAULT_DISK,
                DEFAULT_PROCESSES,
                Writing.FREELY);
    }

    /** Part of the cache's keys. A record's own takes milliseconds to set up. */
    @Override
    public String toString() {
        return List.of(cpu, wall, memory, output, disk, processes, writing).toString();
    }

    public Limits withWall(Duration other) {
        return new Limits(cpu, other, memory, output, disk, processes, writing);
    }

    /** Files that count as output may fill the whole of its limit. */
    public Limits withWriting(Writing other) {
        return new Limits(
                cpu,
                wall,
                memory,
                output,
                other == Writing.AS_OUTPUT ? Math.max(disk, output) : disk,
                processes,
                other);
    }

    public Limits withDisk(long other) {
        return new Limits(cpu, wall, memory, output, other, processes, writing);
    }

    public Limits withProcesses(int other) {
        return new Limits(cpu, wall, memory, output, disk, other, writing);
    }
}

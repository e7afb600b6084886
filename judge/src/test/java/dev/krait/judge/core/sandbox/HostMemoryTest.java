package dev.krait.judge.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostMemoryTest {
    private Tree host;

    @BeforeEach
    void start(@TempDir Path root) {
        host = new Tree(root);
        host.write("proc/meminfo", "MemTotal:  900 kB\nMemFree:  1 kB\nMemAvailable:     100 kB\n");
    }

    private long available() {
        return HostMemory.under(host.root()).available();
    }

    @Test
    void withNoLimitItIsWhatTheHostHasAvailable() {
        host.write("proc/self/cgroup", "4:memory:/\n0::/\n");
        host.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
        host.write("sys/fs/cgroup/memory.max", "max\n");
        assertThat(available()).isEqualTo(102_400);
    }

    @Test
    void anAncestorsLimitCountsAndItsCacheIsFree() {
        host.write("proc/self/cgroup", "0::/system.slice/krait.service\n");
        host.write("sys/fs/cgroup/system.slice/krait.service/memory.max", "9000\n");
        host.write("sys/fs/cgroup/system.slice/memory.max", "5000\n");
        host.write("sys/fs/cgroup/system.slice/memory.current", "3000\n");
        host.write("sys/fs/cgroup/system.slice/memory.stat", "anon 2300\ninactive_file 500\nactive_file 200\n");
        assertThat(available()).isEqualTo(2700);
    }

    @Test
    void aContainerSeesItsVersion1CgroupAtTheMount() {
        host.write("proc/self/cgroup", "5:cpu:/other\n4:memory:/docker/example\n");
        host.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "4000\n");
        host.write("sys/fs/cgroup/memory/memory.usage_in_bytes", "1000\n");
        host.write("sys/fs/cgroup/memory/memory.stat", "inactive_file 1\ntotal_inactive_file 100\n");
        assertThat(available()).isEqualTo(3100);
    }

    @Test
    void atLeastOneRunFitsAndNoMoreThanAreWanted() {
        HostMemory memory = new HostMemory(1000);
        assertThat(memory.runsThatFit(8, 300)).isEqualTo(3);
        assertThat(memory.runsThatFit(2, 300)).isEqualTo(2);
        assertThat(memory.runsThatFit(8, 2000)).isEqualTo(1);
        assertThat(memory.runsThatFit(0, 300)).isZero();
    }
}

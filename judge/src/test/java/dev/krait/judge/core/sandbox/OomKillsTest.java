package dev.krait.judge.core.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.sandbox.Termination.Resource;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kernel's count is played by a file, so that no memory is exhausted. */
class OomKillsTest {
    private static final Limits LIMITS = Limits.of(Duration.ofSeconds(1), 1, 1);
    private static final Termination KILLED = new Termination.Signalled(9);
    private static final Termination SUCCESS = new Termination.Exited(0);

    private record Attempt(Termination termination, int kills) {}

    private Tree tree;
    private OomKills oomKills;
    private int count = 3;

    @BeforeEach
    void start(@TempDir Path folder) {
        tree = new Tree(folder);
        oomKills = new OomKills(writeCount());
    }

    private Path writeCount() {
        return tree.write("vmstat", "drop_slab 0\noom_kill " + count + "\nnuma_pte_updates 0\n");
    }

    /** Every attempt must be made, and no more. */
    private Termination outcomeOf(Attempt... attempts) {
        Deque<Attempt> left = new ArrayDeque<>(List.of(attempts));
        RunResult result = oomKills.retrying(() -> {
            Attempt attempt = left.remove();
            count += attempt.kills();
            writeCount();
            Usage usage = new Usage(Duration.ZERO, Duration.ofSeconds(1), 0);
            return new RunResult(attempt.termination(), usage, Content.empty(), Content.empty(), FileSet.EMPTY);
        });
        assertThat(left).isEmpty();
        return result.termination();
    }

    @Test
    void aRunIsRepeatedIfItOrItsChildMayHaveBeenKilled() {
        for (Termination first :
                List.of(KILLED, new Termination.Exited(1), SUCCESS, new Termination.Exceeded(Resource.WALL, LIMITS))) {
            assertThat(outcomeOf(new Attempt(first, 1), new Attempt(SUCCESS, 0)))
                    .isEqualTo(SUCCESS);
        }
    }

    @Test
    void aSecondKillIsAFaultOfTheHost() {
        assertThatThrownBy(() -> outcomeOf(new Attempt(KILLED, 1), new Attempt(KILLED, 1)))
                .isInstanceOf(JudgeException.class)
                .hasMessageContaining("ran out of memory");
    }

    @Test
    void aProgramThatKillsItselfIsBlamedEvenAfterAnUnrelatedKill() {
        assertThat(outcomeOf(new Attempt(KILLED, 0))).isEqualTo(KILLED);
        assertThat(outcomeOf(new Attempt(KILLED, 1), new Attempt(KILLED, 0))).isEqualTo(KILLED);
    }

    @Test
    void exceedingTheMemoryLimitStands() {
        Termination exceeded = new Termination.Exceeded(Resource.MEMORY, LIMITS);
        assertThat(outcomeOf(new Attempt(exceeded, 1))).isEqualTo(exceeded);
    }
}

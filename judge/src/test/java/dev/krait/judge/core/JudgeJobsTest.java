package dev.krait.judge.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.grade.Journal;
import dev.krait.judge.testing.Programs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JudgeJobsTest {
    @Test
    void fewerProgramsRunAtOnceWhenTheirMemoryLimitsDoNotFit() {
        Programs.requireThat(Runtime.getRuntime().availableProcessors() > 1, "there is only one core");
        List<String> warnings = new ArrayList<>();
        try (Judge judge = new Judge(new Judge.Options(
                Map.of(), Optional.empty(), 2, List.of(), Journal.Mode.OFF, warnings::add, status -> {}))) {
            judge.fitJobs(1 << 20);
            assertThat(judge.jobs()).isEqualTo(2);
            judge.fitJobs(1L << 50);
            assertThat(judge.jobs()).isEqualTo(1);
        }
        assertThat(warnings).singleElement().asString().startsWith("running 1 program at once, not 2");
    }
}

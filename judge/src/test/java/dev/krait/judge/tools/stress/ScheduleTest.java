package dev.krait.judge.tools.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static SeededCommand command(String name) {
        Source source = new Source(Path.of(name), Map.of(), Optional.empty(), Optional.empty());
        return new SeededCommand(Invocation.loose(source), TestSettings.NONE, source);
    }

    @Test
    void everyCommandIsTriedEarlyAndTheSmallOnesMostOften() {
        Map<SeededCommand, Long> sizes = new LinkedHashMap<>();
        List.of("huge", "large", "tiny", "small")
                .forEach(name -> sizes.put(
                        command(name),
                        Map.of("huge", 2_000_000L, "large", 50_000L, "tiny", 20L, "small", 90L)
                                .get(name)));
        Schedule schedule = new Schedule(List.copyOf(sizes.keySet()), sizes::get, true);
        List<SeededCommand> order = Stream.generate(schedule::next).limit(5000).toList();
        assertThat(order.subList(0, 40)).containsAll(sizes.keySet());
        assertThat(order.stream().filter(command -> sizes.get(command) > 100).count())
                .isBetween(10L, 50L);
    }
}

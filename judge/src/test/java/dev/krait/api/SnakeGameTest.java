package dev.krait.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The example in docs/java-api.md. */
@Tag("slow")
class SnakeGameTest {
    @Test
    void passesEveryTest() {
        try (Judge judge = Judge.open()) {
            Result result = judge.check(Path.of("../problems/snakegame"), Path.of("../submissions/ada/snakegame.java"));
            assertEquals(Verdict.AC, result.verdict(), result.message());
            assertEquals(100, result.score());
        }
    }
}

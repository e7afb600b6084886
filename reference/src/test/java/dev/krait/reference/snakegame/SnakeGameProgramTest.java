package dev.krait.reference.snakegame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class SnakeGameProgramTest {
    @Test
    void answersThePublishedExample() {
        assertThat(SnakeGameProgram.answer("3 2\n2\n1 2\n0 1\n6\nRDRULU\n")).isEqualTo("0\n0\n1\n1\n2\n-1\n");
    }

    @Test
    void printsNothingAfterTheGameEnds() {
        assertThat(SnakeGameProgram.answer("2 1\n1\n0 1\n4\nRRLL\n")).isEqualTo("1\n-1\n");
    }

    @Test
    void saysWhatIsMissing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SnakeGameProgram.answer("2 1\n1\n0"))
                .withMessage("the input ends before a piece's column");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SnakeGameProgram.answer("2 1\n1\n0 1\n3\nRL\n"))
                .withMessage("expected 3 moves, found 2");
    }
}

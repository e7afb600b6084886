package dev.krait.reference.snakeandpriest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SnakeAndPriestProgramTest {
    private static String answer(String snakes, String priest) {
        String[] lines = snakes.split("; ");
        return SnakeAndPriestProgram.answer("10\n" + lines.length + "\n" + String.join("\n", lines) + "\n" + priest);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            first sample        | A 1,5 1,8; B 7,4 7,7; C 2,10 4,10; D 4,2 2,2 | W2 | NIRVANA
            second sample       | Snake1 3,5 2,5; Snake2 4,2 2,2 | S5  | Snake1 6,5
            lower-case side     | Snake1 3,5 2,5; Snake2 4,2 2,2 | s5  | Snake1 6,5
            time 0              | A 6,1 4,1                      | W5  | A 5,1
            last cell           | A 6,10 5,10                    | W5  | A 5,10
            one step too late   | A 5,10 4,10                    | W5  | NIRVANA
            tail has just left  | A 6,2 5,2                      | W5  | NIRVANA
            wrapped head        | A 3,10 3,8                     | N2  | A 3,2
            tail before the edge| A 2,1 2,3                      | N2  | A 2,2
            head on             | A 5,4 5,3                      | E5  | A 5,7
            swapping with a head| A 5,5 5,4                      | E5  | A 5,7
            following a snake   | A 5,10 5,2                     | W5  | NIRVANA
            a whole column      | A 1,7 10,7                     | E10 | A 10,7
            tie                 | b 1,3 10,3; a 10,3 1,3; c 3,3 2,3 | W5 | b 5,3
            earliest bite       | A 1,7 10,7; B 1,3 10,3         | W5  | B 5,3
            name kept as it is  | 007 1,7 10,7                   | W5  | 007 5,7
            """)
    void followsTheRules(String rule, String snakes, String priest, String expected) {
        assertThat(answer(snakes, priest)).isEqualTo(expected + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A 1,1 1,1  | W5  | A must cover two or more cells of one row or one column
            A 1,1 2,2  | W5  | A must cover two or more cells of one row or one column
            A 1,11 1,9 | W5  | A is off the grid
            A 1,1 0,1  | W5  | A is off the grid
            A 1,1 1,2  | W11 | the priest W11 starts off the grid
            A 1,1 1,2  | X5  | the priest X5 must start with N, S, E or W
            A 1,1 1,2  | ''  | the input ends before the priest
            """)
    void refusesInputThatHasNoAnswer(String snakes, String priest, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> answer(snakes, priest))
                .withMessage(message);
    }
}

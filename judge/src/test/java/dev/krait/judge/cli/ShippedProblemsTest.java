package dev.krait.judge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Programs;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two problems that come with Krait. */
@Tag("slow")
class ShippedProblemsTest {
    private static Path problem(String name) {
        return Krait.ROOT.resolve("problems").resolve(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snakegame", "snakeandpriest"})
    void theCommittedDataRegeneratesByteForByte(String name) {
        assertThat(Krait.json("generate", problem(name), "--check")
                        .expect(0)
                        .json()
                        .get("tests")
                        .asInt())
                .isGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"snakegame", "snakeandpriest"})
    void verifiesWithNoWarningAndNoWrongSolutionSurvives(String name) {
        Programs.require("gcc", "g++", "python3");
        JsonNode report =
                Krait.json("verify", problem(name), "--strict").expect(0).json().at("/problems/0");
        List<JsonNode> wrong = new ArrayList<>();
        report.get("submissions").forEach(wrong::add);
        wrong.removeIf(result -> result.get("contestant").asText().startsWith("accepted/"));
        assertThat(wrong)
                .hasSizeGreaterThanOrEqualTo(15)
                .allSatisfy(result -> assertThat(result.get("score").asDouble()).isLessThan(100));
        assertThat(wrong.get(0).get("tests")).hasSizeLessThan(60);
    }

    @Test
    void theDataStaysSmall() {
        assertThat(Folders.filesUnder(Krait.ROOT.resolve("problems")).stream()
                        .mapToLong(file -> file.toFile().length())
                        .sum())
                .isLessThan(8_000_000);
    }

    @Test
    void randomSnakeGamesEndInEveryWay(@TempDir Path out) {
        Krait.run(
                        "generate",
                        problem("snakegame"),
                        "--random",
                        200,
                        "--group",
                        "secret/classic",
                        "--seed",
                        1,
                        "--out",
                        out)
                .expect(0);
        Map<String, String> files = new Tree(out).contents();
        Map<String, Long> endings = files.keySet().stream()
                .filter(name -> name.endsWith(".in"))
                .collect(Collectors.groupingBy(
                        name -> ending(files.get(name), files.get(name.replace(".in", ".ans"))),
                        Collectors.counting()));
        assertThat(endings)
                .containsOnlyKeys("wall", "body", "alive")
                .allSatisfy((ending, games) -> assertThat(games).isGreaterThanOrEqualTo(30));
    }

    private static String ending(String input, String answer) {
        if (!answer.endsWith("-1\n")) {
            return "alive";
        }
        String[] tokens = input.strip().split("\\s+");
        String played =
                tokens[tokens.length - 1].substring(0, (int) answer.lines().count());
        int row = played.chars()
                .map(move -> move == 'D' ? 1 : move == 'U' ? -1 : 0)
                .sum();
        int column = played.chars()
                .map(move -> move == 'R' ? 1 : move == 'L' ? -1 : 0)
                .sum();
        return row < 0 || column < 0 || column >= Integer.parseInt(tokens[0]) || row >= Integer.parseInt(tokens[1])
                ? "wall"
                : "body";
    }

    @Test
    void aFairShareOfRandomPriestsReachNirvana(@TempDir Path out) {
        Krait.run("generate", problem("snakeandpriest"), "--random", 200, "--seed", 1, "--out", out)
                .expect(0);
        assertThat(new Tree(out)
                        .contents().values().stream()
                                .filter("NIRVANA\n"::equals)
                                .count())
                .isBetween(50L, 150L);
    }
}

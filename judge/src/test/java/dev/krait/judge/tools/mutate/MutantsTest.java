package dev.krait.judge.tools.mutate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Tree;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each solution adds up the numbers from 0 to below its input, and has a branch for negative input. */
@Tag("slow")
class MutantsTest {
    private static final Map<String, String> SOLUTIONS = Map.of(
            "sum.c", """
                    #include <stdio.h>
                    int main(void) {
                        long long n, total = 0; scanf("%lld", &n);
                        for (int i = 0; i < n; i++) total += i;
                        if (n < -1 && total == 0)
                            total = 77;
                        printf("%lld\\n", total);
                    }
                    """,
            "Sum.java", """
                    public class Sum {
                        public static void main(String[] arguments) {
                            long n = new java.util.Scanner(System.in).nextLong(), total = 0;
                            for (int i = 0; i < n; i++) total += i;
                            if (n < -1 && total == 0)
                                total = 77;
                            System.out.println(total);
                        }
                    }
                    """,
            "sum.py", """
                    n = int(input())
                    total = i = 0
                    # é
                    while i < n: total += i; i += 1
                    if n < -1 and total == 0:
                        total = 77
                    print(total)
                    """);

    @ParameterizedTest
    @ValueSource(strings = {"sum.c", "Sum.java", "sum.py"})
    void aMutantHasItsOneChangeAndIsSkippedWhereThatIsNotReached(String file, @TempDir Path folder) {
        Path source = new Tree(folder).write(file, SOLUTIONS.get(file));
        try (Judge judge = Krait.judge()) {
            Mutants mutants = Mutants.of(judge, Problem.plain("sum", folder, List.of()), Source.at(source), 100);
            assertThat(output(find(mutants, 4, "< to <="), "4")).isEqualTo("10");
            assertThat(output(find(mutants, 4, "+= to ="), "4")).isEqualTo("3");
            assertThat(output(find(mutants, 6, "77 to 78"), "-5")).isEqualTo("78");
            assertThat(output(find(mutants, 6, "dropped the statement total = 77"), "-5"))
                    .isEqualTo("0");
            assertThat(output(find(mutants, 5, "dropped the condition n < -1"), "1"))
                    .isEqualTo("77");
            assertThat(mutants.reachedBy(test("4")))
                    .contains(find(mutants, 4, "< to <="))
                    .noneMatch(mutant -> mutant.line() == 6);
        }
    }

    private static Mutant find(Mutants mutants, int line, String change) {
        assertThat(mutants.all())
                .map(mutant -> mutant.line() + " " + mutant.change())
                .contains(line + " " + change);
        return mutants.all().stream()
                .filter(mutant -> mutant.line() == line && mutant.change().equals(change))
                .findFirst()
                .orElseThrow();
    }

    private static TestCase test(String input) {
        return TestCase.of("test", (input + "\n").getBytes(StandardCharsets.UTF_8), TestSettings.NONE);
    }

    private static String output(Mutant mutant, String input) {
        return new String(
                        mutant.program()
                                .run(RunRequest.of(test(input)), CaseMaker.LIMITS)
                                .output(),
                        StandardCharsets.UTF_8)
                .strip();
    }
}

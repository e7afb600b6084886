package dev.krait.judge.tools.stress.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.input.Models;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ModelShrinkingTest {
    static List<String> models() {
        return Models.VARIED;
    }

    private static String shrink(InputModel model, byte[] start, Predicate<String> fails) {
        Size[] best = {Size.of(start)};
        assertThat(fails).accepts(Models.text(start));
        Shrinker.finish(start, Optional.of(new KnownStructure(model::removeRows, model::simplifyValues)), candidate -> {
            boolean kept =
                    Models.complaint(model, Models.text(candidate)).isEmpty() && fails.test(Models.text(candidate));
            best[0] = kept && Size.of(candidate).isBelow(best[0]) ? Size.of(candidate) : best[0];
            return kept;
        });
        return best[0].text();
    }

    private static byte[] large(InputModel model) {
        return model.generator().recipes().stream()
                .filter(recipe -> recipe.name().equals("random"))
                .findFirst()
                .orElseThrow()
                .generate(3);
    }

    @ParameterizedTest
    @MethodSource("models")
    void everyCandidateIsLegalAndALargeInputBecomesTiny(String text) {
        InputModel model = Models.of(text);
        Chooser chooser = new Chooser(model, large(model));
        chooser.run(new Random(1)::nextBoolean, 2);
        chooser.run(() -> true, 12);
        assertThat(chooser.best.symbols()).as(chooser.best.text()).isLessThan(30);
    }

    /** Keeps smaller candidates by a coin, or always. */
    private static final class Chooser {
        private final InputModel model;
        private Size best;

        Chooser(InputModel model, byte[] start) {
            this.model = model;
            this.best = Size.of(start);
        }

        void run(BooleanSupplier keeps, int rounds) {
            Predicate<byte[]> take = candidate -> {
                assertThat(Models.complaint(model, Models.text(candidate))).isEmpty();
                boolean kept = Size.of(candidate).isBelow(best) && keeps.getAsBoolean();
                best = kept ? Size.of(candidate) : best;
                return kept;
            };
            for (int round = 0; round < rounds; round++) {
                model.removeRows(best.text().getBytes(UTF_8), 16, take);
                model.simplifyValues(best.text().getBytes(UTF_8), take);
            }
        }
    }

    @Test
    void aTreeStaysATreeAndTheFailingCaseIsIsolated() {
        InputModel model =
                Models.of("T; repeat T:;  N;  repeat N - 1:;   U V --- 1 <= T <= 9; 1 <= N <= 300; tree(N, U, V)");
        byte[] start = model.generator().recipes().stream()
                .filter(recipe -> recipe.name().equals("many-cases"))
                .findFirst()
                .orElseThrow()
                .generate(1);
        Predicate<String> hasDegreeThree = input -> Stream.of(input.split("(?m)^\\d+$"))
                .flatMap(edges -> Stream.of(edges.strip().split("\\s"))
                        .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                        .values()
                        .stream())
                .anyMatch(degree -> degree >= 3);
        assertThat(shrink(model, start, hasDegreeThree)).startsWith("1\n4\n").hasLineCount(5);
    }

    @Test
    void aPermutationStaysOne() {
        InputModel model = Models.of("N; P[N] --- 1 <= N <= 500; permutation(P)");
        Predicate<String> descendsTwice = input -> {
            List<Long> values = Models.numbers(input.getBytes(UTF_8)).get(1);
            return IntStream.range(1, values.size())
                            .filter(i -> values.get(i - 1) > values.get(i))
                            .count()
                    >= 2;
        };
        assertThat(shrink(model, large(model), descendsTwice)).isEqualTo("3\n3 2 1\n");
    }

    @Test
    void anArgumentFollowsTheArrayThatBoundsIt() {
        InputModel model = Models.of("int f(int[] a, int k) --- 1 <= k <= a.length <= 500; -1000 <= a[i] <= 1000");
        assertThat(shrink(model, large(model), input -> input.contains("-"))).isEqualTo("[-1]\n1\n");
    }
}

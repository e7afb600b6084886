package dev.krait.judge.core.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class InputGeneratorTest {
    static List<String> models() {
        return Models.VARIED;
    }

    private static List<List<List<Long>>> set(String model) {
        return Models.of(model).generator().recipes().stream()
                .map(recipe -> Models.numbers(recipe.generate(1)))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("models")
    void whateverIsGeneratedIsLegalAndTheSetReachesEveryBound(String text) {
        InputModel model = Models.of(text);
        InputGenerator generator = model.generator();
        Set<Bound> reached = new HashSet<>();
        assertThat(generator.recipes()).hasSizeBetween(10, 80);
        for (Recipe recipe : generator.recipes()) {
            byte[] input = recipe.generate(7);
            assertThat(Models.complaint(model, Models.text(input)))
                    .as(recipe.name())
                    .isEmpty();
            reached.addAll(model.boundsReachedBy(new Content.Held(input)));
        }
        assertThat(reached).containsAll(generator.bounds());
        Set<String> inputs = new HashSet<>();
        for (int index = 0; index < 60; index++) {
            String input = Models.text(generator.random(index, index));
            assertThat(Models.complaint(model, input)).as(input).isEmpty();
            inputs.add(input);
        }
        assertThat(inputs).hasSizeGreaterThan(25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N K; A[N] --- 1 <= K < N <= 300; -5 <= A[i] <= N   | N = 2, K = 1, A[i] = -5, N = 300, K = 299, A[i] = 300
            N; A[N] --- 0 <= N <= 99; 1 <= A[i] <= 9; distinct(A) | N = 0, A[i] = 1, N = 9, A[i] = 9
            T; repeat T:;  N --- 1 <= T <= 99; 3 <= N; sum(N) <= 30 | T = 1, N = 3, T = 10, N = 30
            N --- 1 <= N <= 99; N % 2 == 0                       | N = 2, N = 98
            """)
    void theBoundsAreThoseThatCanBeReached(String model, String bounds) {
        assertThat(Models.of(model).generator().bounds()).map(Bound::toString).containsExactly(bounds.split(", "));
    }

    @Test
    void theSetHasTheUsualArrays() {
        List<List<Long>> full = set("N; A[N] --- 1 <= N <= 1000; -10^9 <= A[i] <= 10^9").stream()
                .map(test -> test.get(1))
                .filter(array -> array.size() == 1000)
                .toList();
        assertThat(full)
                .anyMatch(array -> Set.copyOf(array).equals(Set.of(1_000_000_000L)))
                .anyMatch(array -> Set.copyOf(array).equals(Set.of(-1_000_000_000L)))
                .anyMatch(array ->
                        Set.copyOf(array).size() > 1 && Set.copyOf(array).size() < 4);
        assertThat(full.stream().filter(array -> Set.copyOf(array).size() > 900))
                .anyMatch(array -> array.equals(array.stream().sorted().toList()))
                .anyMatch(array -> array.equals(
                        array.stream().sorted(Comparator.reverseOrder()).toList()));
    }

    @Test
    void theSetHasPathsStarsAndOtherTrees() {
        List<Long> greatestDegrees = set("N; repeat N - 1:;  U V --- 1 <= N <= 500; tree(N, U, V)").stream()
                .filter(test -> test.size() == 500)
                .map(test -> test.stream()
                        .skip(1)
                        .flatMap(List::stream)
                        .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting())))
                .map(degrees -> Collections.max(degrees.values()))
                .toList();
        assertThat(greatestDegrees).contains(2L, 499L).anyMatch(degree -> degree > 4 && degree < 50);
    }

    @Test
    void aBoundOnASumIsSpentOnManyCasesAndOnOne() {
        List<List<Long>> sizes =
                set("T; repeat T:;  N;  A[N] --- 1 <= T <= 200; 1 <= N <= 1000; 0 <= A[i] <= 9; sum(N) <= 1000")
                        .stream()
                        .map(test -> IntStream.range(0, test.size() / 2)
                                .mapToObj(i -> test.get(2 * i + 1).get(0))
                                .toList())
                        .toList();
        assertThat(sizes)
                .contains(List.of(1000L), Collections.nCopies(200, 5L))
                .anyMatch(cases -> cases.size() >= 100 && Collections.max(cases) > 800);
    }

    @Test
    void randomInputsStartSmallAndGrowAndRepeatForASeed() {
        InputGenerator generator =
                Models.of("N; A[N] --- 1 <= N <= 10^5; 1 <= A[i] <= 10^9").generator();
        List<Long> sizes = IntStream.range(0, 300)
                .mapToObj(i -> Models.numbers(generator.random(i, i)).get(0).get(0))
                .toList();
        assertThat(sizes.subList(0, 5)).allMatch(size -> size <= 5);
        assertThat(sizes).anyMatch(size -> size > 300);
        assertThat(generator.random(5, 100)).isEqualTo(generator.random(5, 100)).isNotEqualTo(generator.random(6, 100));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            N M --- 5 <= N <= 9; 1 <= M <= 9; N <= 3                          | krait.yaml:4 & krait.yaml:6 | krait.yaml:5
            N; A[N] --- 20 <= N <= 30; 0 <= A[i] <= 9; distinct(A)            | distinct(A) & 20 <= N       | nothing else
            N M; repeat M:;  U V --- N == 3; 4 <= M <= 9; simple(N, U, V)     | simple(N, U, V) & 4 <= M    | nothing else
            A B --- 1 <= A, B <= 10^9; A < B; B < A                           | A < B & B < A               | nothing else
            N K --- 1 <= N <= 9; 1 <= K                                       | K has no upper bound        | N has
            """)
    void constraintsThatCannotBeMetAreRefusedByLine(String model, String named, String innocent) {
        assertThatThrownBy(() -> Models.of(model).generator().random(1, 1))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(named.split(" & "))
                .hasMessageNotContaining(innocent);
    }
}

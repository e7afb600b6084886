package dev.krait.judge.core.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.base.InputException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the inputs here, a slash ends a line. */
class InputModelTest {
    private static String complaint(String model, String input) {
        return Models.complaint(Models.of(model), input.replace('/', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2 1/3 4/        | ``
            2 3/3 4/        | line 1: K = 3 and N = 2, which breaks "1 <= K <= N <= 9" (krait.yaml:5)
            2 1/3 40/       | line 2: A[1] = 40, which breaks "-5 <= A[i] <= 5" (krait.yaml:6)
            2 1/3/          | line 2: expected a space and A[1], but found the end of the line
            2 1/3 4 5/      | line 2: expected the end of the line after A, but found a space and "5"
            2  1/3 4/       | line 1: expected K, but found a space and "1"
            `2 1/3 4 /`     | line 2: expected the end of the line after A, but found a space
            2 1/3 4         | line 2: expected the end of the line after A, but found the end of the input
            2 1/3 4//       | line 3: expected the end of the input, but found the end of the line
            2 1/03 4/       | line 2: A[0] must be an integer with no plus sign or leading zero, not "03"
            2 1/-0 4/       | line 2: A[0] must be an integer with no plus sign or leading zero, not "-0"
            """)
    void aComplaintNamesTheLineTheVariableAndTheConstraint(String input, String complaint) {
        assertThat(complaint("N K; A[N] --- 1 <= K <= N <= 9; -5 <= A[i] <= 5", input))
                .isEqualTo(complaint);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            N --- • 1 ≤ N ≤ 2 × 10⁵                               ¦ 200000/         ¦ 200001/
            N --- $1 \\le N \\le 2 \\cdot 10^{5}$                 ¦ 200000/         ¦ 200001/
            N --- N <= 2e5                                        ¦ 200000/         ¦ 200001/
            N --- N <= 200,000                                    ¦ 200000/         ¦ 200001/
            N --- -2^31 <= N <= 2^31 - 1                          ¦ -2147483648/    ¦ 2147483648/
            N --- N <= 104.0                                      ¦ 104/            ¦ 105/
            N --- N in {0, 7}                                     ¦ 7/              ¦ 1/
            L R N --- 1 <= L, R <= N                              ¦ 3 1 3/          ¦ 1 4 3/
            A B --- A * B <= 10^18                                ¦ 1000000000 1000000000/ ¦ 4294967296 4294967296/
            N; A[N] --- 1 ≤ A_i ≤ N (1 ≤ i ≤ N)                   ¦ 2/2 1/          ¦ 2/3 1/
            N; A[N] --- |A[i]| <= 5                               ¦ 1/-5/           ¦ 1/-6/
            N; A[N] --- distinct(A)                               ¦ 2/1 2/          ¦ 2/2 2/
            N; A[N] --- sorted(A)                                 ¦ 2/2 2/          ¦ 2/2 1/
            N; A[N] --- permutation(A)                            ¦ 2/2 1/          ¦ 2/1 3/
            N; A[N] --- sum(A) <= 5                               ¦ 2/2 3/          ¦ 2/3 3/
            T; repeat T:;  N --- sum(N) <= 5                      ¦ 2/2/3/          ¦ 2/3/3/
            S --- chars(S, "a-c"); len(S) <= 3                    ¦ abc/            ¦ abd/
            X --- decimals(X, 2); X < 1                           ¦ 0.99/           ¦ 0.999/
            N; repeat N - 1:;  U V --- tree(N, U, V)              ¦ 3/1 2/3 2/      ¦ 3/1 2/2 1/
            N M; repeat M:;  U V --- simple(N, U, V)              ¦ 3 2/1 2/3 2/    ¦ 3 2/1 2/2 1/
            N M; repeat M:;  U V --- connected(N, U, V)           ¦ 3 2/1 2/3 2/    ¦ 3 2/1 2/2 1/
            N M; repeat M:;  U V --- acyclic(N, U, V)             ¦ 3 3/1 2/2 3/1 3/ ¦ 3 3/1 2/2 3/3 1/
            int f(int[] a) --- 1 <= a.length <= 2                 ¦ [1, 2]/         ¦ []/
            int f(int a) --- 0 <= a                               ¦ 2147483647/     ¦ 2147483648/
            int f(int[][] g) --- n == g[i].length; 1 <= n <= 2    ¦ [[1],[2]]/      ¦ [[1],[2,3]]/
            int f(int[][] g) --- 1 <= g[0].length <= 2            ¦ [[1],[2]]/      ¦ [[1],[2,3]]/
            int f(int[] a) --- 1 <= a[i] < a[i + 1] <= 9          ¦ [1,9]/          ¦ [10]/
            int f(int[][] points) --- All the points are unique.  ¦ [[1,2],[2,1]]/  ¦ [[1,2],[1,2]]/
            int f(String s) --- s has no leading zeros.           ¦ "10"/           ¦ "01"/
            int f(String s) --- s consists of lowercase English letters. ¦ "ab"/    ¦ "aB"/
            int f(int[] a) --- All the integers of a are unique.  ¦ [1,2]/          ¦ [1,1]/
            int f(TreeNode root) --- bst(root)                    ¦ [2,1,3]/        ¦ [2,1,3,null,4]/
            int f(TreeNode root) --- The number of nodes in the tree is in the range [1, 2]. ¦ [1,null,2]/ ¦ [1,2,3]/
            int f(ListNode head) --- 0 <= Node.val <= 9           ¦ [0,9]/          ¦ [10]/
            class A { void b(int x) {} } --- calls <= 1           ¦ ["A","b"]/[[],[1]]/ ¦ ["A","b","b"]/[[],[1],[1]]/
            """)
    void eachFormAcceptsOneInputAndRejectsAnother(String model, String legal, String illegal) {
        assertThat(complaint(model, legal)).isEmpty();
        assertThat(complaint(model, illegal)).startsWith("line ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            N --- 1 <= N <= 104                 | Write 10^4, or 104.0 if you do mean 104
            N --- N <= 231 - 1                  | Write 2^31, or 231.0
            N --- N <= 5 * 105                  | Write 10^5
            N --- N is a prime number           | put # before the line
            N --- 1 <= M <= 9                   | M is not a name in the input
            count --- 1 <= cuont                | count
            N; A[N] --- distnct(A)              | distinct
            N --- N <= 10^30                    | does not fit in 64 bits
            N --- N <= 9^9^9^9                  | too large
            A[N]; N --- 1 <= N                  | N is not a name
            N; repeat N: --- 1 <= N             | no indented line follows
            """)
    void whatIsNotUnderstoodIsRefusedWithItsLine(String model, String advice) {
        assertThatThrownBy(() -> Models.of(model))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("krait.yaml:")
                .hasMessageContaining(advice);
    }

    @Test
    void sizeAndNestingAreLimited() {
        assertThatThrownBy(() -> Models.of("N --- N < " + "(".repeat(30) + "1" + ")".repeat(30)))
                .hasMessageContaining("20 deep");
        assertThatThrownBy(() -> Models.of("N --- N < 1" + " + 1".repeat(300))).hasMessageContaining("1000 characters");
        assertThatThrownBy(() -> Models.of("N --- " + "N < 9; ".repeat(501) + "N < 9"))
                .hasMessageContaining("500 lines");
    }

    /** Lines of random tokens are nearly all wrong, and must be refused as such, never with a crash. */
    @Test
    void anyLineIsUnderstoodOrRefused() {
        List<String> tokens = List.of(
                "N K A A[i] A[0] A[i+1] S S[i] len(S) sum(A) 0 1 7 10^9 < <= <= <= == != + - * / % ^ , ( ) min( in {1,2} 'a'"
                        .split(" "));
        Random random = new Random(1);
        int understood = 0;
        for (int round = 0; round < 3000; round++) {
            String line = random.ints(3 + 2 * random.nextInt(3), 0, tokens.size())
                    .mapToObj(tokens::get)
                    .collect(Collectors.joining(" "));
            try {
                InputModel model = Models.of("N K; A[N]; S --- 0 <= N, K <= 9; -9 <= A[i] <= 9; len(S) <= 5; " + line);
                assertThat(Models.complaint(model, Models.text(model.generator().random(round, 20))))
                        .as(line)
                        .isEmpty();
                understood++;
            } catch (InputException e) {
                assertThat(e).hasMessageStartingWith("krait.yaml:");
            } catch (RuntimeException e) {
                throw new AssertionError(line, e);
            }
        }
        assertThat(understood).isGreaterThan(15);
    }
}

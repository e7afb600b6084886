package dev.krait.judge.core.input;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.signature.SignatureReader;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Models for the tests, written as a layout or a signature, then a line of dashes, then constraints. */
public final class Models {
    public static final List<String> VARIED = List.of(
            "N K; A[N] --- 1 <= K <= N <= 300; -10^9 <= A[i] <= 10^9",
            "T; repeat T:;  N K;  A[N];  repeat N - 1:;   U V --- 1 <= T <= 100; 1 <= K <= N <= 500; -10^9 <= A[i] <= 10^9; sum(N) <= 500; tree(N, U, V)",
            "T; repeat T:;  N M;  repeat N:;   S --- 1 <= T <= 50; 1 <= N, M; sum(N * M) <= 400; len(S) == M; chars(S, \".#\")",
            "N M; repeat M:;  U V W --- 2 <= N <= 60; 0 <= M <= 500; 1 <= W <= 10^9; simple(N, U, V); connected(N, U, V)",
            "N M; repeat M:;  U V --- 1 <= N <= 50; 0 <= M <= 200; acyclic(N, U, V); simple(N, U, V)",
            "N M; repeat M:;  U V --- 1 <= N <= 10^9; 0 <= M <= 200; 1 <= U < V <= N; simple(N, U, V)",
            "N M; repeat M:;  U V --- 1 <= N <= 8; 1 <= M <= 100; 1 <= U, V <= N; U != V; distinct(U, V)",
            "N Q; P[N]; repeat Q:;  L R --- 1 <= N, Q <= 200; permutation(P); 1 <= L <= R <= N",
            "N; P[N - 1] --- 1 <= N <= 200; 1 <= P[i] <= i + 1",
            "N S; A[N] --- 1 <= N <= 100; 1 <= S <= 10^6; 1 <= A[i]; sum(A) == S",
            "N; A[2^N] --- 0 <= N <= 8; 0 <= A[i] < 1000; distinct(A)",
            "N; X[N] --- 1 <= N <= 300; -50 <= X[i] <= 50; X[i] < X[i + 1]",
            "A B C --- 1 <= A, B, C <= 10^18; A + B + C <= 10^18; A % 1000 == 0; B % 2 == 1",
            "X Y --- -1000 <= X <= Y <= 1000; decimals(X, 2); decimals(Y, 3)",
            "Q; repeat Q:;  OP X --- 1 <= Q <= 100; OP in {\"add\", \"remove\", \"top\"}; X in {-1, 5, 1000}",
            "N; repeat N:;  G[N] --- 1 <= N <= 12; 1 <= G[i] <= N",
            "int f(int[][] grid, int k) --- m == grid.length; n == grid[i].length; 1 <= m, n <= 200; m * n <= 300; 0 <= grid[i][j] <= 1; 1 <= k <= min(m, n)",
            "int f(int[][] grid) --- n == grid.length == grid[i].length; 1 <= n <= 12; 0 <= grid[i][j] < n * n; distinct(grid[i][j])",
            "int f(int[][] g) --- 1 <= g.length <= 15; g[i].length == g.length; 0 <= g[i][j] <= 9; g[i][i] == 0; g[i][j] == g[j][i]",
            "int f(int n, int[][] edges) --- 1 <= n <= 200; edges.length == n - 1; edges[i].length == 2; 0 <= edges[i][j] < n; tree(n, edges)",
            "int f(String[] words, String s) --- 1 <= words.length <= 100; 1 <= words[i].length <= 5; chars(words[i], \"ab\"); distinct(words); 0 <= s.length <= 50",
            "int f(String s, String t) --- 1 <= s.length <= 40; t.length == s.length; chars(s, \"01\"); chars(t, \"01\"); s != t",
            "int f(int[] a, int[] b) --- 1 <= a.length == b.length <= 100; 0 <= a[i] < b[i] <= 1000; sorted(a)",
            "int f(int[] a) --- 2 <= a.length <= 100; a.length % 2 == 0; 0 <= a[i] <= 3; a[i] != a[i + 1]; a[0] == 0",
            "int f(TreeNode root, ListNode head) --- 0 <= size(root) <= 150; 1 <= size(head) <= 9; -100 <= Node.val <= 100; bst(root)",
            "int f(double x, long n, boolean b, char c) --- -100 < x < 100",
            "class Cache { Cache(int room) {} int get(int key) {} void put(int key, int value) {} } --- 1 <= room <= 30; 0 <= key, value <= 1000; calls <= 200",
            "class Clock { int ping(int t) {} void reset() {} } --- 1 <= t <= 10^9; calls(ping) <= 100; calls(reset) <= 3; sorted(t)");

    private Models() {}

    /** Semicolons part the lines. */
    public static InputModel of(String text) {
        String[] parts = text.split(" --- ", -1);
        boolean signature = parts[0].matches("(?s)\\w[\\w\\[\\]<>]* \\w+ ?[({].*");
        Yaml file = Yaml.parse(
                "krait.yaml",
                "input: |\n" + block(signature ? parts[0].replace("; ", ";") : parts[0]) + "constraints: |\n"
                        + block(parts[1]));
        List<Yaml> constraints = file.get("constraints").lines();
        return signature
                ? InputModel.ofSignature(
                        SignatureReader.read(file.get("input"), Yaml.NOTHING), file.get("input"), constraints)
                : InputModel.ofLayout(file.get("input"), constraints);
    }

    private static String block(String lines) {
        return "  " + lines.replace("; ", "\n  ") + "\n";
    }

    /** Empty if the input is legal. */
    public static String complaint(InputModel model, String input) {
        return model.check(new Content.Held(input.getBytes(StandardCharsets.UTF_8)))
                .orElse("");
    }

    public static String text(byte[] input) {
        return new String(input, StandardCharsets.UTF_8);
    }

    /** The numbers on each line. */
    public static List<List<Long>> numbers(byte[] input) {
        return text(input)
                .lines()
                .map(line -> Stream.of(line.split(" "))
                        .filter(token -> !token.isEmpty())
                        .map(Long::valueOf)
                        .toList())
                .toList();
    }
}

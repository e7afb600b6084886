import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Stress-tests every wrong solution in benchmark/smallest, and compares the case that Krait shows with the smallest
 * possible. Run from the repository's root: java benchmark/Shrinking.java [stress|check] [SEED] [PROBLEM...]
 */
public final class Shrinking {
    private static final String FIXTURES = "judge/src/test/resources/shrink/";
    private static final double MOST_SECONDS = 30;

    /** A problem, with the size of one of its inputs as a function of the input's tokens. */
    private record Problem(String name, String folder, ToIntFunction<List<String>> size) {}

    private static final List<Problem> PROBLEMS = List.of(
            new Problem("snakegame", "problems/", tokens -> number(tokens, 2) + number(tokens, tokens.size() - 2)),
            new Problem("snakeandpriest", "problems/", tokens -> number(tokens, 1)),
            new Problem("array", FIXTURES, tokens -> number(tokens, 0)),
            new Problem("graph", FIXTURES, tokens -> number(tokens, 0) + number(tokens, 1)),
            new Problem("grid", FIXTURES, tokens -> number(tokens, 0) * number(tokens, 1)));

    private Shrinking() {}

    private static int number(List<String> tokens, int index) {
        return Integer.parseInt(tokens.get(index));
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String command = arguments.length > 0 ? arguments[0] : "stress";
        String seed = arguments.length > 1 ? arguments[1] : "1";
        List<String> chosen = List.of(arguments).subList(Math.min(2, arguments.length), arguments.length);
        for (Problem problem : PROBLEMS) {
            if (chosen.isEmpty() || chosen.contains(problem.name())) {
                measure(problem, command, seed);
            }
        }
    }

    private static void measure(Problem problem, String command, String seed) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        int onTarget = 0;
        int smallest = 0;
        List<String> rows = Files.readAllLines(Path.of("benchmark/smallest", problem.name() + ".tsv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] fields = row.split("\t", -1);
            if (fields[1].equals("-")) {
                continue;
            }
            long start = System.nanoTime();
            String input = shrink(command, seed, problem.folder() + problem.name(), fields[0]);
            double seconds = (System.nanoTime() - start) / 1e9;
            int possible = Integer.parseInt(fields[1]);
            int size =
                    input.isEmpty() ? Integer.MAX_VALUE : problem.size().applyAsInt(List.of(input.split("\\s+", -1)));
            boolean met = size <= 2 * possible && seconds <= MOST_SECONDS;
            times.add(seconds);
            onTarget += met ? 1 : 0;
            smallest += size <= possible ? 1 : 0;
            String shown = input.replace("\n", " / ");
            System.out.printf(
                    Locale.ROOT,
                    "  %-4s %-42s %5.1f s  size %s of %d  %.70s%n",
                    met ? "ok" : "MISS",
                    fields[0],
                    seconds,
                    input.isEmpty() ? "-" : size,
                    possible,
                    shown);
        }
        times.sort(null);
        System.out.printf(
                Locale.ROOT,
                "%s: %d of %d on target, %d the smallest possible; median %.1f s, slowest %.1f s%n",
                problem.name(),
                onTarget,
                times.size(),
                smallest,
                times.get(times.size() / 2),
                times.get(times.size() - 1));
    }

    /** Returns the failing input, or nothing if none was found. */
    private static String shrink(String command, String seed, String problem, String solution)
            throws IOException, InterruptedException {
        Path out = Files.createTempDirectory("krait-benchmark-");
        new ProcessBuilder(
                        "./krait",
                        command,
                        problem,
                        problem + "/submissions/" + solution,
                        "--shrink",
                        "--seed",
                        seed,
                        "--out",
                        out.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        Path failing = out.resolve("failing.in");
        String input = Files.exists(failing) ? Files.readString(failing).strip() : "";
        try (Stream<Path> files = Files.list(out)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(out);
        return input;
    }
}

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Times 2,000 tests of a trivial C program: whole commands, start-up included, taking turns so that a busy moment hits
 * them alike. Run from the repository's root, with bubblewrap installed: java benchmark/Overhead.java
 */
public final class Overhead {
    private static final int TESTS = 2000;
    private static final int ROUNDS = 5;

    private Overhead() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("krait-benchmark-");
        Path tests = Files.createDirectory(folder.resolve("tests"));
        for (int i = 0; i < TESTS; i++) {
            Files.writeString(tests.resolve(i + ".in"), i + "\n");
            Files.writeString(tests.resolve(i + ".ans"), 2 * i + "\n");
        }
        Files.writeString(
                folder.resolve("a.c"),
                "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }\n");
        seconds("gcc -O2 -w -o a a.c && $KRAIT check tests a.c", folder);

        Map<String, String> commands = new LinkedHashMap<>();
        commands.put("krait, namespaces, 1 job", "$KRAIT check tests a.c --jobs 1 --isolation namespaces");
        commands.put("krait, landlock, 1 job", "$KRAIT check tests a.c --jobs 1 --isolation landlock");
        commands.put("krait, default options", "$KRAIT check tests a.c");
        commands.put(
                "bwrap --unshare-all, no comparison",
                "for t in tests/*.in; do bwrap --unshare-all --ro-bind / / ./a <$t; done");
        commands.put(
                "shell loop with cmp, no sandbox", "for t in tests/*.in; do ./a <$t >out; cmp out ${t%.in}.ans; done");
        Map<String, double[]> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, String> command : commands.entrySet()) {
                times.computeIfAbsent(command.getKey(), name -> new double[ROUNDS])[round] =
                        seconds(command.getValue(), folder) * 1000 / TESTS;
            }
        }
        times.forEach((name, millis) -> {
            Arrays.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "%-36s %.2f ms a test (%.2f to %.2f)%n",
                    name,
                    millis[ROUNDS / 2],
                    millis[0],
                    millis[ROUNDS - 1]);
        });
        seconds("rm -r tests a a.c out", folder);
        Files.delete(folder);
    }

    private static double seconds(String script, Path folder) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder("bash", "-ec", script.replace("$KRAIT", "\"$KRAIT\""))
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().put("KRAIT", Path.of("krait").toAbsolutePath().toString());
        long start = System.nanoTime();
        if (command.start().waitFor() != 0) {
            throw new IOException("this failed: " + script);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The folder in which the benchmark lays out its workloads and runs commands. */
final class Bench {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");

    private final Path folder;
    private final Path krait = Path.of("krait").toAbsolutePath();
    private String path = Path.of(System.getProperty("java.home"), "bin") + ":" + System.getenv("PATH");
    private long peakKib;
    private int edits;

    /** Both sides get this JDK, and the Python that is behind any version manager's shim. */
    Bench(Path folder) {
        this.folder = folder;
        seconds("cp '" + Path.of("benchmark/programs").toAbsolutePath() + "'/* .");
        seconds("python3 -c 'import os, sys; print(os.path.dirname(os.path.realpath(sys.executable)))' >python");
        path = path.replaceFirst(":", ":" + read("python").strip() + ":");
    }

    /** Runs a script, in which "$KRAIT" is the start script. It must succeed. */
    double seconds(String script) {
        return run(script, false);
    }

    /** For a script that ends by becoming Krait. The peak of its resident memory is then {@link #peakMib}. */
    double watchedSeconds(String script) {
        return run(script, true);
    }

    long peakMib() {
        return peakKib / 1024;
    }

    private ProcessBuilder command(String script, String log) {
        ProcessBuilder command = new ProcessBuilder("bash", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(log).toFile());
        command.environment().put("KRAIT", krait.toString());
        command.environment().put("KRAIT_CACHE", folder.resolve("cache").toString());
        command.environment().put("PATH", path);
        return command;
    }

    /** For a script that goes on until it is stopped. */
    Process start(String script, String log) {
        try {
            return command(script, log).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private double run(String script, boolean watched) {
        ProcessBuilder command = command(script, "log");
        try {
            long start = System.nanoTime();
            Process process = command.start();
            while (watched && !process.waitFor(10, TimeUnit.MILLISECONDS)) {
                notePeak(process);
            }
            if (process.waitFor() != 0) {
                throw new IllegalStateException("this failed: " + script + "\n" + read("log"));
            }
            return (System.nanoTime() - start) / 1e9;
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** From the start of a save until {@code check --watch} has logged the end of one more check. */
    double secondsToCheck(Process watch, String log, Runnable save) {
        long before = checksIn(log);
        long start = System.nanoTime();
        save.run();
        while (checksIn(log) == before) {
            if (!watch.isAlive()) {
                throw new IllegalStateException("the watch has ended:\n" + read(log));
            }
            LockSupport.parkNanos(2_000_000);
        }
        return (System.nanoTime() - start) / 1e9;
    }

    private long checksIn(String log) {
        return read(log).lines().filter(line -> line.startsWith("Waiting")).count();
    }

    void rename(String from, String to) {
        try {
            Files.move(folder.resolve(from), folder.resolve(to), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void notePeak(Process process) {
        try {
            PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")))
                    .results()
                    .forEach(found -> peakKib = Math.max(peakKib, Long.parseLong(found.group(1))));
        } catch (IOException e) {
            if (process.isAlive() && Files.exists(Path.of("/proc/" + process.pid() + "/cwd"))) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The values of a member, wherever it stands in report.json. */
    List<String> reported(String member) {
        return Pattern.compile("\"" + member + "\" ?: ?\"?([^\",\\s}]*)")
                .matcher(read("report.json"))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** Speed counts only with the right verdicts: one for each submission, and one for each of its tests. */
    void requireAccepted(int submissions, int tests) {
        List<String> verdicts = reported("verdict");
        if (verdicts.size() != submissions * (tests + 1) || !verdicts.stream().allMatch("AC"::equals)) {
            throw new IllegalStateException("not all was accepted:\n" + read("log"));
        }
    }

    void doublingTests(String name, int count) {
        for (int i = 0; i < count; i++) {
            write(name + "/" + i + ".in", i + "\n");
            write(name + "/" + i + ".ans", 2 * i + "\n");
        }
    }

    /** Tests of Fraction.java: 1/n + 1/n is 2/n. */
    void junitTests(String name, int count) {
        StringBuilder tests = new StringBuilder("""
                import static org.junit.jupiter.api.Assertions.assertEquals;
                import org.junit.jupiter.api.Test;
                class FractionTest {
                """);
        for (int n = 1; n <= count; n++) {
            tests.append(
                    "@Test void doubles%1$d() { assertEquals(new Fraction(2, %1$d), new Fraction(1, %1$d).plus(new Fraction(1, %1$d))); }%n"
                            .formatted(n));
        }
        write(name + "/FractionTest.java", tests + "}\n");
    }

    /** From 10 to 500 numbers. */
    void sortingTests(String name) {
        Random random = new Random(1);
        for (int i = 1; i <= 50; i++) {
            List<Integer> numbers = random.ints(10L * i, 0, 1_000_000).boxed().toList();
            write(name + "/" + i + ".in", numbers.size() + "\n" + lines(numbers));
            write(name + "/" + i + ".ans", lines(numbers.stream().sorted().toList()));
        }
    }

    private static String lines(List<Integer> numbers) {
        return numbers.stream().map(number -> number + "\n").collect(Collectors.joining());
    }

    /** A copy of a program that no cache has seen. */
    void edited(String program, String into) {
        write(into + "/" + program, read(program) + (program.endsWith(".py") ? "# " : "// ") + edits++ + "\n");
    }

    /** A third each of C++, Java and Python. Half of the Java reads with Scanner. */
    void newClass(String name, int size) {
        for (int i = 0; i < size; i++) {
            edited(
                    List.of("sort.cpp", i % 2 == 0 ? "Sort.java" : "BufferedSort.java", "sort.py")
                            .get(i % 3),
                    name + "/student" + i);
        }
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    String read(String name) {
        try {
            return Files.readString(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package dev.krait.judge.core.program.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.program.guest.JavaTestRepair;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sums up each test's cases, and prints the events that Krait reads. */
public final class Reporter {
    private static final Pattern FRAMEWORK = Pattern.compile(
            "(?:org\\.(?:junit|opentest4j|assertj|hamcrest)|junit|java|jdk|sun|dev\\.krait\\.judge\\.core\\.program)\\..*");
    private static final int MOST_FRAMES = 12;
    private static final int LONGEST_TEXT = 4000;

    private record Outcome(String status, String message, String details) {}

    private final String key;
    private final List<String> tests;
    private final Properties removed = new Properties();
    private final Map<String, Outcome> failures = new HashMap<>();
    private final Map<String, Outcome> skips = new HashMap<>();
    private final Set<String> passes = new HashSet<>();
    private final Set<String> finished = new HashSet<>();
    private final PrintStream output = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8) {
        @Override
        public void close() {
            flush();
        }
    };
    private long began;

    Reporter(String key, List<String> tests) throws IOException {
        this.key = key;
        this.tests = tests;
        removed.load(new StringReader(Files.readString(Path.of("classes", JavaTestRepair.REMOVED))));
        System.setOut(output);
        System.setErr(output);
    }

    void prepare(List<String> names) {
        print("prepare", names.stream().map(name -> "" + tests.indexOf(name)).collect(Collectors.joining(",")));
    }

    void begin(String test) {
        print("begin", "" + tests.indexOf(test));
        began = cpuMillis();
    }

    void passed(String test) {
        passes.add(test);
    }

    void skipped(String test, String reason) {
        skips.putIfAbsent(test, new Outcome("skipped", reason, ""));
    }

    /** The first failure is reported. */
    void failed(String test, String label, Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; depth < MOST_FRAMES && cause.getCause() != null && isWrapper(cause); depth++) {
            cause = cause.getCause();
        }
        String details = ownFrames(cause)
                .limit(MOST_FRAMES)
                .map(frame -> "\n    at " + frame)
                .collect(Collectors.joining("", cause.toString(), ""));
        Outcome outcome;
        if (cause.getClass() == LinkageError.class) {
            outcome = new Outcome("missing", String.valueOf(cause.getMessage()), "");
        } else if (cause instanceof AssertionError) {
            outcome = new Outcome(
                    "failed",
                    label
                            + Objects.toString(cause.getMessage(), "an assertion failed")
                                    .strip(),
                    details);
        } else {
            outcome = new Outcome("error", label + cause, details);
        }
        failures.putIfAbsent(test, outcome);
    }

    /** JUnit puts what it did not expect, such as a missing method in assertThrows, inside an error of its own. */
    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof LinkageError
                || thrown.getCause() instanceof LinkageError
                || thrown.getClass().getName().startsWith("org.junit.platform.");
    }

    void notRun(String test, Throwable thrown) {
        if (removal(test).isEmpty()) {
            failed(test, "", thrown);
        }
    }

    /** Why the compiler could not keep the test's method or one of its classes. */
    private Optional<Outcome> removal(String test) {
        return Stream.of(test.split("\\."))
                .filter(removed::containsKey)
                .map(name -> new Outcome("missing", removed.getProperty(name), ""))
                .findFirst();
    }

    /** A test passes if one of its cases did, and none failed. */
    void finish(String test) {
        if (!finished.add(test)) {
            return;
        }
        Optional<Outcome> outcome = Optional.ofNullable(failures.get(test))
                .or(() -> Optional.of(new Outcome("passed", "", "")).filter(any -> passes.contains(test)))
                .or(() -> Optional.ofNullable(skips.get(test)))
                .or(() -> removal(test));
        long used = began == 0 ? 0 : cpuMillis() - began;
        began = 0;
        outcome.ifPresent(known -> print(
                known.status(),
                tests.indexOf(test) + " " + used + " " + encoded(known.message()) + " " + encoded(known.details())));
    }

    static Stream<StackTraceElement> ownFrames(Throwable thrown) {
        return Stream.of(thrown.getStackTrace())
                .filter(frame -> !FRAMEWORK.matcher(frame.getClassName()).matches());
    }

    private static long cpuMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private static String encoded(String text) {
        return Base64.getEncoder()
                .encodeToString(
                        text.substring(0, Math.min(text.length(), LONGEST_TEXT)).getBytes(UTF_8));
    }

    private void print(String event, String fields) {
        byte[] line = ("\n" + key + " " + event + " " + fields + "\n").getBytes(UTF_8);
        output.write(line, 0, line.length);
    }
}

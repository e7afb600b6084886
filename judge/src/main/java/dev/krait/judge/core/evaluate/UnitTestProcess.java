package dev.krait.judge.core.evaluate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.TestRunner;
import dev.krait.judge.core.sandbox.InteractiveRun;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.validate.CheckResult;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * One process that runs unit tests, with the time and output of each held to the limits.
 *
 * <p>Before any code of the submission's runs, the process reads a random key and then a line for each test: its name, a
 * tab and its selector. Amid whatever else is printed, it then prints events, each after a line break and the key:
 *
 * <pre>
 * fault MESSAGE                  the tests cannot run, whatever the submission
 * prepare 0,1,2                  loading or set-up starts, for the tests of these indexes
 * begin 1                        a test starts
 * STATUS 1 CPU_MS MESSAGE TRACE  it has ended: passed, failed, error, missing or skipped
 * </pre>
 *
 * Texts are in Base64.
 */
final class UnitTestProcess {
    /** On top of the limit, for the runtime and the framework to start. */
    private static final Duration START = Duration.ofSeconds(20);

    /** On top of the limit, between tests, when the framework finds and loads the next. */
    private static final Duration LOADING = Duration.ofSeconds(4);

    /** On top of the limit: the launcher's reports of CPU time may be this late. */
    private static final Duration LAG = Duration.ofMillis(300);

    private static final Duration LIFETIME = Duration.ofDays(1);
    private static final int LONGEST_LINE = 1 << 16;
    private static final int MOST_KEPT = 1 << 13;
    private static final long TICK_MILLIS = 20;

    private final TestRunner runner;
    private final List<String> tests;
    private final Limits limits;
    private final String key = UUID.randomUUID().toString();
    private final Map<String, Evaluator.Evaluation> results = new HashMap<>();

    /** The tests that are at fault if the process breaks now. */
    private List<String> current = List.of();

    private boolean started;
    private Duration grace = START;

    /** Once it is set, no event counts. */
    private Optional<Termination.Resource> exceeded = Optional.empty();

    private Optional<String> fault = Optional.empty();

    /** Of the present test or set-up. */
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    private long printed;
    private long began = System.nanoTime();
    private InteractiveRun.Busy before = new InteractiveRun.Busy(Duration.ZERO, Duration.ZERO);

    UnitTestProcess(TestRunner runner, List<String> tests, Limits limits) {
        this.runner = runner;
        this.tests = tests;
        this.limits = limits;
    }

    /** The results of at least one test. The others need a new process. */
    Map<String, Evaluator.Evaluation> run() {
        Semaphore ended = new Semaphore(0);
        Limits overall = Limits.of(LIFETIME, limits.memory(), limits.output());
        try (InteractiveRun run = runner.begin(overall, ended::release)) {
            CompletableFuture<Void> talk = CompletableFuture.runAsync(
                    () -> talk(run), work -> Parallel.daemon(work).start());
            boolean running = true;
            while (running) {
                running = !ended.tryAcquire(TICK_MILLIS, TimeUnit.MILLISECONDS) && isWithinLimits(run.busy());
            }
            RunResult result = runner.program().interpret(run.finish(), limits);
            talk.join();
            settle(result, run.busy());
            return results;
        } catch (InterruptedException e) {
            throw new CancellationException("interrupted");
        }
    }

    private synchronized boolean isWithinLimits(InteractiveRun.Busy now) {
        Duration waited = now.waiting().minus(before.waiting());
        if (now.cpu().minus(before.cpu()).compareTo(limits.cpu().plus(grace)) > 0) {
            exceeded = Optional.of(Termination.Resource.CPU);
        } else if (elapsed().minus(waited).compareTo(limits.wall().plus(grace)) > 0) {
            exceeded = Optional.of(Termination.Resource.WALL);
        } else if (printed > limits.output()) {
            exceeded = Optional.of(Termination.Resource.OUTPUT);
        }
        return exceeded.isEmpty();
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - began);
    }

    private void talk(InteractiveRun run) {
        try {
            try (Writer request = new OutputStreamWriter(run.input(), UTF_8)) {
                request.write(key + "\n");
                for (String test : tests) {
                    request.write(test + "\t" + runner.part().selectors().get(test) + "\n");
                }
            }
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            byte[] piece = new byte[LONGEST_LINE];
            for (int count = 0; count >= 0; count = run.output().read(piece)) {
                for (int i = 0; i < count; i++) {
                    line.write(piece[i]);
                    if (piece[i] == '\n' || line.size() == LONGEST_LINE) {
                        hear(line.toString(UTF_8), run.busy());
                        line.reset();
                    }
                }
            }
            hear(line.toString(UTF_8), run.busy());
        } catch (IOException e) {
            LoggerFactory.getLogger(UnitTestProcess.class).debug("the process had ended", e);
        }
    }

    private synchronized void hear(String line, InteractiveRun.Busy now) {
        if (exceeded.isPresent() || !line.startsWith(key) || !line.endsWith("\n")) {
            printed += line.length();
            if (output.size() < MOST_KEPT) {
                output.writeBytes(line.getBytes(UTF_8));
            }
            return;
        }
        String[] fields = line.substring(0, line.length() - 1).split(" ", -1);
        try {
            switch (fields[1]) {
                case "fault" -> fault = started ? fault : Optional.of(decoded(fields[2]));
                case "prepare", "begin" ->
                    current = Stream.of(fields[2].split(","))
                            .filter(index -> !index.isEmpty())
                            .map(index -> tests.get(Integer.parseInt(index)))
                            .toList();
                default -> results.putIfAbsent(tests.get(Integer.parseInt(fields[2])), evaluation(fields));
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            // A thread of the submission's printed into the event, which then counts as output.
            printed += line.length();
            return;
        }
        started = true;
        grace = fields[1].equals("begin") ? LAG : LOADING;
        output.reset();
        printed = 0;
        began = System.nanoTime();
        before = now;
    }

    private Evaluator.Evaluation evaluation(String[] fields) {
        Usage usage = new Usage(Duration.ofMillis(Long.parseLong(fields[3])), elapsed(), 0);
        String message = Excerpts.lines(decoded(fields[4]));
        RunResult run = new RunResult(
                new Termination.Exited(0),
                usage,
                printedText(),
                decoded(fields[5]).getBytes(UTF_8),
                FileSet.EMPTY);
        if (printed > limits.output() || usage.cpu().compareTo(limits.cpu()) > 0) {
            return broken(run.exceeding(
                    printed > limits.output() ? Termination.Resource.OUTPUT : Termination.Resource.CPU, limits));
        }
        return switch (fields[1]) {
            case "passed" -> new Evaluator.Evaluation(run, Optional.of(CheckResult.ACCEPTED));
            case "failed" -> rejected(run, Verdict.WA, message);
            case "skipped" -> rejected(run, Verdict.WA, "was skipped, which earns nothing: " + message);
            case "missing" -> rejected(run, Verdict.RTE, "needs what the submission lacks: " + message);
            default -> rejected(run, Verdict.RTE, message);
        };
    }

    private byte[] printedText() {
        return output.toString(UTF_8).replaceFirst("\n\\z", "").getBytes(UTF_8);
    }

    private static String decoded(String text) {
        return new String(Base64.getDecoder().decode(text), UTF_8);
    }

    private static Evaluator.Evaluation rejected(RunResult run, Verdict verdict, String message) {
        return new Evaluator.Evaluation(run, Optional.of(CheckResult.rejected(message)), verdict);
    }

    private static Evaluator.Evaluation broken(RunResult run) {
        return run.termination() instanceof Termination.Exited
                ? rejected(run, Verdict.RTE, run.termination().describe() + " before the test had a result")
                : new Evaluator.Evaluation(run, Optional.empty());
    }

    /**
     * Charges the end of the process to the tests that it was busy with. Unless they ran out of time, an earlier test may
     * be the cause, by a thread or by memory that it left behind, so then they get a fresh process first.
     */
    private synchronized void settle(RunResult result, InteractiveRun.Busy now) {
        RunResult ended =
                exceeded.map(resource -> result.exceeding(resource, limits)).orElse(result);
        if (fault.isPresent() || !started) {
            throw new JudgeException("the unit tests cannot run: " + fault.orElseGet(ended::describe));
        }
        boolean late = ended.termination() instanceof Termination.Exceeded limit
                && Set.of(Termination.Resource.CPU, Termination.Resource.WALL).contains(limit.resource());
        List<String> busyWith =
                current.stream().filter(test -> !results.containsKey(test)).toList();
        List<String> blamed = results.isEmpty() && busyWith.isEmpty() ? tests : busyWith;
        Usage usage = new Usage(now.cpu().minus(before.cpu()), elapsed(), 0);
        if (late || results.isEmpty()) {
            RunResult run = new RunResult(
                    ended.termination(),
                    usage,
                    printedText(),
                    Excerpts.log(ended.stderr()).getBytes(UTF_8),
                    FileSet.EMPTY);
            blamed.forEach(test -> results.putIfAbsent(test, broken(run)));
        }
        ended.stderr().discard();
        // A peak above the limit is only the test's that caused it.
        long peak = ended.usage().memory();
        results.replaceAll(
                (test, known) -> peak <= limits.memory() || blamed.contains(test) ? known.using(peak) : known);
    }
}

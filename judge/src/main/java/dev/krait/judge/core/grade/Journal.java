package dev.krait.judge.core.grade;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Cache;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.sandbox.Termination;
import dev.krait.judge.core.sandbox.Usage;
import dev.krait.judge.core.score.Scorer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Notes each test's result in the cache as it comes, so that a later grading can resume. A result is keyed on all that
 * could change it. A TLE may be the host's doing and a JE always is, so neither is noted. Nor is a
 * failure with a large output, which would crowd the builds out of the cache.
 */
public final class Journal {
    private static final String RESULT = "result";
    private static final String OUTPUT = "output";
    private static final String FEEDBACK = "feedback/";

    private static final long LARGEST_OUTPUT = Quantities.MIB;

    private final Cache cache;
    private final boolean resumes;
    private final Once<Content, String> checksums = new Once<>();
    private final Once<String, Boolean> cleared = new Once<>();
    private final AtomicInteger reused = new AtomicInteger();

    /** What a grading does with the journal. */
    public enum Mode {
        OFF,
        /** Replaces what earlier gradings noted. */
        WRITE,
        /** Reuses what earlier gradings noted, and adds to it. */
        RESUME
    }

    public Journal(Cache cache, Mode mode) {
        this.cache = cache;
        this.resumes = mode == Mode.RESUME;
    }

    /** How many results came from an earlier grading. */
    public int reused() {
        return reused.get();
    }

    /** The results of one program on one problem. */
    final class Page {
        private final String key;
        private final TestJudge judge;
        private final Scorer scorer;
        private final Spool spool;
        private final Map<String, Function<TestCase, TestResult>> earlier = new HashMap<>();

        Page(Problem problem, Program program, TestJudge judge, Scorer scorer, Spool spool) {
            this.judge = judge;
            this.scorer = scorer;
            this.spool = spool;
            // A newer Krait may judge better.
            this.key = new Digest()
                    .add(List.of(RESULT, Resources.stamp(), problem.name(), program.stamp(), judge.stamp()))
                    .hex();
            if (resumes) {
                cache.records(key, this::read);
            } else {
                cleared.get(key, () -> cache.drop(key));
            }
        }

        /** The result's evidence is in the spool. */
        TestResult recallOr(TestCase test, Supplier<TestResult> run) {
            String stamp;
            try {
                stamp = stampOf(test);
            } catch (JudgeException | InputException e) {
                return run.get().keptIn(spool);
            }
            Function<TestCase, TestResult> known = earlier.get(stamp);
            if (known != null) {
                reused.incrementAndGet();
                return known.apply(test);
            }
            TestResult result = run.get();
            if (result.verdict() != Verdict.TLE
                    && result.verdict() != Verdict.JE
                    && result.evidence().output().size() <= LARGEST_OUTPUT) {
                cache.append(key, write(stamp, result));
            }
            return result.keptIn(spool);
        }

        private String stampOf(TestCase test) {
            List<String> parts = new ArrayList<>(List.of(
                    test.name(),
                    checksumOf(test.input()),
                    checksumOf(test.answer()),
                    scorer.stampOf(test),
                    Integer.toString(test.settings().exitStatus())));
            test.readFiles()
                    .entries()
                    .forEach((name, file) ->
                            parts.add(name + " " + file.executable() + " " + checksumOf(file.content())));
            return new Digest()
                    .add(parts)
                    .add(test.settings().arguments())
                    .add(test.settings().outputValidatorArguments())
                    .hex();
        }

        /** A result whose output there is no room for is run again. */
        private void read(FileSet record) {
            Map<String, String> fields = FlatJson.read(record.bytes(RESULT).orElseThrow());
            UnaryOperator<String> field = name -> requireNonNull(fields.get(name));
            Content printed = new Content.Held(record.bytes(OUTPUT).orElseThrow());
            Content output = spool.keep(printed);
            if (output.size() < printed.size()) {
                return;
            }
            Verdict verdict = Verdict.valueOf(field.apply("verdict"));
            Usage usage = new Usage(
                    Duration.parse(field.apply("cpu")),
                    Duration.parse(field.apply("wall")),
                    Long.parseLong(field.apply("memory")));
            Map<String, Content> feedback = new TreeMap<>();
            record.filter(name -> name.startsWith(FEEDBACK))
                    .entries()
                    .forEach((name, file) ->
                            feedback.put(name.substring(FEEDBACK.length()), spool.keep(file.content())));
            Evidence evidence = new Evidence(
                    output,
                    verdict != Verdict.OLE,
                    field.apply("errors"),
                    field.apply("transcript"),
                    field.apply("teamMessage"),
                    feedback);
            earlier.put(
                    field.apply("stamp"),
                    test -> new TestResult(
                            test,
                            verdict,
                            usage,
                            Optional.of(terminationOf(fields)),
                            field.apply("remark"),
                            Double.parseDouble(field.apply("share")),
                            judge.compared(test, verdict, evidence)));
        }

        private Termination terminationOf(Map<String, String> fields) {
            if (fields.containsKey("status")) {
                return new Termination.Exited(Integer.parseInt(fields.get("status")));
            }
            if (fields.containsKey("signal")) {
                return new Termination.Signalled(Integer.parseInt(fields.get("signal")));
            }
            return fields.containsKey("exceeded")
                    ? new Termination.Exceeded(Termination.Resource.valueOf(fields.get("exceeded")), judge.limits())
                    : new Termination.Stopped();
        }
    }

    private String checksumOf(Content content) {
        return checksums.get(content, () -> Digest.checksum(content));
    }

    private static FileSet write(String stamp, TestResult result) {
        Evidence evidence = result.evidence();
        Map<String, Object> fields = new HashMap<>(Map.of(
                "stamp",
                stamp,
                "verdict",
                result.verdict(),
                "cpu",
                result.usage().cpu(),
                "wall",
                result.usage().wall(),
                "memory",
                result.usage().memory(),
                "remark",
                result.remark(),
                "share",
                result.share(),
                "errors",
                evidence.errors(),
                "transcript",
                evidence.transcript(),
                "teamMessage",
                evidence.teamMessage()));
        Termination termination = result.termination().orElseThrow();
        if (termination instanceof Termination.Exited exited) {
            fields.put("status", exited.status());
        } else if (termination instanceof Termination.Signalled signalled) {
            fields.put("signal", signalled.signal());
        } else if (termination instanceof Termination.Exceeded exceeded) {
            fields.put("exceeded", exceeded.resource());
        }
        Map<String, FileSet.Entry> files = new HashMap<>();
        files.put(RESULT, new FileSet.Entry(FlatJson.write(fields), false));
        files.put(OUTPUT, new FileSet.Entry(evidence.output(), false));
        evidence.feedback().forEach((name, content) -> files.put(FEEDBACK + name, new FileSet.Entry(content, false)));
        return new FileSet(files);
    }
}

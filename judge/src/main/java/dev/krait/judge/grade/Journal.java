package dev.krait.judge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Cache;
import dev.krait.judge.files.Content;
import dev.krait.judge.files.Digest;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Once;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Resources;
import dev.krait.judge.files.Spool;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.problem.TestGroup;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Program;
import dev.krait.judge.sandbox.Usage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** One that does not resume replaces what earlier gradings noted. */
    public Journal(Cache cache, boolean resumes) {
        this.cache = cache;
        this.resumes = resumes;
    }

    /** How many results came from an earlier grading. */
    public int reused() {
        return reused.get();
    }

    /** The results of one program on one problem. */
    final class Page {
        private final String key;
        private final Problem problem;
        private final Map<String, Function<TestCase, TestResult>> earlier = new HashMap<>();

        Page(Problem problem, Program program, TestJudge judge, Spool spool) {
            this.problem = problem;
            // A newer Krait may judge better.
            this.key = new Digest()
                    .add(List.of(RESULT, Resources.stamp(), problem.name(), program.stamp(), judge.stamp()))
                    .hex();
            if (resumes) {
                cache.records(key, record -> read(record, spool));
            } else {
                cleared.get(key, () -> cache.drop(key));
            }
        }

        TestResult recallOr(TestGroup group, TestCase test, Supplier<TestResult> judge) {
            String stamp;
            try {
                stamp = stampOf(group, test);
            } catch (JudgeException | InputException e) {
                return judge.get();
            }
            Function<TestCase, TestResult> known = earlier.get(stamp);
            if (known != null) {
                reused.incrementAndGet();
                return known.apply(test);
            }
            TestResult result = judge.get();
            if (result.verdict() != Verdict.TLE
                    && result.verdict() != Verdict.JE
                    && result.evidence().output().size() <= LARGEST_OUTPUT) {
                cache.append(key, write(stamp, result));
            }
            return result;
        }

        private String stampOf(TestGroup group, TestCase test) {
            List<String> parts = new ArrayList<>(List.of(
                    test.name(),
                    checksumOf(test.input()),
                    checksumOf(test.answer()),
                    Points.terms(problem, group, test)));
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

        private void read(FileSet record, Spool spool) {
            Iterator<String> fields =
                    List.of(record.text(RESULT).orElseThrow().split("\0", -1)).iterator();
            String stamp = fields.next();
            Verdict verdict = Verdict.valueOf(fields.next());
            Usage usage = new Usage(
                    Duration.parse(fields.next()), Duration.parse(fields.next()), Long.parseLong(fields.next()));
            String message = fields.next();
            double share = Double.parseDouble(fields.next());
            Map<String, Content> feedback = new TreeMap<>();
            record.filter(name -> name.startsWith(FEEDBACK))
                    .entries()
                    .forEach((name, file) -> feedback.put(name.substring(FEEDBACK.length()), file.content()));
            Evidence evidence = new Evidence(
                            new Content.Held(record.bytes(OUTPUT).orElseThrow()),
                            Boolean.parseBoolean(fields.next()),
                            fields.next(),
                            fields.next(),
                            fields.next(),
                            feedback)
                    .keptIn(spool);
            earlier.put(stamp, test -> new TestResult(test, verdict, usage, message, share, evidence));
        }
    }

    private String checksumOf(Content content) {
        return checksums.get(content, () -> Digest.checksum(content));
    }

    private static FileSet write(String stamp, TestResult result) {
        Evidence evidence = result.evidence();
        Usage usage = result.usage();
        String fields = Stream.of(
                        stamp,
                        result.verdict(),
                        usage.cpu(),
                        usage.wall(),
                        usage.memory(),
                        result.message(),
                        result.share(),
                        evidence.whole(),
                        evidence.errors(),
                        evidence.transcript(),
                        evidence.teamMessage())
                .map(field -> field.toString().replace('\0', '?'))
                .collect(Collectors.joining("\0"));
        Map<String, FileSet.Entry> files = new HashMap<>();
        files.put(RESULT, new FileSet.Entry(fields.getBytes(UTF_8), false));
        files.put(OUTPUT, new FileSet.Entry(evidence.output(), false));
        evidence.feedback().forEach((name, content) -> files.put(FEEDBACK + name, new FileSet.Entry(content, false)));
        return new FileSet(files);
    }
}

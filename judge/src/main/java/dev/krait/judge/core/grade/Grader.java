package dev.krait.judge.core.grade;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Spool;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Program;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * Builds submissions and judges them, on several threads. Each thread takes a submission of its own, so that few tests
 * run in vain; once none is left, it helps with the others' tests.
 */
public final class Grader {
    /** Precompiling a header costs a little more than two builds without it. */
    private static final int WORTH_A_HEADER = 3;

    private final Builder builder;
    private final Spool spool;
    private final Optional<Journal> journal;
    private final int jobs;
    private final Progress progress;

    /**
     * How submissions are graded.
     *
     * @param allTests even the tests that can no longer matter are run
     * @param keepsOutputs a test that passes keeps its output as evidence too
     */
    public record Options(boolean allTests, Optional<Form> form, boolean keepsOutputs, Throttle throttle) {
        public Options(boolean allTests, Optional<Form> form) {
            this(allTests, form, false, Throttle.NONE);
        }
    }

    public Grader(Builder builder, Spool spool, int jobs, Progress progress, Optional<Journal> journal) {
        this.journal = journal;
        this.spool = spool;
        this.builder = builder;
        this.jobs = jobs;
        this.progress = progress;
    }

    /** The results are in the order of the submissions. */
    public List<Result> grade(List<Submission> submissions, Options options) {
        Batch batch = new Batch(submissions, options);
        batch.plan();
        Parallel.run(jobs, batch::work);
        return List.copyOf(new TreeMap<>(batch.results).values());
    }

    private final class Batch {
        private final List<Submission> submissions;
        private final Options options;
        private final Map<Integer, Result> results = new ConcurrentHashMap<>();
        private final AtomicInteger tests = new AtomicInteger();
        /** Judgings that may have tests left to start, by submission. */
        private final TreeMap<Integer, SubmissionRun> open = new TreeMap<>();

        /** The precompiling of headers, which comes before any submission. */
        private final Deque<Runnable> chores = new ArrayDeque<>();

        private final Deque<Integer> unstarted = new ArrayDeque<>();
        private int building;

        Batch(List<Submission> submissions, Options options) {
            this.submissions = submissions;
            this.options = options;
        }

        /** Submissions that wait for a header come last, so that no core stands idle while it is built. */
        void plan() {
            Map<Optional<Language>, List<Integer>> waiting =
                    IntStream.range(0, submissions.size()).boxed().collect(Collectors.groupingBy(this::awaitedHeader));
            Set<Integer> postponed = new TreeSet<>();
            waiting.forEach((language, indexes) -> {
                if (language.isPresent() && indexes.size() >= WORTH_A_HEADER) {
                    chores.add(builder.promiseHeader(language.get()));
                    postponed.addAll(indexes);
                }
            });
            IntStream.range(0, submissions.size())
                    .filter(index -> !postponed.contains(index))
                    .forEach(unstarted::add);
            unstarted.addAll(postponed);
        }

        private Optional<Language> awaitedHeader(int index) {
            Submission submission = submissions.get(index);
            try {
                return Optional.of(submission.source())
                        .filter(source -> submissions.size() >= WORTH_A_HEADER && builder.mayAwaitHeader(source))
                        .map(source -> builder.prepare(source, submission.problem(), options.form()))
                        .filter(Builder.Prepared::awaitsHeader)
                        .map(Builder.Prepared::language);
            } catch (RuntimeException | VirtualMachineError e) {
                // It is met again, and reported, when the submission's turn comes.
                return Optional.empty();
            }
        }

        void work() {
            for (Optional<Runnable> task = take(); task.isPresent(); task = take()) {
                task.get().run();
            }
        }

        private synchronized Optional<Runnable> take() {
            if (!chores.isEmpty()) {
                return Optional.of(chores.pop());
            }
            if (!unstarted.isEmpty()) {
                int index = unstarted.pop();
                building++;
                return Optional.of(() -> start(index).ifPresent(judging -> test(index, judging)));
            }
            while (open.isEmpty() && building > 0) {
                try {
                    wait();
                } catch (InterruptedException e) {
                    throw new CancellationException("interrupted");
                }
            }
            return Optional.ofNullable(open.lastEntry()).map(entry -> () -> test(entry.getKey(), entry.getValue()));
        }

        private Optional<SubmissionRun> start(int index) {
            Optional<SubmissionRun> judging = Optional.empty();
            try {
                judging = build(index);
                return judging;
            } finally {
                synchronized (this) {
                    building--;
                    judging.ifPresent(started -> open.put(index, started));
                    notifyAll();
                }
            }
        }

        private Optional<SubmissionRun> build(int index) {
            Submission submission = submissions.get(index);
            report(submission, "building");
            Optional<Builder.Prepared> prepared = Optional.empty();
            try {
                prepared = Optional.of(builder.prepare(submission.source(), submission.problem(), options.form()));
                Program program = prepared.get().build();
                return Optional.of(new SubmissionRun(
                        submission,
                        program,
                        new TestJudge(submission.problem(), builder, program.language(), options.keepsOutputs()),
                        spool,
                        journal,
                        options));
            } catch (CancellationException e) {
                throw e;
            } catch (RuntimeException | VirtualMachineError e) {
                // Whatever one submission sets off, the others are still judged.
                LoggerFactory.getLogger(Grader.class)
                        .debug("{} was not built", submission.source().place(), e);
                Verdict verdict = e instanceof BuildException ? Verdict.CE : Verdict.JE;
                Optional<String> language =
                        prepared.map(known -> known.language().id());
                results.put(
                        index,
                        Result.untested(
                                submission,
                                language,
                                prepared.map(Builder.Prepared::form),
                                verdict,
                                verdict == Verdict.CE ? String.valueOf(e.getMessage()) : JudgeException.describe(e),
                                e instanceof BuildException failure ? failure.log() : Optional.empty()));
                return Optional.empty();
            }
        }

        private void test(int index, SubmissionRun judging) {
            try {
                judging.work(result -> {
                            tests.incrementAndGet();
                            progress.tested(result);
                            report(submissions.get(index), result.test().name());
                        })
                        .ifPresent(result -> results.put(index, result));
            } finally {
                synchronized (this) {
                    open.remove(index);
                }
            }
        }

        private void report(Submission submission, String step) {
            progress.update(() -> results.size() + "/" + submissions.size() + " judged, "
                    + Quantities.count(tests.get(), "test") + " run: "
                    + submission.contestant().name() + " on "
                    + submission.problem().name() + ", " + step);
        }
    }
}

package dev.krait.judge.contest.judging;

import dev.krait.judge.contest.ClaimedScratch;
import dev.krait.judge.contest.Entry;
import dev.krait.judge.contest.Judgings;
import dev.krait.judge.contest.Shelf;
import dev.krait.judge.contest.Store;
import dev.krait.judge.explain.Pictures;
import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.FileSet;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Scratch;
import dev.krait.judge.grade.Grader;
import dev.krait.judge.grade.Result;
import dev.krait.judge.grade.Submission;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sees one turn at a judging through: the files from the database, the grading loop, and the result back. */
final class TurnTaker {
    /** A judge error may be one worker's or one moment's, so it takes this many tries to stand. */
    private static final int TRIES_AT_AN_ERROR = 3;
    /** A submission during which workers keep dying is given up, lest it take them all. */
    private static final int MOST_TRIES = 6;

    private static final Logger LOG = LoggerFactory.getLogger(TurnTaker.class);

    private final Store store;
    private final Benches benches;
    private final Pauses pauses;
    private final Consumer<Bench> afterwards;

    TurnTaker(Store store, Benches benches, Pauses pauses, Consumer<Bench> afterwards) {
        this.store = store;
        this.benches = benches;
        this.pauses = pauses;
        this.afterwards = afterwards;
    }

    /** Returns false if the judging needs another turn. A fault of the database is thrown. */
    boolean take(Judgings.Turn turn, LiveTests live) {
        if (turn.tries() > MOST_TRIES) {
            return conclude(turn, "given up after " + MOST_TRIES + " tries, none of which came to an end");
        }
        try (Shelf.Copy copy = store.shelf().borrow(turn.edition());
                ClaimedScratch claimed = new ClaimedScratch();
                Benches.Loan loan = benches.borrow()) {
            return judge(turn, live, copy, claimed.scratch(), loan);
        } catch (JudgeException | InputException e) {
            return conclude(turn, String.valueOf(e.getMessage()));
        }
    }

    private boolean judge(Judgings.Turn turn, LiveTests live, Shelf.Copy copy, Scratch scratch, Benches.Loan loan) {
        Problem problem = copy.problem();
        Bench bench = loan.benchFor(problem);
        Builder builder = bench.builder();
        Path folder = scratch.newFolder();
        Submission submission =
                new Submission(turn.entry().account().username(), problem, source(turn.entry(), folder));
        UnaryOperator<String> paths = text -> text.replace(folder + "/", "")
                .replace(folder.toString(), "")
                .replace(problem.folder().toString(), problem.name());

        int pausesBefore = pauses.count();
        Result result = new Grader(builder, scratch, 1, live)
                .grade(List.of(submission), new Grader.Options(false, Optional.empty()))
                .get(0);
        // A program's wall time runs on while the judge stands still, and so does a compiler's.
        if (pauses.count() > pausesBefore && turn.tries() < MOST_TRIES && mayHaveRunOutOfTime(result)) {
            return false;
        }
        AtomicBoolean drawable = new AtomicBoolean();
        Judgings.Outcome plain = Outcomes.of(
                result,
                (same, test) -> {
                    drawable.compareAndSet(false, Pictures.mayExist(problem, test));
                    return List.of();
                },
                paths);
        if (result.verdict() == Verdict.JE) {
            copy.distrust();
            return conclude(turn, plain, paths.apply(result.message()));
        }
        // The verdict does not wait for its picture.
        if (store.judgings().finish(turn, plain, drawable.get()) && drawable.get()) {
            store.judgings()
                    .illustrate(
                            turn,
                            Outcomes.of(
                                    result,
                                    new Pictures(builder, scratch, warning -> LOG.warn("{}", paths.apply(warning)))::of,
                                    paths));
        }
        loan.trust();
        afterwards.accept(bench);
        return true;
    }

    private static boolean mayHaveRunOutOfTime(Result result) {
        return result.verdict() == Verdict.CE
                || result.verdict() == Verdict.JE
                || result.tests().stream().anyMatch(test -> test.verdict() == Verdict.TLE);
    }

    private Source source(Entry entry, Path folder) {
        FileSet files = store.submissions().files(entry);
        files.writeTo(folder);
        Map<String, Path> places = new TreeMap<>();
        files.names().forEach(name -> places.put(name, folder.resolve(name)));
        return new Source(folder, places, Optional.of(entry.language()), entry.entryPoint());
    }

    private boolean conclude(Judgings.Turn turn, String fault) {
        return conclude(turn, Outcomes.ofFault(turn.edition(), fault), fault);
    }

    /** When another worker mends the error, only the log shows that this one is broken. */
    private boolean conclude(Judgings.Turn turn, Judgings.Outcome error, String fault) {
        LOG.warn(
                "submission {} met a judge error in try {}: {}", turn.entry().id(), turn.tries(), Excerpts.line(fault));
        if (turn.tries() < TRIES_AT_AN_ERROR) {
            return false;
        }
        store.judgings().finish(turn, error, false);
        return true;
    }
}

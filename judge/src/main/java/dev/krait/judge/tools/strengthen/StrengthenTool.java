package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.ModelGenerator;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.grade.Grader;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Overrides;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.grading.GradeTool;
import dev.krait.judge.tools.stress.CaseSources;
import dev.krait.judge.tools.stress.Deadline;
import dev.krait.judge.tools.stress.StressTool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;

/** Finds the wrong programs that a problem's tests let pass, and a few tests that catch them. */
public final class StrengthenTool {
    public static final String NAME_PREFIX = "strengthened-";

    /** Of the time, this much goes to the search, and the rest to shrinking. */
    private static final double SHARE_OF_SEARCH = 0.8;

    /** Once mutants are in play, this much is set aside for spare tests. */
    private static final double SHARE_OF_SPARES = 0.15;

    /** However long it takes to build and grade the programs, the search gets this much. */
    private static final double LEAST_SHARE_OF_SEARCH = 0.4;

    /**
     * How to search.
     *
     * @param programs in place of the problem's own, with the seed
     * @param mutants whether to make them even though there are submissions
     */
    public record Options(StressTool.Options programs, Overrides overrides, Duration time, boolean mutants) {}

    private final Judge judge;
    private final Options options;
    private final Deadline deadline;
    private final Problem problem;
    private final List<SeededCommand> commands;
    private final CaseMaker maker;

    public StrengthenTool(Judge judge, Path place, Options options) {
        this.judge = judge;
        this.options = options;
        this.deadline = new Deadline(options.time());
        this.problem =
                judge.prepare(judge.reader().readForMoreTests(judge.finder().one(place), options.overrides()));
        if (problem.type() == ProblemType.SUBMIT_ANSWER) {
            throw new InputException(place, "takes no programs that could be run on new inputs");
        }
        CaseSources sources = new CaseSources(judge, problem, options.programs());
        this.commands = sources.commands(Optional.empty());
        this.maker = sources.maker();
    }

    /** An interruption during the search ends it, and what has been confirmed is returned. */
    public Strengthening run(List<Path> submissions) {
        Source reference = commands.get(0).reference();
        maker.requireAgreement(judge.reader().givenTests(problem), reference);
        Lineup lineup = new Lineup(judge, problem, maker, reference);
        lineup.addJury();
        List<Result> graded = submissions.isEmpty() ? List.of() : grade(submissions);
        lineup.addAccepted(graded);
        if (submissions.isEmpty() || options.mutants()) {
            lineup.addMutants(new Deadline(share(1 - SHARE_OF_SEARCH)));
        }
        List<ModelGenerator> groups = problem.definition()
                .filter(Definition::hasConstraints)
                .filter(unused -> commands.get(0).generator() instanceof ModelGenerator)
                .map(ModelGenerator::of)
                .orElse(List.of());
        Extremes extremes = new Extremes(problem, groups, commands.get(0));
        Candidates candidates = new Candidates(
                judge, problem, maker, commands, options.programs().seed());
        Examiner examiner = new Examiner(lineup.suspects(), extremes, judge.jobs());
        Reducer reducer = new Reducer(problem, maker);
        double forSpares = lineup.suspects().stream().anyMatch(Suspect::isMutant) ? SHARE_OF_SPARES : 0;
        Duration search = timeUntil(SHARE_OF_SEARCH - forSpares, LEAST_SHARE_OF_SEARCH);
        Hunt hunt = new Hunt(judge, lineup.suspects(), new Hunt.Tools(candidates, extremes, examiner, reducer), search);
        List<Find> finds = hunt.finds();
        List<Find> shrunk = List.of();
        List<Find> spares = new ArrayList<>();
        boolean interrupted = false;
        try {
            hunt.run();
            shrunk = polish(finds, new Selection(examiner, reducer, extremes), timeUntil(0.95 - forSpares, 0.1));
            judge.progress().update(() -> "picking spare tests");
            new Spares(candidates, examiner, judge.jobs())
                    .find(Selection.finish(shrunk, finds), timeUntil(0.98, forSpares), spares::add);
        } catch (CancellationException e) {
            interrupted = true;
        }
        List<Find> kept = new ArrayList<>(Selection.finish(shrunk, finds));
        kept.addAll(spares);
        finds.addAll(spares);
        Summary summary = new Summary(problem, finds, lineup.suspects());
        return new Strengthening(
                problem,
                options.programs().seed(),
                candidates.tried(),
                graded.size(),
                (int) lineup.suspects().stream().filter(Suspect::isContestant).count(),
                summary.tests(kept),
                summary.exposed(),
                examiner.disputes(),
                summary.mutantScore(lineup.mutants()),
                extremes.unreachedBounds(),
                candidates.areValidated(),
                interrupted);
    }

    private List<Result> grade(List<Path> submissions) {
        Grader.Options how = new Grader.Options(false, options.programs().form());
        return new GradeTool(judge, options.overrides(), how, options.programs().libraries())
                .grade(List.of(problem), submissions)
                .results();
    }

    /** Shrinks the finds that will be kept, and returns those. Each exposed submission's own smallest input joins the finds. */
    private List<Find> polish(List<Find> finds, Selection selection, Duration time) {
        judge.progress().update(() -> "shrinking the tests");
        List<Selection.Pick> picks = new ArrayList<>(Selection.pick(finds));
        int kept = picks.size();
        Summary.smallestFinds(finds).forEach((suspect, find) -> picks.add(new Selection.Pick(find, Set.of(suspect))));
        Deadline end = new Deadline(time);
        AtomicInteger left = new AtomicInteger(kept);
        List<Find> shrunk = Parallel.map(judge.jobs(), picks, pick -> {
            long sharers = Math.max(1, left.getAndDecrement()) + (long) judge.jobs();
            Duration own = time.minus(end.elapsed()).multipliedBy(judge.jobs()).dividedBy(sharers);
            Find smaller = end.hasPassed(1) ? pick.find() : selection.shrink(pick, own);
            synchronized (finds) {
                finds.add(smaller);
            }
            return smaller;
        });
        return shrunk.subList(0, kept);
    }

    /** What is left until that fraction of the time has passed, but no less than the least. */
    private Duration timeUntil(double fraction, double least) {
        return Collections.max(List.of(share(fraction).minus(deadline.elapsed()), share(least)));
    }

    private Duration share(double fraction) {
        return Quantities.ofSeconds(Quantities.seconds(options.time()) * fraction);
    }
}

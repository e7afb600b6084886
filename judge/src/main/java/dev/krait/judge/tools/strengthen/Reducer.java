package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.tools.stress.Deadline;
import dev.krait.judge.tools.stress.Shrinking;
import dev.krait.judge.tools.stress.shrink.Shrinker;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/** Shrinks an input, for as long as it stays legal and some suspects fail it. */
final class Reducer {
    /** Thrown to stop the shrinker. */
    private static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Stop() {
            super(null, null, false, false);
        }
    }

    private final Problem problem;
    private final CaseMaker maker;

    Reducer(Problem problem, CaseMaker maker) {
        this.problem = problem;
        this.maker = maker;
    }

    /**
     * Ever larger inputs on which all the suspects seem to fail, from the smallest that was found up to the start.
     * There are few, for a caller who may have to reject the smallest.
     *
     * @param keeps what else a candidate must still have
     */
    List<Candidate> shrink(Candidate start, Collection<Suspect> suspects, Predicate<Candidate> keeps, Duration time) {
        if (maker.inputs().isEmpty()) {
            return List.of(start);
        }
        Deadline deadline = new Deadline(time);
        List<Suspect> order = new ArrayList<>(suspects);
        Deque<Candidate> steps = new ArrayDeque<>(List.of(start));
        Set<String> rejected = new HashSet<>();
        Predicate<byte[]> stillFails = input -> {
            if (deadline.hasPassed(1)) {
                throw new Stop();
            }
            Optional<Candidate> next = Optional.of(input)
                    .filter(bytes -> rejected.add(new Digest().add(bytes).hex()))
                    .flatMap(bytes -> maker.tryToComplete(
                            start.test().withInput(bytes),
                            start.reference(),
                            problem.limits().time()))
                    .map(test -> new Candidate(test, start.reference()))
                    .filter(candidate -> keeps.test(candidate) && allFail(order, candidate));
            next.filter(candidate -> candidate.size().isBelow(steps.element().size()))
                    .ifPresent(candidate -> addStep(steps, candidate));
            return next.isPresent();
        };
        try {
            Shrinker.finish(start.test().input().bytes(), Shrinking.structureOf(maker, start.test()), stillFails);
        } catch (Stop | JudgeException e) {
            LoggerFactory.getLogger(Reducer.class).debug("shrinking has ended early", e);
        } finally {
            suspects.forEach(suspect -> suspect.runner.endWarmProcesses());
        }
        return List.copyOf(steps);
    }

    /** A step replaces the one before it, unless that is the start or halved the size. */
    private static void addStep(Deque<Candidate> steps, Candidate smaller) {
        Candidate last = steps.pop();
        if (steps.isEmpty()
                || 2 * last.test().input().size()
                        <= steps.element().test().input().size()) {
            steps.push(last);
        }
        steps.push(smaller);
    }

    /** The suspect that passed one candidate is the likeliest to pass the next, so it moves to the front. */
    private static boolean allFail(List<Suspect> order, Candidate candidate) {
        for (int i = 0; i < order.size(); i++) {
            Verdict verdict = order.get(i).screen(candidate).verdict();
            if (verdict == Verdict.AC || verdict == Verdict.JE) {
                Collections.rotate(order.subList(0, i + 1), 1);
                return false;
            }
        }
        return true;
    }
}

package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.generate.ModelGenerator;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.input.Recipe;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.stress.Schedule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs to try, a batch at a time: boundary ones, random ones, and variations of the tests that there are. */
final class Candidates {
    /** A repeat is only wasted time, so the record of what was tried need not be complete. */
    private static final int MOST_REMEMBERED = 100_000;

    private static final long BYTES_IN_A_BATCH = 32 * Quantities.MIB;
    private static final int MOST_ORIGINALS = 200;
    private static final long LARGEST_ORIGINAL = 2000;
    private static final int TRIES_TO_VARY = 10;

    private final Problem problem;
    private final CaseMaker maker;
    private final long seed;
    private final int jobs;
    private final List<SeededCommand> commands;
    private final Schedule schedule;
    private final Deque<Supplier<Optional<Candidate>>> small = new ArrayDeque<>();
    private final Deque<Supplier<Optional<Candidate>>> large = new ArrayDeque<>();
    private final List<Candidate> originals = new ArrayList<>();
    private final Set<String> seen = new HashSet<>();
    private final Consumer<String> warnings;
    private long drawn;
    private long tried;
    private boolean hasWarned;

    Candidates(Judge judge, Problem problem, CaseMaker maker, List<SeededCommand> commands, long seed) {
        this.problem = problem;
        this.maker = maker;
        this.commands = commands;
        this.seed = seed;
        this.jobs = judge.jobs();
        this.warnings = judge::warn;
        this.schedule = new Schedule(
                commands,
                command -> maker.draw(command, SeededCommand.seed(seed, -2, 0), 0)
                        .input()
                        .size(),
                true);
        for (SeededCommand command : commands) {
            if (command.generator() instanceof ModelGenerator group) {
                group.model()
                        .generator()
                        .recipes()
                        .forEach(recipe -> (recipe.isLarge() ? large : small).add(() -> follow(command, recipe)));
            }
        }
        problem.tests().forEach(test -> vary(new Candidate(test, commands.get(0).reference())));
    }

    boolean areValidated() {
        return !maker.inputs().isEmpty();
    }

    /** How many distinct legal inputs there have been. */
    long tried() {
        return tried;
    }

    /** Adds an input to those that variations are made of. */
    void vary(Candidate original) {
        if (areValidated() && original.test().input().size() <= LARGEST_ORIGINAL && originals.size() < MOST_ORIGINALS) {
            originals.add(original);
        }
    }

    /** A test by a recipe of the command's model. */
    Optional<Candidate> follow(SeededCommand command, Recipe recipe) {
        String name = ((ModelGenerator) command.generator()).group() + "/" + recipe.name();
        return complete(
                TestCase.of(name, recipe.generate(SeededCommand.seed(seed, -3, name.hashCode())), command.settings()),
                command.reference());
    }

    boolean hasLarge() {
        return !large.isEmpty();
    }

    /** A few of the largest inputs that the constraints allow. */
    List<Candidate> nextLarge() {
        return make(Stream.generate(large::remove)
                .limit(Math.min(jobs, large.size()))
                .toList());
    }

    /** At most so many, since illegal ones and repeats are dropped. */
    List<Candidate> next(int count) {
        List<Supplier<Optional<Candidate>>> plans = new ArrayList<>();
        while (plans.size() < count) {
            long index = drawn++;
            if (index % 2 == 0 && !small.isEmpty()) {
                plans.add(small.remove());
            } else if (index % 4 == 3 && !originals.isEmpty()) {
                SplittableRandom random = new SplittableRandom(SeededCommand.seed(seed, -4, index));
                Candidate original = originals.get(random.nextInt(originals.size()));
                plans.add(() -> variation(original, random));
            } else {
                SeededCommand command = schedule.next();
                plans.add(() -> draw(command, index));
            }
        }
        return make(plans);
    }

    List<Integer> commandIndexes() {
        return IntStream.range(0, commands.size()).boxed().toList();
    }

    /** An input from each of the commands with these indexes, unless it is illegal or a repeat. */
    Map<Integer, Candidate> nextFrom(List<Integer> indexes) {
        long index = drawn++;
        List<Optional<Candidate>> made = Parallel.map(jobs, indexes, command -> draw(commands.get(command), index));
        Map<Integer, Candidate> fresh = new LinkedHashMap<>();
        for (int i = 0; i < indexes.size(); i++) {
            int command = indexes.get(i);
            made.get(i).filter(this::isNew).ifPresent(candidate -> fresh.put(command, candidate));
        }
        tried += fresh.size();
        return fresh;
    }

    /** What a generator makes must be legal, or else the generator or the validator is wrong. */
    private Optional<Candidate> draw(SeededCommand command, long index) {
        TestCase test = maker.draw(command, SeededCommand.seed(seed, 0, index), index);
        Optional<Candidate> made = complete(test, command.reference());
        if (made.isEmpty() && command.generator().program().isPresent()) {
            maker.inputs()
                    .check(test, CaseMaker.LIMITS)
                    .ifPresent(rejection -> warnings.accept("inputs of "
                            + command.generator().text().strip() + " are left out, as the validator rejects them"));
        }
        return made;
    }

    private Optional<Candidate> variation(Candidate original, SplittableRandom random) {
        Predicate<TestCase> fitsModel = test -> maker.inputs()
                .definition()
                .flatMap(known -> known.violation(test))
                .isEmpty();
        return Stream.generate(() -> original.test()
                        .withInput(Variations.of(original.test().input().bytes(), random)))
                .limit(TRIES_TO_VARY)
                .filter(fitsModel)
                .findFirst()
                .flatMap(test -> maker.tryToComplete(
                        test, original.reference(), problem.limits().time()))
                .map(test -> new Candidate(test, original.reference()));
    }

    private Optional<Candidate> complete(TestCase test, Source reference) {
        Optional<TestCase> answered =
                maker.tryToComplete(test, reference, problem.limits().time().multipliedBy(5));
        if (answered.isEmpty() && maker.inputs().check(test, CaseMaker.LIMITS).isEmpty()) {
            noteUnanswered(test, reference);
        }
        return answered.map(complete -> new Candidate(complete, reference));
    }

    private synchronized void noteUnanswered(TestCase test, Source reference) {
        if (!hasWarned) {
            hasWarned = true;
            warnings.accept("the reference solver " + reference.place()
                    + " crashes or is too slow on some legal inputs, which are left out. One is:\n"
                    + Excerpts.log(test.input()).stripTrailing());
        }
    }

    private List<Candidate> make(List<Supplier<Optional<Candidate>>> plans) {
        AtomicLong bytes = new AtomicLong();
        List<Optional<Candidate>> made = Parallel.map(jobs, plans, plan -> {
            Optional<Candidate> candidate = bytes.get() < BYTES_IN_A_BATCH ? plan.get() : Optional.empty();
            candidate.ifPresent(one -> bytes.addAndGet(
                    one.test().input().size() + one.test().answer().size()));
            return candidate;
        });
        List<Candidate> fresh =
                made.stream().flatMap(Optional::stream).filter(this::isNew).toList();
        tried += fresh.size();
        return fresh;
    }

    private boolean isNew(Candidate candidate) {
        String key = new Digest()
                .add(candidate.test().input())
                .add(candidate.test().settings().arguments())
                .hex();
        return seen.size() < MOST_REMEMBERED ? seen.add(key) : !seen.contains(key);
    }
}

package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.Submission;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.tools.mutate.Mutants;
import dev.krait.judge.tools.stress.Deadline;
import dev.krait.judge.tools.stress.SolutionRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Gathers the programs that pass a problem's tests: the jury's, the contestants', and mutants of the jury's. */
final class Lineup {
    /** A mutant that starts slowly gets fewer runs in the time, so there are fewer of those. */
    private static final int MOST_CHEAP_MUTANTS = 150;

    private static final int MOST_COSTLY_MUTANTS = 60;
    private static final int COSTLY_BESIDE_CHEAP = 15;
    private static final int MOST_MUTATED = 4;

    private final Judge judge;
    private final Problem problem;
    private final CaseMaker maker;
    private final Source reference;
    private final List<Suspect> suspects = new ArrayList<>();
    private int mutants;

    Lineup(Judge judge, Problem problem, CaseMaker maker, Source reference) {
        this.judge = judge;
        this.problem = problem;
        this.maker = maker;
        this.reference = reference;
    }

    List<Suspect> suspects() {
        return suspects;
    }

    /** How many were made, with those that the tests reject. */
    int mutants() {
        return mutants;
    }

    /** The reference solver and the accepted examples. One that fails a test is left out, with a warning. */
    void addJury() {
        Map<Path, Source> sources = new LinkedHashMap<>(Map.of(Folders.real(reference.place()), reference));
        ExampleReader.read(problem, ignored -> {}).stream()
                .filter(Example::isAccepted)
                .map(Source::of)
                .filter(source -> judge.builder().lackOfLanguage(source).isEmpty())
                .forEach(source -> sources.putIfAbsent(Folders.real(source.place()), source));
        Optional<TestCase> shortest = problem.tests().stream()
                .min(Comparator.comparingLong(test -> test.input().size()));
        suspects.addAll(Parallel.map(judge.jobs(), List.copyOf(sources.values()), source -> {
            SolutionRunner runner =
                    runner(judge.builder().reference(source, problem).fresh());
            Optional<TestResult> result = shortest.map(test -> runner.screen(test, runner.timeLimit(), false));
            if (source.equals(reference) && result.filter(run -> !run.passed()).isPresent()) {
                throw new InputException(
                        reference.place(),
                        "is the reference solver, but fails the test "
                                + shortest.orElseThrow().name() + ": "
                                + result.orElseThrow().message());
            }
            return new Suspect(
                    new Suspect.Role.Jury(source),
                    runner,
                    result.map(run -> run.usage().cpu()).orElse(Duration.ofMillis(100)));
        }));
    }

    /** Those of the graded submissions that were accepted. */
    void addAccepted(List<Result> results) {
        List<Result> accepted = results.stream()
                .filter(result -> result.verdict() == Verdict.AC)
                .toList();
        suspects.addAll(Parallel.map(judge.jobs(), accepted, result -> {
            Submission submission = result.submission();
            Program program = judge.builder()
                    .prepare(submission.source(), problem, result.form())
                    .build();
            Duration start = result.tests().stream()
                    .map(test -> test.usage().cpu())
                    .min(Comparator.naturalOrder())
                    .orElse(Duration.ZERO);
            return new Suspect(new Suspect.Role.Contestant(submission), runner(program), start);
        }));
    }

    /** The mutants of the jury's solutions that pass the tests. The solutions that start soonest go first. */
    void addMutants(Deadline deadline) {
        List<Suspect> originals = suspects.stream()
                .filter(suspect -> suspect.role instanceof Suspect.Role.Jury)
                .sorted(Comparator.comparing(Suspect::start))
                .limit(MOST_MUTATED)
                .toList();
        boolean anyCheap = false;
        for (Suspect original : originals) {
            if (mutants > 0 && deadline.hasPassed(1)) {
                return;
            }
            Source source = ((Suspect.Role.Jury) original.role).source();
            judge.progress().update(() -> "making mutants of " + Folders.name(source.place()));
            int most = original.isCheap()
                    ? MOST_CHEAP_MUTANTS
                    : anyCheap
                            ? COSTLY_BESIDE_CHEAP
                            : Math.max(COSTLY_BESIDE_CHEAP, MOST_COSTLY_MUTANTS / originals.size());
            Mutants made = Mutants.of(judge, problem, source, most);
            made.whyNone().ifPresent(reason -> judge.warn(source.place() + ": has no mutants, as " + reason));
            anyCheap |= original.isCheap() && made.whyNone().isEmpty();
            addSurvivors(made.all().stream()
                    .map(mutant -> new Suspect(
                            new Suspect.Role.Mutated(mutant, made), runner(mutant.program()), original.start()))
                    .toList());
        }
    }

    private void addSurvivors(List<Suspect> all) {
        List<Candidate> tests = problem.tests().stream()
                .sorted(Comparator.comparingLong(test -> test.input().size()))
                .map(test -> new Candidate(test, reference))
                .toList();
        Reach reach = new Reach();
        AtomicInteger done = new AtomicInteger();
        List<Boolean> rejected = Parallel.map(judge.jobs(), all, mutant -> {
            judge.progress().update(() -> done.get() + " of " + all.size() + " mutants tested");
            boolean fails = tests.stream()
                    .anyMatch(test ->
                            reach.test(mutant, test) && !mutant.screen(test).passed());
            mutant.runner.endWarmProcesses();
            done.incrementAndGet();
            return fails;
        });
        mutants += all.size();
        IntStream.range(0, all.size())
                .filter(i -> !rejected.get(i))
                .mapToObj(all::get)
                .forEach(suspects::add);
    }

    private SolutionRunner runner(Program program) {
        return new SolutionRunner(problem, judge.builder(), program, maker);
    }
}

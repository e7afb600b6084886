package dev.krait.judge.tools.strengthen;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.TestJudge;
import dev.krait.judge.core.grade.TimeLimits;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.program.BuildException;
import dev.krait.judge.core.program.Program;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.tools.generate.TestAdder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Adds the new tests to the problem, in the groups where they are valid and leave the example submissions as expected. */
public final class Application {
    /**
     * What was done.
     *
     * @param written the input files
     * @param generated how many generated tests had to be written out as well
     */
    public record Outcome(List<Path> written, int generated) {}

    private final Judge judge;
    private final Problem problem;
    private final InputChecker inputs;
    private final TestAdder adder;
    private final List<Example> examples;
    private final Once<Example, Result> before = new Once<>();

    /** The judge must be able to run programs, so after an interruption it has to be a new one. */
    public Application(Judge judge, Problem problem) {
        this.judge = judge;
        this.problem = problem;
        this.inputs = InputChecker.of(problem, judge.builder(), judge::warn);
        this.adder = new TestAdder(problem);
        this.examples = ExampleReader.read(problem, ignored -> {}).stream()
                .filter(example -> !example.isAccepted()
                        && judge.builder().lackOfLanguage(Source.of(example)).isEmpty())
                .toList();
    }

    public Outcome add(List<Strengthening.NewTest> tests) {
        Map<Strengthening.NewTest, List<String>> places = new LinkedHashMap<>();
        for (Strengthening.NewTest found : tests) {
            judge.progress().update(() -> "placing " + found.test().name());
            places.put(found, placesFor(found.test()));
        }
        int generated = places.values().stream().allMatch(List::isEmpty) ? 0 : adder.keepGeneratedTests();
        List<Path> written = new ArrayList<>();
        places.forEach((found, folders) ->
                folders.forEach(folder -> written.add(adder.add(found.test(), found.reason(), folder))));
        return new Outcome(written, generated);
    }

    private List<String> placesFor(TestCase test) {
        List<String> places = adder.placesFor(test, inputs);
        if (places.isEmpty()) {
            judge.warn(test.name() + " is not added, as it is valid in no group; --out writes it");
        }
        List<Optional<Verdict>> verdicts = Parallel.map(judge.jobs(), examples, example -> verdict(example, test));
        List<String> allowed = new ArrayList<>();
        for (String place : places) {
            IntStream.range(0, examples.size())
                    .filter(i -> verdicts.get(i)
                            .filter(verdict -> isUnexpected(examples.get(i), place, test, verdict))
                            .isPresent())
                    .findFirst()
                    .ifPresentOrElse(
                            i -> judge.warn(test.name() + " is not added to " + place + ", as verify would then fail: "
                                    + examples.get(i).name() + " gets "
                                    + verdicts.get(i).orElseThrow()
                                    + " on it. Change what is expected of that submission, or use --out"),
                            () -> allowed.add(place));
        }
        return allowed;
    }

    /** Empty if it passes, or does not build. */
    private Optional<Verdict> verdict(Example example, TestCase test) {
        try {
            Program program = judge.builder()
                    .prepare(Source.of(example), problem, Optional.empty())
                    .build();
            TestResult result = new TestJudge(
                            problem.withRoomFor(test.answer().size()), judge.builder(), program.language())
                    .judge(program, test);
            return result.passed()
                    ? Optional.empty()
                    : Optional.of(result.verdict().coarse());
        } catch (BuildException e) {
            return Optional.empty();
        }
    }

    private boolean isUnexpected(Example example, String place, TestCase test, Verdict verdict) {
        return example.expectations().stream()
                .filter(rule -> rule.covers(place + "/" + test.name()))
                .anyMatch(rule ->
                        (!rule.overall().contains(verdict) && !rule.permitted().contains(verdict))
                                || (!rule.score().isEmpty() && passesAllOf(example, place)));
    }

    private boolean passesAllOf(Example example, String group) {
        Result result = before.get(
                example,
                () -> TimeLimits.run(List.of(example), problem, judge.grader(), true)
                        .get(0));
        return result.tests().stream()
                .filter(run -> run.test().name().startsWith(group + "/"))
                .allMatch(TestResult::passed);
    }
}

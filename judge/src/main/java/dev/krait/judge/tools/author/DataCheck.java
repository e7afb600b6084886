package dev.krait.judge.tools.author;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.sandbox.Limits;
import dev.krait.judge.core.validate.CheckResult;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.core.validate.OutputChecker;
import dev.krait.judge.tools.generate.Generators;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Checks a package's tests, validators and reference solver against each other. */
record DataCheck(Judge judge, ProblemReader reader, Problem problem, Findings findings) {
    private static final int MUTATED_TESTS = 3;

    void run() {
        if (problem.type() == ProblemType.UNIT_TESTS) {
            return;
        }
        findings.guard(this::checkRepeats);
        checkMaxScore();
        findings.guard(() -> checkInputs(InputChecker.of(problem, judge.builder(), findings::warning)));
        findings.guard(() -> {
            OutputChecker outputs = new OutputChecker(problem, judge.builder());
            if (problem.type().answersAreOutputs()) {
                checkOutputs(outputs);
            } else {
                warnOfUnusedOutputs();
            }
        });
    }

    /** Those that have inputs. */
    private List<TestCase> tests() {
        return problem.tests().stream()
                .filter(test -> !problem.isUnitTest(test))
                .toList();
    }

    /** Checks items in parallel, and records what is found in their order. */
    private <T> void checkEach(List<T> items, BiConsumer<T, Findings> check) {
        List<Findings> parts = Parallel.map(judge.jobs(), items, item -> {
            Findings own = new Findings();
            own.guard(() -> check.accept(item, own));
            return own;
        });
        parts.forEach(findings::addAll);
    }

    private Path file(TestCase test, String extension) {
        return problem.dataFolder().resolve(test.name() + "." + extension);
    }

    /** A test that a krait.yaml has, or puts into a group, is in no such file. */
    private String place(TestCase test, String extension) {
        return problem.definition()
                .filter(definition -> !Files.exists(file(test, extension)))
                .map(definition -> problem.folder() + ": test " + test.name())
                .orElseGet(() -> file(test, extension).toString());
    }

    /** A test may be in several groups, but a duplicate in one folder only wastes time. */
    private void checkRepeats() {
        Map<String, TestCase> seen = new HashMap<>();
        for (TestCase test : tests()) {
            String folder = test.name().substring(0, test.name().lastIndexOf('/') + 1);
            TestCase earlier = seen.putIfAbsent(
                    new Digest()
                            .add(folder)
                            .add(test.settings().toString())
                            .add(Digest.checksum(test.input()))
                            .add(test.readFiles())
                            .hex(),
                    test);
            if (earlier != null) {
                findings.warning(place(test, "in") + ": is the same input as " + earlier.name());
            }
            if (test.answer().size() > problem.limits().output() && problem.comparesByDefault()) {
                findings.error(place(test, "ans") + ": is larger than the output limit of "
                        + Quantities.size(problem.limits().output()));
            }
        }
    }

    private void checkMaxScore() {
        Scoring scoring = problem.scoring();
        double reach =
                problem.groups().stream().mapToDouble(TestGroup::maxScore).sum();
        if (scoring.aggregation() == Aggregation.SUM
                && scoring.grader().isEmpty()
                && reach < scoring.maxScore()
                && Double.isFinite(scoring.maxScore())) {
            findings.warning(problem.dataFolder().resolve(TestGroup.SECRET) + ": its groups give only "
                    + Quantities.number(reach, 2) + " of its " + Quantities.number(scoring.maxScore(), 2) + " points");
        }
    }

    private void checkInputs(InputChecker inputs) {
        List<Path> validators = Stream.of("input_validators", "input_format_validators")
                .flatMap(name -> Folders.list(problem.folder().resolve(name)).stream())
                .toList();
        if (inputs.isEmpty()) {
            // Validators that Krait cannot run were already reported.
            if (problem.definition().isPresent()) {
                findings.warning(problem.definition().get().file()
                        + ": has no constraints or validator, so the inputs are not checked");
            } else if (validators.stream().allMatch(ProblemFinder::isCompanion)) {
                findings.error(problem.folder().resolve("input_validators") + ": holds no input validator");
            }
            return;
        }
        tests().stream()
                .flatMap(test -> test.settings().inputValidatorArguments().keySet().stream())
                .distinct()
                .filter(name -> !name.equals(TestSettings.EVERY_VALIDATOR)
                        && validators.stream()
                                .map(Folders::name)
                                .noneMatch(file ->
                                        file.equals(name) || Folders.stem(file).equals(name)))
                .forEach(name -> findings.error(problem.dataFolder() + ": has arguments for the input validator \""
                        + name + "\", and there is none of that name"));
        List<TestCase> valid = Stream.of(
                        tests(), reader.testsIn(problem, "invalid_output"), reader.testsIn(problem, "valid_output"))
                .flatMap(List::stream)
                .toList();
        checkEach(
                valid,
                (test, found) -> inputs.check(test, CaseMaker.LIMITS)
                        .ifPresent(rejection -> found.error(place(test, "in") + ": is not valid: " + rejection)));
        checkEach(reader.testsIn(problem, "invalid_input"), (test, found) -> {
            if (inputs.check(test, CaseMaker.LIMITS).isEmpty()) {
                found.error(file(test, "in") + ": must be rejected, but every input validator accepts it");
            }
        });
        if (inputs.definition().isEmpty()) {
            checkStrictness(inputs);
        }
    }

    /** The constraints of a krait.yaml need no such check. */
    private void checkStrictness(InputChecker inputs) {
        List<TestCase> smallest = tests().stream()
                .filter(test -> test.input().size() > 0)
                .sorted(Comparator.comparingLong(test -> test.input().size()))
                .limit(MUTATED_TESTS)
                .toList();
        Limits brief = Limits.of(Duration.ofSeconds(5), CaseMaker.LIMITS.memory(), CaseMaker.LIMITS.output());
        checkEach(
                List.of(InputMutation.values()),
                (mutation, found) -> smallest.stream()
                        .filter(test -> {
                            byte[] mutated = mutation.apply(test.input().bytes());
                            return !Arrays.equals(mutated, test.input().bytes())
                                    && inputs.check(test.withInput(mutated), brief)
                                            .isEmpty();
                        })
                        .findFirst()
                        .ifPresent(test -> found.warning(problem.definition()
                                        .flatMap(known -> known.programs().validator())
                                        .orElse(problem.folder().resolve("input_validators"))
                                + ": the validators accept " + test.name() + " with " + mutation.words())));
    }

    private void warnOfUnusedOutputs() {
        Stream.of("invalid_output", "valid_output")
                .map(problem.dataFolder()::resolve)
                .filter(Files::exists)
                .forEach(folder -> findings.warning(folder + ": is not used in an interactive or multi-pass problem"));
    }

    private void checkOutputs(OutputChecker outputs) {
        for (String folder : List.of("invalid_output", "valid_output")) {
            boolean valid = folder.equals("valid_output");
            checkEach(reader.testsIn(problem, folder), (test, found) -> {
                CheckResult checked = outputs.check(
                        test, Folders.read(file(test, "out"), problem.limits().output()));
                if (checked.accepted() != valid) {
                    found.error(file(test, "out")
                            + (valid
                                    ? ": must be accepted, but is rejected: " + checked.message()
                                    : ": must be rejected, but is accepted"));
                }
            });
        }
        List<TestCase> samples = tests().stream()
                .filter(test -> test.settings().display().fullFeedback() || Files.exists(file(test, "out")))
                .toList();
        checkEach(samples, (test, found) -> checkShownOutput(outputs, test, found));
        findings.guard(() -> checkAnswers(outputs));
    }

    private void checkShownOutput(OutputChecker outputs, TestCase sample, Findings found) {
        boolean hasOut = Files.exists(file(sample, "out"));
        byte[] shown = hasOut
                ? Folders.read(file(sample, "out"), CaseMaker.LIMITS.output())
                : sample.answer().bytes();
        CheckResult checked = outputs.check(sample, Text.clean(shown));
        if (!checked.accepted() && !Files.exists(file(sample, "ans.statement"))) {
            found.error(place(sample, hasOut ? "out" : "ans")
                    + ": is shown to contestants, but is rejected as an output: " + checked.message());
        }
    }

    /** With no generators.yaml there is no reference, and the accepted submissions are the check on the answers. */
    private void checkAnswers(OutputChecker outputs) {
        Generators generators = new Generators(problem, findings::warning);
        if (generators.solvers().isEmpty()) {
            return;
        }
        CaseMaker maker = new CaseMaker(problem, judge.builder(), InputChecker.NONE);
        checkEach(tests(), (test, found) -> {
            CheckResult checked = outputs.check(test, maker.solve(test, generators.referenceOrAccepted(test.name())));
            if (!checked.accepted()) {
                found.error(place(test, "ans") + ": the reference solver disagrees: " + checked.message());
            }
        });
    }
}

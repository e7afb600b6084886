package dev.krait.judge.core.problem;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that grading needs to know of a problem.
 *
 * @param groups in the order of judging
 */
public record Problem(
        Identity identity,
        ProblemLimits limits,
        Timing timing,
        Scoring scoring,
        List<TestGroup> groups,
        Validation validation,
        SubmissionRules rules,
        Constants constants) {
    /**
     * The problem's names, folder and format.
     *
     * @param titles its names for people, the English one first; there may be none
     * @param metadata the contents of its problem.yaml
     * @param definition its krait.yaml
     */
    public record Identity(
            String name,
            List<String> titles,
            Path folder,
            Version version,
            Yaml metadata,
            Optional<Definition> definition) {}

    /** A problem with no package behind it, and so with the default limits and comparison. */
    public static Problem plain(String name, Path folder, List<TestCase> tests) {
        TestGroup all = new TestGroup(TestGroup.SECRET, tests, Aggregation.PASS_FAIL, Scoring.FULL_MARKS, List.of());
        return new Problem(
                new Identity(name, List.of(), folder, Version.LEGACY, Yaml.NOTHING, Optional.empty()),
                ProblemLimits.DEFAULT,
                Timing.DEFAULT,
                Scoring.PASS_FAIL,
                List.of(all),
                Validation.DEFAULT,
                SubmissionRules.NONE,
                Constants.NONE);
    }

    public String name() {
        return identity.name();
    }

    public List<String> titles() {
        return identity.titles();
    }

    public Path folder() {
        return identity.folder();
    }

    /** Where a package keeps its tests. */
    public Path dataFolder() {
        return folder().resolve("data");
    }

    public boolean isUnitTest(TestCase test) {
        return rules.unitTests().isPresent() && rules.unitTests().get().has(test);
    }

    public ProblemType type() {
        if (rules.unitTests().isPresent() && rules.unitTests().get().alone()) {
            return ProblemType.UNIT_TESTS;
        }
        return rules.languages().contains(SubmissionRules.OUTPUTS) ? ProblemType.SUBMIT_ANSWER : validation.type();
    }

    public Version version() {
        return identity.version();
    }

    public Yaml metadata() {
        return identity.metadata();
    }

    public Optional<Definition> definition() {
        return identity.definition();
    }

    /** Whether an output is right when it matches the answer. */
    public boolean comparesByDefault() {
        return validation.programs().isEmpty();
    }

    /** A function has no prompts, and an output that is handed in has no program to watch. */
    public boolean ignoresPrompts() {
        ComparisonChoice choice = validation.choice();
        return choice.ignoresPrompts() && choice.signature().isEmpty() && type() == ProblemType.BATCH;
    }

    public List<TestCase> tests() {
        return groups.stream().flatMap(group -> group.tests().stream()).toList();
    }

    /** All that a submission gets a result for: the tests, and the static cases. */
    public List<TestCase> judgedTests() {
        return groups.stream().flatMap(group -> group.judged().stream()).toList();
    }

    public List<StaticCase> staticCases() {
        return groups.stream().flatMap(group -> group.staticCase().stream()).toList();
    }

    public Problem withDefinition(Definition definition) {
        Identity other = new Identity(name(), titles(), folder(), version(), metadata(), Optional.of(definition));
        return new Problem(other, limits, timing, scoring, groups, validation, rules, constants);
    }

    public Problem withRules(SubmissionRules other) {
        return new Problem(identity, limits, timing, scoring, groups, validation, other, constants);
    }

    public Problem withLimits(ProblemLimits other) {
        return new Problem(identity, other, timing, scoring, groups, validation, rules, constants);
    }

    /** A krait.yaml states no output limit, so its problem's is raised to twice an answer that needs that. */
    public Problem withRoomFor(long answerSize) {
        long wanted = (2 * answerSize / Quantities.MIB + 1) * Quantities.MIB;
        boolean raised = definition().isPresent()
                && wanted > limits.output()
                && !metadata().get("limits").get("output").isPresent();
        return raised ? withLimits(limits.withOutput(wanted)) : this;
    }

    /** How many of its tests are in no file, and were generated when it was read. */
    public int generatedTests() {
        return definition()
                .flatMap(Definition::made)
                .map(Definition.Made::tests)
                .orElse(0);
    }

    public Problem withTimeLimit(Duration limit) {
        Timing stated = new Timing(true, timing.acceptedMargin(), timing.exceededMargin(), timing.resolution());
        return new Problem(identity, limits.withTime(limit), stated, scoring, groups, validation, rules, constants);
    }

    public Problem withGroups(Scoring otherScoring, List<TestGroup> others) {
        return new Problem(identity, limits, timing, otherScoring, others, validation, rules, constants);
    }

    public Problem withValidation(Validation other) {
        return new Problem(identity, limits, timing, scoring, groups, other, rules, constants);
    }

    /** Equal points for each test, samples included, unless the problem has scores of its own. */
    public Problem scoredPerTest() {
        // Sources that the static validator rejects get no points.
        List<TestGroup> scored = new ArrayList<>(staticCases().stream()
                .map(each ->
                        new TestGroup(each.test().name(), List.of(), Aggregation.PASS_FAIL, 0, List.of()).with(each))
                .toList());
        List<String> required = scored.stream().map(TestGroup::name).toList();
        scored.add(new TestGroup(TestGroup.SECRET, tests(), Aggregation.SUM, Scoring.FULL_MARKS, required));
        return scoring.partial()
                ? this
                : withGroups(new Scoring(true, Aggregation.SUM, Scoring.FULL_MARKS), List.copyOf(scored));
    }
}

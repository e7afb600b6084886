package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.util.List;
import java.util.stream.Stream;

/** Puts a problem's tests into the bundle. Data that already follows 2025-09 keeps its files. */
record TestData(Problem problem, Bundle bundle, Notes notes) {
    private static final List<String> CHECKS = List.of("invalid_input", "invalid_output", "valid_output");

    /** Samples go to their own folder only where that leaves the order, and so the first failure, as it is. */
    void addPlain() {
        List<TestCase> tests = problem.tests();
        int leading = (int) tests.stream()
                .takeWhile(test -> test.settings().display().fullFeedback())
                .count();
        int samples = leading == tests.size() ? 0 : leading;
        List<TestGroup> groups = Stream.of(
                        plainGroup(TestGroup.SAMPLE, tests.subList(0, samples)),
                        plainGroup(TestGroup.SECRET, tests.subList(samples, tests.size())))
                .filter(group -> !group.tests().isEmpty())
                .toList();
        for (TestGroup group : groups) {
            group.tests()
                    .forEach(test ->
                            test.files().ifPresent(files -> bundle.copy(files, "data/" + test.name() + ".files")));
        }
        new DataLayout(problem.withGroups(Scoring.PASS_FAIL, groups), bundle, notes).write(List.of());
    }

    private static TestGroup plainGroup(String name, List<TestCase> tests) {
        boolean wrapped = tests.stream().allMatch(test -> test.name().startsWith(name + "/"));
        return group(
                name,
                tests.stream()
                        .map(test -> new TestCase(
                                (wrapped ? "" : name + "/") + test.name(),
                                test.input(),
                                test.answer(),
                                test.settings(),
                                test.files()))
                        .toList());
    }

    private static TestGroup group(String name, List<TestCase> tests) {
        return new TestGroup(name, tests, Aggregation.PASS_FAIL, 0, List.of());
    }

    void addPackage(ProblemReader reader) {
        Settings top = Settings.of(problem);
        boolean current = problem.scoring().grader().isEmpty()
                && top.values().outputValidatorArguments().isEmpty()
                && problem.tests().stream().map(TestCase::name).allMatch(ProblemFinder::isLegalName)
                && !mixesTestsAndGroups()
                && bundle.namesAt("data").stream().noneMatch(name -> isOutOfPlace(name, top));
        if (current) {
            for (TestCase test : problem.tests()) {
                bundle.put("data/" + test.name() + ".in", test.input());
                bundle.put("data/" + test.name() + ".ans", test.answer());
            }
            return;
        }
        Problem restated = problem.scoring()
                .grader()
                .map(grader -> new LegacyScores(problem, grader).restate())
                .orElse(problem);
        List<String> before = bundle.namesAt("data");
        new DataLayout(restated, bundle, notes).write(checks(reader));
        if (!before.equals(bundle.namesAt("data"))) {
            notes.change("data: settings, hints and descriptions are in test_group.yaml and the tests' .yaml files");
            if (bundle.has(Solvers.GENERATORS_FILE)) {
                notes.caveat(Solvers.GENERATORS_FILE
                        + " describes data/ as it was before the conversion; do not rebuild the export from it");
            }
        }
        if (problem.scoring().partial() && problem.scoring().grader().isPresent()) {
            notes.change(
                    "data: every submission gets the same score, but one that fails a test no longer gets AC with it");
        }
    }

    /** The groups that test the validators. */
    List<TestGroup> checks(ProblemReader reader) {
        return CHECKS.stream()
                .map(name -> group(name, reader.testsIn(problem, name)))
                .filter(group -> !group.tests().isEmpty())
                .toList();
    }

    /** Krait takes settings at any depth, and from files of the older versions. */
    private boolean isOutOfPlace(String name, Settings top) {
        if (name.contains(".files/")) {
            return false;
        }
        return name.matches(".*(/testdata\\.yaml|\\.hint|\\.desc)|data/(|sample/.+/|secret/.+/.+/)test_group\\.yaml")
                || (name.matches("data/(sample|secret|(in)?valid_\\w+)/.*\\.yaml")
                        && top.read(problem.folder().resolve(name)).entries().entrySet().stream()
                                .anyMatch(entry -> entry.getKey().endsWith("_flags")
                                        || (entry.getKey().endsWith("args")
                                                && entry.getValue().isScalar())));
    }

    private boolean mixesTestsAndGroups() {
        return problem.tests().stream()
                        .map(TestCase::name)
                        .filter(name -> name.startsWith(TestGroup.SECRET))
                        .map(name -> bundle.has(
                                "data/" + name.replaceFirst("^(secret/[^/]*).*", "$1/") + Settings.GROUP_FILE))
                        .distinct()
                        .count()
                > 1;
    }
}

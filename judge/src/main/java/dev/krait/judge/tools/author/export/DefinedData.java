package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.TestSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lays the tests of a problem that has a krait.yaml out as a package's {@code data/}. */
record DefinedData(Problem problem, Bundle bundle, Notes notes) {
    /** The problem with its tests under their new names, and with settings that say all that krait.yaml did. */
    Problem restate() {
        Problem scored = problem.scoring()
                .grader()
                .map(grader -> new LegacyScores(problem, grader).restate())
                .orElse(problem);
        List<TestGroup> kept = scored.groups().stream()
                .map(this::portable)
                .filter(group -> !group.tests().isEmpty())
                .toList();
        List<TestCase> samples = samples(kept);
        List<TestGroup> secret =
                kept.stream().filter(group -> !group.isSample()).toList();
        if (kept.isEmpty()) {
            throw new InputException(problem.folder(), "a test that expects an exit status" + Export.NO_EQUIVALENT);
        }
        if (secret.isEmpty()) {
            notes.change("data/secret: repeats the samples, as there are no other tests");
            secret = List.of(
                    new TestGroup(TestGroup.SECRET, samples, Aggregation.PASS_FAIL, Scoring.FULL_MARKS, List.of()));
        }
        List<TestGroup> groups = new ArrayList<>();
        if (!samples.isEmpty()) {
            groups.add(moved(
                    new TestGroup(TestGroup.SAMPLE, samples, Aggregation.PASS_FAIL, 0, List.of()), TestGroup.SAMPLE));
        }
        Set<String> folders = new HashSet<>();
        for (TestGroup group : secret) {
            String folder =
                    secret.size() == 1 && group.name().equals(TestGroup.SECRET) ? group.name() : folderOf(group);
            while (!folders.add(folder)) {
                folder += "_";
            }
            groups.add(moved(group, folder));
        }
        Scoring scoring = scored.scoring();
        boolean lostPoints = kept.size() < scored.groups().size() && scoring.aggregation() == Aggregation.SUM;
        double most =
                lostPoints ? groups.stream().mapToDouble(TestGroup::maxScore).sum() : scoring.maxScore();
        return problem.withGroups(new Scoring(scoring.partial(), scoring.aggregation(), most), groups);
    }

    private TestGroup portable(TestGroup group) {
        if (problem.scoring().partial() && group.maxScore() != Math.rint(group.maxScore())) {
            throw new InputException(
                    problem.folder(),
                    "a number of points that is not whole, as of " + group.name() + "," + Export.NO_EQUIVALENT);
        }
        List<TestCase> tests = new ArrayList<>();
        for (TestCase test : group.tests()) {
            if (test.settings().exitStatus() != 0) {
                notes.caveat("test " + test.name() + " is left out, as the format cannot expect an exit status");
                continue;
            }
            TestSettings own = test.settings();
            TestSettings settings = new TestSettings(
                    own.arguments(),
                    validatorArguments(group, own),
                    new PortableComparison(problem).arguments(test),
                    own.display());
            tests.add(new TestCase(test.name(), test.input(), test.answer(), settings, test.files()));
        }
        return new TestGroup(group.name(), tests, group.aggregation(), group.maxScore(), group.required());
    }

    /** The validator that is made from the constraints is told the subtask. */
    private Map<String, List<String>> validatorArguments(TestGroup group, TestSettings settings) {
        Map<String, List<String>> arguments = new TreeMap<>(settings.inputValidatorArguments());
        if (!arguments.containsKey(TestSettings.EVERY_VALIDATOR)) {
            problem.definition().orElseThrow().subtasks().stream()
                    .filter(subtask -> subtask.name().equals(group.name())
                            && subtask.model().isPresent())
                    .forEach(subtask -> arguments.put(Folders.stem(DefinedParts.VALIDATOR), List.of(subtask.name())));
        }
        return arguments;
    }

    /** A sample gives no points in a package, so one that has points is in {@code data/secret} too. */
    private static List<TestCase> samples(List<TestGroup> groups) {
        return groups.stream()
                .flatMap(group -> group.tests().stream()
                        .filter(test -> group.isSample()
                                || (test.settings().display().fullFeedback()
                                        && !test.name().startsWith(TestGroup.SECRET + "/"))))
                .toList();
    }

    private static String folderOf(TestGroup group) {
        return TestGroup.SECRET + "/"
                + group.name().replaceFirst("^secret/", "").replace('/', '_');
    }

    private static TestGroup moved(TestGroup group, String folder) {
        List<String> names = group.tests().stream().map(TestCase::name).toList();
        List<String> shorter = names.stream()
                .map(name -> name.replaceFirst("^(" + Pattern.quote(group.name()) + "|sample|secret)/", ""))
                .toList();
        Iterator<String> chosen = (Set.copyOf(shorter).size() == names.size() ? shorter : names).iterator();
        List<TestCase> tests = group.tests().stream()
                .map(test -> new TestCase(
                        folder + "/" + chosen.next(), test.input(), test.answer(), test.settings(), test.files()))
                .toList();
        return new TestGroup(folder, tests, group.aggregation(), group.maxScore(), group.required());
    }

    /** Writes the tests of a problem that has been restated. */
    void write(List<TestGroup> checks) {
        Set<String> stems =
                problem.tests().stream().map(test -> "data/" + test.name()).collect(Collectors.toSet());
        bundle.namesAt("data/secret").stream()
                .filter(name -> !stems.contains(Folders.stem(name)))
                .forEach(bundle::remove);
        problem.tests()
                .forEach(test -> test.files().ifPresent(files -> bundle.copy(files, "data/" + test.name() + ".files")));
        new DataLayout(problem, bundle, notes).write(checks);
        notes.change("data: holds the " + Quantities.count(problem.tests().size(), "test") + " of " + Definition.FILE
                + " as files");
    }
}

package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads a package's {@code data/sample} and {@code data/secret} into groups, with their scoring. */
final class GroupReader {
    private final Problem problem;
    private final Diagnostics diagnostics;
    private final Path data;
    private final Settings top;
    private final List<TestGroup> groups = new ArrayList<>();

    private GroupReader(Settings top, Diagnostics diagnostics) {
        this.problem = top.problem();
        this.top = top;
        this.diagnostics = diagnostics;
        this.data = problem.dataFolder();
    }

    /** By the rules of the package's version. */
    static Problem read(Settings top, Diagnostics diagnostics, List<TestCase> samples, List<TestCase> secret) {
        return top.legacyGrader()
                ? new LegacyGroupReader(top.problem(), diagnostics)
                        .read(Stream.concat(samples.stream(), secret.stream()).toList())
                : new GroupReader(top, diagnostics).read(samples, secret);
    }

    private Problem read(List<TestCase> samples, List<TestCase> tests) {
        reportUnusedScoreKeys(Stream.concat(samples.stream(), tests.stream()));
        if (!samples.isEmpty()) {
            groups.add(new TestGroup(TestGroup.SAMPLE, samples, Aggregation.PASS_FAIL, 0, List.of()));
        }
        Path secret = data.resolve(TestGroup.SECRET);

        if (problem.scoring().partial()) {
            return problem.withGroups(readScoring(secret, tests), List.copyOf(groups));
        }
        if (!tests.isEmpty()) {
            groups.add(new TestGroup(TestGroup.SECRET, tests, Aggregation.PASS_FAIL, Scoring.FULL_MARKS, List.of()));
        }
        return problem.withGroups(Scoring.PASS_FAIL, List.copyOf(groups));
    }

    private void reportUnusedScoreKeys(Stream<TestCase> tests) {
        Set<Path> folders = new TreeSet<>(Set.of(data));
        tests.forEach(test -> Stream.iterate(
                        data.resolve(test.name()).getParent(), folder -> !data.equals(folder), Path::getParent)
                .forEach(folders::add));
        for (Path folder : folders) {
            Path place = data.relativize(folder);
            if (!problem.scoring().partial() || !place.startsWith(TestGroup.SECRET) || place.getNameCount() > 2) {
                diagnostics.unusedKeys(
                        top.fileOf(folder),
                        Settings.SCORE_KEYS,
                        "has no effect: it goes in secret or a group directly under it, in a problem of type scoring");
            }
        }
    }

    private Scoring readScoring(Path secret, List<TestCase> tests) {
        Yaml settings = top.fileOf(secret);
        Aggregation aggregation = aggregation(settings, Aggregation.SUM);
        double max = maxScore(settings, Scoring.FULL_MARKS, aggregation);
        List<String> required = required(settings);
        List<Path> folders = Folders.list(secret).stream()
                .filter(folder -> Files.exists(folder.resolve(Settings.GROUP_FILE))
                        || Files.exists(folder.resolve(Settings.LEGACY_GROUP_FILE)))
                .toList();
        if (folders.isEmpty()) {
            groups.add(new TestGroup(TestGroup.SECRET, tests, aggregation, max, required));
            return new Scoring(true, Aggregation.SUM, max);
        }
        for (TestCase test : tests) {
            if (folders.stream().noneMatch(data.resolve(test.name())::startsWith)) {
                throw new InputException(
                        data.resolve(test.name() + ".in"),
                        "is in no group, though secret has groups (folders with a " + Settings.GROUP_FILE + ")");
            }
        }
        folders.forEach(folder -> groups.add(readGroup(folder, tests, required)));
        double[] maxima = groups.stream()
                .filter(group -> !group.isSample())
                .mapToDouble(TestGroup::maxScore)
                .sorted()
                .toArray();
        double reachable =
                aggregation == Aggregation.SUM ? Arrays.stream(maxima).sum() : maxima[0];
        if (aggregation != Aggregation.PASS_FAIL && reachable > max + 1e-6) {
            throw new InputException(
                    secret,
                    "its groups can score more than its max_score of " + Quantities.number(max, 0)
                            + "; set max_score in its " + Settings.GROUP_FILE);
        }
        return new Scoring(true, aggregation, max);
    }

    private TestGroup readGroup(Path folder, List<TestCase> tests, List<String> requiredByAll) {
        String name = data.relativize(folder).toString();
        List<TestCase> own = TestCase.under(name, tests);
        Yaml settings = top.fileOf(folder);
        if (own.isEmpty() && !settings.get(StaticCaseReader.SCORE).isPresent()) {
            throw new InputException(folder, "is a group with no test");
        }
        Aggregation aggregation = aggregation(settings, Aggregation.PASS_FAIL);
        double max = maxScore(settings, Double.POSITIVE_INFINITY, aggregation);
        return new TestGroup(
                name,
                own,
                aggregation,
                max,
                Stream.concat(requiredByAll.stream(), required(settings).stream())
                        .toList());
    }

    private static Aggregation aggregation(Yaml settings, Aggregation otherwise) {
        Yaml place = settings.get("score_aggregation");
        return switch (place.text("")) {
            case "" -> otherwise;
            case "pass-fail" -> Aggregation.PASS_FAIL;
            case "sum" -> Aggregation.SUM;
            case "min" -> Aggregation.MIN;
            default -> throw place.error("must be pass-fail, sum or min, not \"" + place.text() + "\"");
        };
    }

    private double maxScore(Yaml settings, double otherwise, Aggregation aggregation) {
        Yaml place = settings.get("max_score");
        double max = place.text("").equals("unbounded") ? Double.POSITIVE_INFINITY : place.number(0, 1e15, otherwise);
        if (Double.isInfinite(max) && (aggregation == Aggregation.PASS_FAIL || problem.comparesByDefault())) {
            throw place.error("must be a number here: only an output validator's scores can be unbounded");
        }
        return max;
    }

    private List<String> required(Yaml settings) {
        Yaml place = settings.get("require_pass");
        for (String name : place.texts()) {
            if (!name.equals(TestGroup.SAMPLE)
                    && groups.stream().noneMatch(group -> group.name().equals(name))) {
                throw place.error("names " + name + ", which is not sample or an earlier group, such as secret/small");
            }
        }
        return place.texts();
    }
}

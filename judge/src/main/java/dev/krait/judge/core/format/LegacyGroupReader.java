package dev.krait.judge.core.format;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Comparison;
import dev.krait.judge.core.problem.LegacyGrader;
import dev.krait.judge.core.problem.LegacyGroup;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Reads the tree of a package's {@code testdata.yaml} files into the legacy grader. */
final class LegacyGroupReader {
    private static final List<String> SCORE_KEYS = List.of("accept_score", "reject_score", "range");
    private static final double MOST_SCORE = 1e300;

    private final Problem problem;
    private final Diagnostics diagnostics;
    private final Path data;
    private final Path graders;
    private final Yaml grading;
    private final List<TestCase> ordered = new ArrayList<>();

    LegacyGroupReader(Problem problem, Diagnostics diagnostics) {
        this.problem = problem;
        this.diagnostics = diagnostics;
        this.data = problem.dataFolder();
        this.graders = problem.folder().resolve("graders");
        this.grading = problem.metadata().get("grading");
    }

    Problem read(List<TestCase> tests) {
        diagnostics.unknownKeys(
                grading,
                Set.of("objective", "show_test_data_groups", "accept_score", "reject_score", "range", "on_reject"));
        Yaml objective = grading.get("objective");
        if (!Set.of("min", "max").contains(objective.text("max"))) {
            throw objective.error("must be min or max, not \"" + objective.text() + "\"");
        }
        boolean scored = problem.scoring().partial();
        LegacyGroup root = group("", tests, Yaml.NOTHING);
        boolean custom =
                root.all().anyMatch(group -> group.rules().customFlags().isPresent());
        if (!custom && Files.exists(graders)) {
            diagnostics.warn(graders + ": is not run; no group has \"grading: custom\"");
        }
        if (custom && !scored) {
            diagnostics.fault(
                    graders + ": is used, though the format allows a grader only in a problem of type scoring");
        }
        Yaml flags = fileOf("").get("grader_flags");
        LegacyGrader grader = new LegacyGrader(
                root,
                flags.words().contains("ignore_sample")
                        && root.rules().customFlags().isEmpty(),
                scored && objective.text("").equals("min"),
                custom ? Optional.of(customGrader()) : Optional.empty());
        if (grader.ignoresSample() && root.rules().breaks()) {
            diagnostics.fault(flags.describe(
                    "has ignore_sample, but without \"on_reject: continue\" a failed sample still ends the judging"));
        }

        double max = scored ? maxScore(grader) : Scoring.FULL_MARKS;
        Aggregation aggregation = scored ? Aggregation.SUM : Aggregation.PASS_FAIL;
        List<TestGroup> groups = root.members().stream()
                .map(name -> new TestGroup(
                        name,
                        TestCase.under(name, ordered),
                        aggregation,
                        name.equals(TestGroup.SAMPLE) ? 0 : max,
                        List.of()))
                .toList();
        return problem.withGroups(new Scoring(scored, aggregation, max, Optional.of(grader)), groups);
    }

    private Path customGrader() {
        List<Path> programs = ValidationReader.programsIn(graders, diagnostics);
        if (programs.size() != 1) {
            throw new InputException(graders, "must hold one program, and holds " + programs.size());
        }
        return programs.get(0);
    }

    /** What a custom grader gives at most is not known until it can be run. */
    private double maxScore(LegacyGrader grader) {
        if (grader.minimises()) {
            return Double.POSITIVE_INFINITY;
        }
        return Double.isFinite(grader.best())
                        || grader.custom().isPresent()
                        || problem.validation().mustScore()
                        || (problem.version() == Version.DRAFT && !problem.comparesByDefault())
                ? grader.best()
                : grader.flawless();
    }

    private Yaml fileOf(String group) {
        return Yaml.read(data.resolve(group).resolve(Settings.LEGACY_GROUP_FILE), problem.constants()::apply);
    }

    private LegacyGroup group(String name, List<TestCase> tests, Yaml inherited) {
        Yaml own = fileOf(name);
        reportUnusedKeys(own, name);
        Yaml settings = own.over(inherited);
        Map<String, List<TestCase>> byMember = new TreeMap<>();
        for (TestCase test : tests) {
            int slash = test.name().indexOf('/', name.length() + 1);
            byMember.computeIfAbsent(
                            slash < 0 ? test.name() : test.name().substring(0, slash), key -> new ArrayList<>())
                    .add(test);
        }
        Map<String, LegacyGroup> subgroups = new HashMap<>();
        byMember.forEach((member, inside) -> {
            if (inside.stream().noneMatch(test -> test.name().equals(member))) {
                subgroups.put(member, group(member, inside, settings));
            } else if (inside.size() > 1) {
                throw new InputException(data.resolve(member), "is a group with the same name as a test");
            } else {
                ordered.addAll(inside);
            }
        });
        // Before the legacy version these keys were in problem.yaml, where they override every group's.
        return new LegacyGroup(name, List.copyOf(byMember.keySet()), subgroups, rules(grading.over(settings)));
    }

    private void reportUnusedKeys(Yaml own, String group) {
        if (!problem.scoring().partial()) {
            diagnostics.unusedKeys(own, SCORE_KEYS, "has no effect, as the problem's type is not scoring");
        }
        Yaml flags = own.get("grader_flags");
        if (!group.isEmpty()
                && !own.get("grading").text("").equals("custom")
                && flags.words().contains("ignore_sample")) {
            diagnostics.fault(flags.describe(
                    "has ignore_sample, which has an effect only in data/" + Settings.LEGACY_GROUP_FILE));
        }
    }

    private LegacyGroup.Rules rules(Yaml settings) {
        Yaml grader = settings.get("grading");
        boolean custom = grader.text("").equals("custom");
        if (!custom && !grader.text("default").equals("default")) {
            throw grader.error("must be default or custom");
        }
        if (custom && Folders.list(graders).isEmpty()) {
            throw grader.error("is custom, but there is no grader in " + graders);
        }
        Yaml onReject = settings.get("on_reject");
        boolean breaks =
                switch (onReject.text("break")) {
                    case "break", "first_error" -> true;
                    case "continue", "grade" -> false;
                    default -> throw onReject.error("must be break or continue, not \"" + onReject.text() + "\"");
                };
        Yaml flags = settings.get("grader_flags");
        LegacyGroup.VerdictMode verdictMode = LegacyGroup.VerdictMode.WORST_ERROR;
        LegacyGroup.ScoreMode scoreMode = LegacyGroup.ScoreMode.SUM;
        for (String flag : custom ? List.<String>of() : flags.words()) {
            switch (flag) {
                case "no_errors" -> verdictMode = LegacyGroup.VerdictMode.WORST_ERROR;
                case "worst_error", "first_error", "always_accept" ->
                    verdictMode = LegacyGroup.VerdictMode.valueOf(flag.toUpperCase(Locale.ROOT));
                case "sum", "avg", "min", "max" ->
                    scoreMode = LegacyGroup.ScoreMode.valueOf(flag.toUpperCase(Locale.ROOT));
                case "accept_if_any_accepted", "ignore_sample" -> {}
                default ->
                    diagnostics.fault(flags.describe("has \"" + flag + "\", which the default grader does not know"));
            }
        }
        double[] range = range(settings.get("range"));
        return new LegacyGroup.Rules(
                breaks,
                verdictMode,
                scoreMode,
                flags.words().contains("accept_if_any_accepted"),
                score(settings.get("accept_score"), 1),
                score(settings.get("reject_score"), 0),
                range[0],
                range[1],
                Optional.of(flags.words()).filter(words -> custom));
    }

    private static double score(Yaml place, double otherwise) {
        double score = place.isPresent() ? bound(place.text()) : otherwise;
        if (!(Math.abs(score) < MOST_SCORE)) {
            throw place.error("must be a number, not \"" + place.text() + "\"");
        }
        return score;
    }

    private static double[] range(Yaml place) {
        double[] range = (place.isPresent() ? place.words() : List.of("-inf", "inf"))
                .stream().mapToDouble(LegacyGroupReader::bound).toArray();
        if (range.length != 2 || !(range[0] <= range[1])) {
            throw place.error("must be the least and the most score, such as \"0 100\" or \"0 inf\"");
        }
        return range;
    }

    private static double bound(String word) {
        return word.matches("[+-]?inf") || Comparison.NUMBER.matcher(word).matches()
                ? Double.parseDouble(word.replace("inf", "Infinity"))
                : Double.NaN;
    }
}

package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Aggregation;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.StaticCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the static validation cases that a package's groups ask for. */
record StaticCaseReader(Problem problem, Diagnostics diagnostics) {
    static final String SCORE = "static_validation_score";
    static final String ARGUMENTS = "static_validator_args";
    private static final String PASS_FAIL = "pass-fail";

    /** The problem with its static cases. One in a folder that is no group of the problem's gets a group of its own. */
    Problem read() {
        Path usual = problem.folder().resolve("static_validator");
        Path older = problem.folder().resolve("static_validators");
        Path place = Files.exists(usual) || !Files.exists(older) ? usual : older;
        Settings top = Settings.of(problem);
        Path secret = problem.dataFolder().resolve(TestGroup.SECRET);
        List<TestGroup> groups = new ArrayList<>(problem.groups());
        for (Path folder : Stream.concat(
                        Stream.of(secret.resolveSibling(TestGroup.SAMPLE), secret),
                        Folders.list(secret).stream().filter(Files::isDirectory))
                .toList()) {
            Yaml settings = top.fileOf(folder);
            if (settings.get(SCORE).isPresent() && !top.legacyGrader()) {
                add(problem.dataFolder().relativize(folder).toString(), settings, validator(place, settings), groups);
            } else {
                diagnostics.unusedKeys(settings, List.of(ARGUMENTS), "has no effect without " + SCORE);
            }
        }
        Problem read = problem.withGroups(problem.scoring(), List.copyOf(groups));
        if (read.staticCases().isEmpty() && Files.exists(place)) {
            diagnostics.warn(place + ": is not run, as no " + Settings.GROUP_FILE + " has " + SCORE);
        }
        return read;
    }

    private Path validator(Path place, Yaml settings) {
        List<Path> programs = ValidationReader.programsIn(place, diagnostics);
        if (problem.type() == ProblemType.SUBMIT_ANSWER) {
            throw settings.get(SCORE).error("cannot be used in a submit-answer problem, which takes no sources");
        }
        if (programs.size() != 1) {
            throw settings.get(SCORE)
                    .error("needs one static validator in " + place + ", which holds " + programs.size());
        }
        return programs.get(0);
    }

    private void add(String name, Yaml settings, Path validator, List<TestGroup> groups) {
        Yaml score = settings.get(SCORE);
        boolean numbered = !score.text().equals(PASS_FAIL);
        double points = numbered ? score.number(0, 1e15) : 0;
        int index = groups.stream().map(TestGroup::name).toList().indexOf(name);
        TestGroup group = index >= 0
                ? groups.remove(index)
                : new TestGroup(
                        name,
                        List.of(),
                        name.equals(TestGroup.SAMPLE)
                                ? Aggregation.PASS_FAIL
                                : problem.scoring().aggregation(),
                        points,
                        settings.get("require_pass").texts());
        if (numbered != (problem.scoring().partial() && group.aggregation() != Aggregation.PASS_FAIL)) {
            throw score.error(
                    numbered
                            ? "must be pass-fail where the tests give no points of their own"
                            : "must be a number, as the score_aggregation here is not pass-fail");
        }
        if (points > group.maxScore()) {
            throw score.error("is more than the group's max_score");
        }
        int afterSamples = name.equals(TestGroup.SAMPLE)
                ? 0
                : (int) groups.stream()
                        .takeWhile(other -> other.isSample() || other.tests().isEmpty())
                        .count();
        groups.add(
                index >= 0 ? index : afterSamples,
                group.with(
                        StaticCase.of(name, validator, settings.get(ARGUMENTS).words(), points)));
    }
}

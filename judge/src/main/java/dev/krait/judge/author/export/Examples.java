package dev.krait.judge.author.export;

import dev.krait.judge.files.JudgeException;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.format.Example;
import dev.krait.judge.format.ExampleReader;
import dev.krait.judge.format.Expectation;
import dev.krait.judge.problem.Form;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.Verdict;
import dev.krait.judge.program.BuildException;
import dev.krait.judge.program.Builder;
import dev.krait.judge.program.Source;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** States what is expected of the example submissions, and names those that only Krait can run. */
final class Examples {
    private static final String FILE = "submissions/submissions.yaml";

    private final Problem problem;
    private final Bundle bundle;
    private final Notes notes;
    private final List<Example> examples;

    Examples(Problem problem, Bundle bundle, Notes notes) {
        this.problem = problem;
        this.bundle = bundle;
        this.notes = notes;
        this.examples = ExampleReader.read(problem, ignored -> {});
    }

    void noteClasses(Builder builder) {
        if (!problem.rules().drivers().isEmpty()) {
            notes.caveat("drivers/ is Krait's own: other judges take whole programs only, and no class submissions");
            List<String> classes = examples.stream()
                    .filter(example -> isClass(example, builder))
                    .map(Example::name)
                    .toList();
            if (!classes.isEmpty()) {
                notes.caveat(
                        "these example submissions are classes, and fail without drivers/: " + Notes.some(classes));
            }
        }
    }

    private boolean isClass(Example example, Builder builder) {
        try {
            return builder.prepare(Source.of(example), problem, Optional.empty())
                            .form()
                    == Form.CLASS;
        } catch (BuildException | JudgeException e) {
            return false;
        }
    }

    /**
     * A folder gets the rule that its submissions share. Where they differ, as those with DOMjudge's tags do, it gets
     * one that any meets, since a submission's own rule can only add to it.
     */
    void stateOlderExpectations() {
        Map<String, Map<String, Map<String, Object>>> byFolder = new TreeMap<>();
        for (Example example : examples) {
            example.expectations().stream()
                    .filter(expectation -> !expectation.overall().isEmpty())
                    .forEach(expectation -> byFolder.computeIfAbsent(
                                    example.name().replaceFirst("/.*", ""), folder -> new TreeMap<>())
                            .put(example.name(), rule(expectation)));
        }
        Map<String, Object> rules = new LinkedHashMap<>();
        byFolder.forEach((folder, own) -> {
            if (Set.copyOf(own.values()).size() == 1) {
                rules.put(folder, own.values().iterator().next());
            } else {
                rules.put(folder, rule(Set.of(), Set.of(), false));
                rules.putAll(own);
            }
        });
        if (!rules.isEmpty()) {
            bundle.put(FILE, Yaml.write(rules));
            notes.change(FILE + ": states what the package's own version expects of each folder");
        }
    }

    /** The older judges check only the overall verdict, so no other test's verdict can be ruled out. */
    private static Map<String, Object> rule(Expectation expectation) {
        Set<Verdict> overall = expectation.overall();
        if (expectation.permitted().equals(Set.of(Verdict.AC))) {
            return rule(overall, Set.of(), expectation.boundsTime());
        }
        return rule(Set.of(), overall.contains(Verdict.AC) ? Set.of() : overall, expectation.boundsTime());
    }

    /** An empty set allows every verdict. */
    private static Map<String, Object> rule(Set<Verdict> permitted, Set<Verdict> required, boolean boundsTime) {
        Map<String, Object> rule = new LinkedHashMap<>();
        rule.put("permitted", names(permitted));
        rule.put("required", names(required));
        if (!boundsTime) {
            rule.put("use_for_time_limit", false);
        }
        return rule;
    }

    private static List<String> names(Set<Verdict> verdicts) {
        List<Verdict> known = List.of(Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE);
        return known.stream()
                .filter(verdict -> verdicts.contains(verdict) || Collections.disjoint(known, verdicts))
                .map(Verdict::name)
                .toList();
    }
}

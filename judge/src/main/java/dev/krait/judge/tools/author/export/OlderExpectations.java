package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.Expectation;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.yaml.YamlWriter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Writes down in submissions.yaml what an older version of the format expects of the example submissions. */
final class OlderExpectations {
    private static final String FILE = "submissions/submissions.yaml";

    private OlderExpectations() {}

    /**
     * A folder gets the rule that its submissions share. Where they differ, as those with DOMjudge's tags do, it gets
     * one that any meets, since a submission's own rule can only add to it.
     */
    static void write(List<Example> examples, Bundle bundle, Notes notes) {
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
            bundle.put(FILE, YamlWriter.write(rules));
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
        return Expectation.ANY.stream()
                .filter(verdict -> verdicts.contains(verdict) || Collections.disjoint(Expectation.ANY, verdicts))
                .map(Verdict::name)
                .toList();
    }
}

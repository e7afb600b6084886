package dev.krait.judge.core.format;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.problem.Version;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads {@code submissions/}, with the expectations that its folders' names and submissions.yaml set. */
public final class ExampleReader {
    private static final Set<String> EXPECTATION_KEYS =
            Set.of("permitted", "required", "score", "message", "use_for_time_limit");
    private static final Set<String> OTHER_KEYS = Set.of("language", "entrypoint", "authors", "model_solution");
    private static final String USUAL_FOLDERS = """
            accepted: {permitted: [AC]}
            rejected: {required: [RTE, TLE, WA]}
            wrong_answer: {permitted: [AC, WA], required: [WA]}
            time_limit_exceeded: {permitted: [AC, TLE], required: [TLE]}
            run_time_error: {permitted: [AC, RTE], required: [RTE]}
            brute_force: {permitted: [AC, RTE, TLE], required: [RTE, TLE]}
            """;

    private ExampleReader() {}

    /** The solution of a krait.yaml counts as an accepted one. Warns of patterns that match nothing. */
    public static List<Example> read(Problem problem, Consumer<String> warnings) {
        Path folder = problem.folder().resolve("submissions");
        Yaml own = Yaml.read(folder.resolve("submissions.yaml"));
        // A package that has the file was written for the expectations that come with it.
        boolean older = problem.version() != Version.CURRENT && !own.isPresent();
        Yaml usual = Yaml.parse("the format", USUAL_FOLDERS);
        Map<Glob, Yaml> rules = new LinkedHashMap<>();
        Stream.concat(usual.entries().keySet().stream(), own.entries().keySet().stream())
                .distinct()
                .forEach(key ->
                        rules.put(Glob.of(key, own.get(key)), own.get(key).over(usual.get(key))));
        List<Example> examples = new ArrayList<>(Folders.list(folder).stream()
                .flatMap(group -> Folders.list(group).stream())
                .filter(path -> !Folders.isNamedLike(Folders.stem(Folders.name(path)), "readme"))
                .map(path -> example(folder.relativize(path).toString(), path, rules, older))
                .toList());
        problem.definition()
                .flatMap(Definition::solution)
                .filter(path -> !Folders.real(path).startsWith(Folders.real(folder)))
                .ifPresent(path -> examples.add(0, example(unusedName(path, examples), path, rules, older)));
        for (Glob glob : rules.keySet()) {
            if (!usual.get(glob.text()).isPresent()
                    && examples.stream().map(Example::name).noneMatch(glob::covers)) {
                warnings.accept(own.get(glob.text()).describe("matches no submission"));
            }
        }
        return examples;
    }

    private static String unusedName(Path solution, List<Example> examples) {
        String name = "accepted/" + Folders.name(solution);
        return examples.stream().map(Example::name).anyMatch(name::equals)
                ? "accepted/solution-" + Folders.name(solution)
                : name;
    }

    private static Example example(String name, Path path, Map<Glob, Yaml> rules, boolean older) {
        Optional<Expectation> legacy =
                older ? LegacyExpectations.of(name.substring(0, name.indexOf('/')), path) : Optional.empty();
        if (legacy.isPresent()) {
            return new Example(name, path, Optional.empty(), Optional.empty(), List.of(legacy.get()));
        }
        List<Yaml> matching = rules.entrySet().stream()
                .filter(rule -> rule.getKey().covers(name))
                .map(Map.Entry::getValue)
                .toList();
        List<Expectation> expectations = new ArrayList<>();
        for (Yaml rule : matching) {
            boolean boundsTime = boundsTime(rule, true);
            expectations.add(expectation(Optional.empty(), rule, boundsTime));
            rule.entries().forEach((key, place) -> {
                if (!EXPECTATION_KEYS.contains(key) && !OTHER_KEYS.contains(key)) {
                    if (!place.isMap()) {
                        throw place.error("is not a known key");
                    }
                    place.refuseUnknownKeys(EXPECTATION_KEYS);
                    expectations.add(
                            expectation(Optional.of(Glob.of(key, place)), place, boundsTime(place, boundsTime)));
                }
            });
        }
        return new Example(name, path, last(matching, "language"), last(matching, "entrypoint"), expectations);
    }

    private static Optional<String> last(List<Yaml> rules, String key) {
        return rules.stream()
                .flatMap(rule -> rule.get(key).optional().stream())
                .map(Yaml::text)
                .reduce((first, second) -> second);
    }

    private static boolean boundsTime(Yaml rule, boolean otherwise) {
        Yaml use = rule.get("use_for_time_limit");
        return Set.of("lower", "upper").contains(use.text("")) || use.flag(otherwise);
    }

    private static Expectation expectation(Optional<Glob> scope, Yaml rule, boolean boundsTime) {
        Set<Verdict> permitted = verdicts(rule.get("permitted"));
        Set<Verdict> required = verdicts(rule.get("required"));
        String use = rule.get("use_for_time_limit").text("");
        if (use.equals("lower")) {
            permitted.remove(Verdict.TLE);
        }
        List<Double> score = rule.get("score").items().stream()
                .map(item -> item.number(0, 1e15))
                .toList();
        if (score.size() > 2) {
            throw rule.get("score").error("must be a number, or a list of the least and the most");
        }
        return new Expectation(
                scope,
                permitted,
                use.equals("upper") ? Set.of(Verdict.TLE) : required,
                Set.of(),
                score.size() == 1 ? List.of(score.get(0), score.get(0)) : score,
                rule.get("message").text(""),
                boundsTime);
    }

    private static Set<Verdict> verdicts(Yaml place) {
        Set<Verdict> verdicts = EnumSet.copyOf(Expectation.ANY);
        if (!verdicts.stream().map(Verdict::name).toList().containsAll(place.words())) {
            throw place.error("takes only AC, WA, TLE and RTE (which covers MLE and OLE)");
        }
        verdicts.removeIf(verdict -> place.isPresent() && !place.words().contains(verdict.name()));
        return verdicts;
    }
}

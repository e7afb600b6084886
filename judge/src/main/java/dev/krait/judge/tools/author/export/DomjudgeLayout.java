package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.grade.TimeLimits;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.ProblemLimits;
import dev.krait.judge.core.problem.ProblemType;
import dev.krait.judge.core.problem.Scoring;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.yaml.Yaml;
import dev.krait.judge.core.yaml.YamlWriter;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Rearranges an export as DOMjudge's importer wants it: a legacy package that is passed or failed as a whole.
 *
 * @param given the problem as the user has it
 * @param problem the bundle as it reads before this, in format 2025-09
 */
record DomjudgeLayout(Judge judge, Problem given, Problem problem, Bundle bundle, Notes notes) {
    /** The only folders of {@code submissions/} that DOMjudge takes for verdicts. */
    private static final Map<Verdict, String> FOLDERS = Map.of(
            Verdict.AC, "accepted",
            Verdict.WA, "wrong_answer",
            Verdict.TLE, "time_limit_exceeded",
            Verdict.RTE, "run_time_error");

    static String refusal(String feature) {
        return feature + " has no equivalent in DOMjudge, so the export would change results";
    }

    /** The page is the statement as HTML, which is needed if there is no PDF. */
    void arrange(Supplier<String> page) {
        refuseWhatItLacks();
        Map<String, Object> validation = new DomjudgeValidator(judge, problem, bundle).add();
        Stream.of("generators", "solution", "input_visualizer", "output_visualizer")
                .forEach(bundle::remove);
        applyConstants();
        writeData();
        writeExamples();
        writeStatement(page);
        writeSettings(validation);
    }

    private void refuseWhatItLacks() {
        boolean function = given.definition().flatMap(Definition::signature).isPresent();
        require(problem.type() != ProblemType.SUBMIT_ANSWER, "a submit-answer problem");
        require(problem.staticCases().isEmpty(), "a static validator");
        require(function || problem.rules().included().isEmpty(), "adding files to submissions");
        require(
                problem.tests().stream()
                        .allMatch(test -> test.settings().arguments().isEmpty()
                                && test.files().isEmpty()),
                "a test with args or files");
        if (function) {
            notes.caveat(
                    "DOMjudge adds no driver to a submission, so only whole programs that read the tests' JSON can pass there");
        }
        if (problem.scoring().partial()) {
            notes.caveat("the points are left out: a submission is accepted only if it passes every test");
        }
        if (!problem.rules().languages().isEmpty()) {
            notes.caveat("allow only " + String.join(", ", problem.rules().languages())
                    + " in DOMjudge's settings for the problem");
        }
    }

    private void require(boolean expressible, String feature) {
        if (!expressible) {
            throw new InputException(given.folder(), refusal(feature));
        }
    }

    private void applyConstants() {
        for (String folder : List.of("input_validators", "submissions", "include", "drivers")) {
            if (!problem.constants().values().isEmpty() && bundle.has(folder)) {
                bundle.put(
                        folder,
                        problem.constants()
                                .apply(FileSet.read(problem.folder().resolve(folder), ProblemLimits.MOST_CODE)));
            }
        }
    }

    /** DOMjudge reads only a test's description. The validators' arguments stay, for verify. */
    private void writeData() {
        bundle.namesAt("data").stream()
                .filter(name -> name.endsWith(".yaml") || !name.matches("data/(sample|secret)/.*"))
                .forEach(bundle::remove);
        for (TestCase test : problem.tests()) {
            String stem = "data/" + test.name();
            Yaml.read(problem.folder().resolve(stem + ".yaml"))
                    .get("description")
                    .optional()
                    .ifPresent(text -> bundle.put(stem + ".desc", text.text()));
            Map<String, List<String>> byValidator = test.settings().inputValidatorArguments();
            List<String> forAll = byValidator.get(TestSettings.EVERY_VALIDATOR);
            if (!byValidator.isEmpty()) {
                bundle.put(
                        stem + ".yaml",
                        YamlWriter.write(
                                Map.of("input_validator_args", forAll != null ? forAll : new TreeMap<>(byValidator))));
            }
        }
    }

    /** An example in a folder that names no verdict is judged, and goes into the folder of the verdict that it gets. */
    private void writeExamples() {
        bundle.remove("submissions/submissions.yaml");
        List<Example> examples = ExampleReader.read(problem, ignored -> {});
        List<Example> unfiled = examples.stream()
                .filter(example -> !FOLDERS.containsValue(example.name().replaceFirst("/.*", "")))
                .toList();
        Problem whole = problem.withGroups(Scoring.PASS_FAIL, problem.groups());
        List<Result> results = TimeLimits.run(unfiled, whole, judge.grader(), false);
        for (int i = 0; i < unfiled.size(); i++) {
            String old = "submissions/" + unfiled.get(i).name();
            String folder = FOLDERS.get(results.get(i).verdict().coarse());
            if (folder == null) {
                bundle.remove(old);
                notes.caveat(old + " is left out, as it gets " + results.get(i).verdict()
                        + " here and its folder names no verdict");
                continue;
            }
            String place =
                    "submissions/" + folder + "/" + Folders.name(unfiled.get(i).path());
            // A class's file may have to keep its name, so one that is in the way is avoided with a folder.
            String apart = "submissions/" + folder + "/" + unfiled.get(i).name().replaceAll("[/.]", "_")
                    + (Files.isDirectory(unfiled.get(i).path())
                            ? ""
                            : "/" + Folders.name(unfiled.get(i).path()));
            String free = bundle.has(place) ? apart : place;
            bundle.move(Map.of(old, free));
            notes.change(free + ": was in " + old.replaceFirst("/[^/]*$", "") + ", and gets this verdict");
        }
        // The importer finds a submission of several files by its folder's own entry.
        for (String name : bundle.namesAt("submissions")) {
            List<String> steps = List.of(name.split("/"));
            if (steps.size() > 3) {
                bundle.markFolder(String.join("/", steps.subList(0, 3)));
            }
            if (steps.size() > 4) {
                notes.caveat(
                        String.join("/", steps.subList(0, 3)) + " has folders, whose files DOMjudge does not submit");
            }
        }
    }

    private void writeStatement(Supplier<String> page) {
        Optional<String> pdf = bundle.namesAt("statement").stream()
                .filter(name -> name.matches("statement/problem\\.[\\w-]+\\.pdf"))
                .min(Comparator.comparing(name -> !name.endsWith(".en.pdf")))
                .filter(name -> !bundle.has("problem.pdf"));
        pdf.ifPresent(name -> {
            bundle.put("problem.pdf", bundle.get(name).orElseThrow());
            notes.change("problem.pdf: a copy of the statement, where DOMjudge looks for it");
        });
        if (Stream.of("problem.pdf", "problem.html", "problem.txt").noneMatch(bundle::has)) {
            bundle.put("problem.html", page.get());
            notes.change("problem.html: the statement and the samples, as DOMjudge shows neither Markdown nor LaTeX");
        }
        bundle.move(Map.of("statement", "problem_statement"));
    }

    private void writeSettings(Map<String, Object> validation) {
        Map<String, Object> keys = new LinkedHashMap<>();
        Yaml old = problem.metadata();
        keys.put("name", problem.titles().stream().findFirst().orElse(problem.name()));
        keys.put("uuid", old.get("uuid"));
        Yaml authors = old.get("credits").isMap() ? old.get("credits").get("authors") : old.get("credits");
        authors.optional().ifPresent(people -> keys.put("author", String.join(", ", namesIn(people))));
        old.get("source").optional().ifPresent(sources -> keys.put("source", String.join(", ", namesIn(sources))));
        Stream.of("license", "rights_owner")
                .forEach(key -> old.get(key).optional().ifPresent(value -> keys.put(key, value)));
        keys.putAll(validation);
        Map<String, Object> limits = new LinkedHashMap<>();
        limits.put("memory", problem.limits().memory() / Quantities.MIB);
        limits.put("output", problem.limits().output() / Quantities.MIB);
        limits.put("time_multiplier", problem.timing().acceptedMargin());
        limits.put("time_safety_margin", problem.timing().exceededMargin());
        if (problem.validation().passes() > 1) {
            limits.put("validation_passes", problem.validation().passes());
        }
        keys.put("limits", limits);
        bundle.put("problem.yaml", YamlWriter.write(keys));
        bundle.put(
                "domjudge-problem.ini",
                "timelimit = "
                        + Quantities.number(Quantities.seconds(problem.limits().time()), 3) + "\n");
        notes.change("problem.yaml: is written in the legacy format, and domjudge-problem.ini has the time limit of "
                + Quantities.time(problem.limits().time()));
    }

    private static List<String> namesIn(Yaml list) {
        return list.items().stream()
                .map(item -> (item.isMap() ? item.get("name") : item).text())
                .toList();
    }
}

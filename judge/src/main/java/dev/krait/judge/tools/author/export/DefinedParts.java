package dev.krait.judge.tools.author.export;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.StatementName;
import dev.krait.judge.core.input.InputModel;
import dev.krait.judge.core.input.PythonValidator;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns what a krait.yaml says, apart from its tests, into the parts of a package. */
record DefinedParts(Problem problem, Definition definition, Bundle bundle, Notes notes) {
    /** The folders of a package that Krait also uses beside a krait.yaml alone. */
    static final List<String> FOLDERS =
            List.of("statement", "attachments", "submissions", "input_validators", "generators");

    static final String VALIDATOR = "krait_constraints.py";

    private static final String STATEMENT = "statement/problem.en.md";

    void add() {
        bundle.remove(Definition.FILE);
        notes.change(Definition.FILE + ": is replaced by the files that the format has for what it says");
        definition.solution().ifPresent(this::addSolution);
        addStatement();
        definition.model().ifPresent(this::addValidator);
        definition
                .programs()
                .generator()
                .ifPresent(path ->
                        notes.caveat("the generator " + Folders.name(path) + " is not carried over; the tests are"));
        problem.limits()
                .timeFactors()
                .forEach((language, factor) -> notes.caveat("the format has no time_factor, so " + language + " gets "
                        + Quantities.time(problem.limits().time()) + " and not "
                        + Quantities.time(problem.limits().timeFor(language))));
    }

    private void addValidator(InputModel model) {
        Map<String, InputModel> models = new LinkedHashMap<>(Map.of("", model));
        definition
                .subtasks()
                .forEach(subtask -> models.put(subtask.name(), subtask.model().orElseThrow()));
        bundle.put("input_validators/" + VALIDATOR, PythonValidator.of(models));
        notes.change("input_validators/" + VALIDATOR + ": checks the layout and the constraints");
    }

    private void addSolution(Path solution) {
        if (Folders.real(solution).startsWith(Folders.real(problem.folder()).resolve("submissions/accepted"))) {
            return;
        }
        String name = "submissions/accepted/" + Folders.name(solution).replaceAll("^\\W|[^\\w.-]", "_");
        String place = name;
        // A class's file may have to keep its name, so one that is in the way is avoided with a folder.
        for (int number = 1; bundle.has(place); number++) {
            place = "submissions/accepted/solution" + number;
        }
        bundle.copy(solution, place.equals(name) ? name : place + "/" + Folders.name(solution));
        notes.change(place + ": the solution");
    }

    /** The format requires a statement, so without one the file's own description of the input stands in. */
    private void addStatement() {
        for (Path file : Folders.list(problem.folder())) {
            StatementName.of(Folders.name(file))
                    .map(name -> "statement/problem." + name.language().orElse("en") + "." + name.type())
                    .filter(name -> !bundle.has(name))
                    .ifPresent(name -> bundle.copy(file, name));
        }
        if (bundle.has("problem_statement")
                || bundle.namesAt("statement").stream()
                        .anyMatch(name -> name.matches("statement/problem(\\.[\\w-]+)?\\.(md|tex|pdf)"))) {
            return;
        }
        Yaml file = definition.yaml();
        String groups = file.get("groups").items().stream()
                .map(group -> section(
                        "Group " + group.get("name").text("") + ": "
                                + group.get("points").text() + " points",
                        group.get("constraints")))
                .collect(Collectors.joining());
        bundle.put(
                STATEMENT,
                "Write a solution that gives the output of each sample, and of any other input of this kind.\n"
                        + section("Signature", file.get("signature"))
                        + section("Input", file.get("input"))
                        + section("Constraints", file.get("constraints"))
                        + groups);
        notes.caveat(STATEMENT + " is made from " + Definition.FILE + ", and does not say what to compute");
    }

    private static String section(String title, Yaml text) {
        return text.isPresent()
                ? text.lines().stream()
                        .map(line -> ("    " + line.text()).stripTrailing() + "\n")
                        .collect(Collectors.joining("", "\n## " + title + "\n\n", ""))
                : "";
    }
}

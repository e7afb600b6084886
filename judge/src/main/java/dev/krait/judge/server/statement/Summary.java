package dev.krait.judge.server.statement;

import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.signature.Signature;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.core.yaml.Yaml;
import java.util.List;

/** What a krait.yaml tells of a problem that has no statement, in Markdown. */
final class Summary {
    private Summary() {}

    static String of(Definition definition) {
        Yaml file = definition.yaml();
        StringBuilder text = new StringBuilder("This problem has no written statement.\n\n");
        definition
                .signature()
                .ifPresent(signature -> text.append(section("Task", task(signature), file.get("signature"))));
        text.append(section(
                "Input", "Read from standard input. `A[N]` stands for N values on one line.", file.get("input")));
        text.append(section("Constraints", "", file.get("constraints")));
        List<Yaml> groups = file.get("groups").items();
        for (int i = 0; i < groups.size(); i++) {
            Definition.Subtask subtask = definition.subtasks().get(i);
            String name = subtask.name().substring(subtask.name().indexOf('/') + 1);
            Yaml constraints = groups.get(i).get("constraints");
            text.append("### Group `" + name + "`: " + Words.points(subtask.points()) + " points\n\n")
                    .append(constraints.isPresent() ? code(constraints) : "No further constraints.\n\n");
        }
        return text.toString();
    }

    private static String task(Signature signature) {
        if (signature instanceof Signature.Function function) {
            return "Write this function, in any language that the editor has starter code for. In a sample, the input has a line for each argument, and the output is "
                    + function.changed()
                            .map(changed -> "`" + changed.name() + "` after the call.")
                            .orElse("what the function returns.");
        }
        return "Write this class, in any language that the editor has starter code for. In a sample, the input has a line of the methods that are called and a line of their arguments, and the output is what the calls return.";
    }

    private static String section(String heading, String introduction, Yaml place) {
        return place.isPresent() ? "## " + heading + "\n\n" + introduction + "\n\n" + code(place) : "";
    }

    /** Nothing in an indented block is read as Markdown. */
    private static String code(Yaml place) {
        return String.join("\n", place.texts()).indent(4) + "\n";
    }
}

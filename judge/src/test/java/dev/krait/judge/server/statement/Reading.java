package dev.krait.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.ProblemReader;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A problem's statement, and the warnings that reading it gave. */
record Reading(Statement statement, List<String> warnings) {
    static Reading of(Tree tree) {
        return of(
                tree,
                () -> {
                    throw new AssertionError("the sandbox is only for LaTeX");
                },
                System.getenv());
    }

    static Reading of(Tree tree, Supplier<Sandbox> sandbox, Map<String, String> environment) {
        List<String> warnings = new ArrayList<>();
        try (Scratch scratch = new Scratch()) {
            Problem problem = new ProblemReader(scratch, (String warning) -> {})
                    .read(new ProblemFinder.Location("p", tree.root(), false));
            Languages languages = Languages.load(Map.of("HOME", tree.root().toString()));
            return new Reading(Statement.of(problem, languages, sandbox, environment, warnings::add), warnings);
        }
    }

    /** A package with one secret test. */
    static Tree problem(Path folder, String yaml) {
        return new Tree(folder).problem(yaml).test("data/secret/1", "SECRET", "SECRET");
    }

    Statement.Text text() {
        return statement.texts().get(0);
    }

    String content() {
        return text().passages().stream().map(Statement.Passage::content).collect(Collectors.joining());
    }

    /** For each passage, the numbers of the samples after it. */
    List<List<Integer>> places() {
        return text().passages().stream()
                .map(passage -> passage.samples().stream().map(Sample::number).toList())
                .toList();
    }

    Map<String, String> files() {
        Map<String, String> texts = new TreeMap<>();
        statement.files().forEach((name, content) -> texts.put(name, new String(content.bytes(), UTF_8).strip()));
        return texts;
    }
}

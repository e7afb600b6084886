package dev.krait.judge.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.archive.Archives;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.testing.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Reads problems as the commands do, with no sandbox. */
abstract class Reading {
    final List<String> warnings = new ArrayList<>();
    Tree tree;
    Scratch scratch;

    @BeforeEach
    void open(@TempDir Path folder) {
        tree = new Tree(folder.resolve("p"));
        scratch = new Scratch();
    }

    @AfterEach
    void close() {
        scratch.close();
    }

    /** Each file holds its own name. Commas separate the names. */
    void write(String names) {
        for (String name : names.split(", *")) {
            tree.write(name, name);
        }
    }

    List<Problem> problems(Path path) {
        return new ProblemFinder(new Archives(scratch), warnings::add)
                .all(path).stream()
                        .map(new ProblemReader(scratch, warnings::add)::read)
                        .toList();
    }

    Problem problem() {
        return new ProblemReader(scratch, warnings::add)
                .read(new ProblemFinder(new Archives(scratch), warnings::add).one(tree.root()));
    }

    /** Each as "name: input > answer". */
    static List<String> tests(Problem problem) {
        return problem.tests().stream()
                .map(test -> test.name() + ": " + new String(test.input().bytes(), UTF_8) + " > "
                        + new String(test.answer().bytes(), UTF_8))
                .toList();
    }
}

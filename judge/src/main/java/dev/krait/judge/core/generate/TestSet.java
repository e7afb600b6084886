package dev.krait.judge.core.generate;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.GivenTest;
import dev.krait.judge.core.format.TestMaker;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.validate.InputChecker;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** Makes the tests and answers that a krait.yaml leaves to its solution. */
public final class TestSet implements TestMaker {
    private final Supplier<Builder> builder;
    private final Scratch scratch;

    public TestSet(Supplier<Builder> builder, Scratch scratch) {
        this.builder = builder;
        this.scratch = scratch;
    }

    @Override
    public Path make(Problem problem, List<GivenTest> given, boolean generates) {
        Path folder = scratch.newFolder();
        CaseMaker maker = new CaseMaker(problem, builder.get(), new InputChecker(List.of()));
        Source solution =
                Source.at(problem.definition().flatMap(Definition::solution).orElseThrow());
        for (GivenTest test : given) {
            if (!test.hasAnswer()) {
                Folders.write(folder.resolve(TestMaker.answerFile(test.test())), maker.solve(test.test(), solution));
            }
        }
        return folder;
    }
}

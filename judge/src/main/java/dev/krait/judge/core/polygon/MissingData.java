package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.evaluate.Transcript;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Scratch;
import dev.krait.judge.core.format.CleanCopy;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.DisplaySettings;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestSettings;
import dev.krait.judge.core.program.Builder;
import dev.krait.judge.core.program.JuryProgram;
import dev.krait.judge.core.program.RunRequest;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.sandbox.RunResult;
import dev.krait.judge.core.validate.InputChecker;
import dev.krait.judge.core.validate.OutputChecker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Gives a test's input and answer: from the package, or else from its generators and its main solution. */
final class MissingData {
    private final Xml xml;
    private final Problem problem;
    private final PolygonPrograms programs;
    private final Optional<Source> main;
    private final Supplier<Builder> builder;
    private final Scratch scratch;
    private final List<PolygonTest> tests;
    private final Once<List<String>, FileSet> written = new Once<>();

    MissingData(
            Xml xml,
            List<PolygonTest> tests,
            Problem problem,
            PolygonPrograms programs,
            Optional<Source> main,
            Supplier<Builder> builder,
            Scratch scratch) {
        this.xml = xml;
        this.tests = tests;
        this.problem = problem;
        this.programs = programs;
        this.main = main;
        this.builder = builder;
        this.scratch = scratch;
    }

    /** A package made for Windows has CRLF line ends, which a validator rejects elsewhere. */
    Content cleaned(Path file) {
        Folders.requireFile(file);
        return new Content.Stored(CleanCopy.of(file, scratch).orElse(file));
    }

    /** The generator that a test's command names, if the package has its source. */
    Optional<Source> generatorOf(PolygonTest test) {
        return xml.all("files/executables/executable/source").stream()
                .filter(source -> test.command().stream()
                        .limit(1)
                        .anyMatch(name -> Folders.stem(Folders.name(Path.of(source.get("path"))))
                                .equals(name.replaceFirst("\\.exe$", ""))))
                .filter(source -> Files.isRegularFile(source.resolve(source.get("path"))))
                .findFirst()
                .map(programs::sourceOf);
    }

    Content input(PolygonTest test) {
        if (Files.exists(test.input())) {
            return cleaned(test.input());
        }
        Source source = generatorOf(test)
                .orElseThrow(() -> new InputException(
                        test.input(),
                        "is missing"
                                + (test.command().isEmpty()
                                        ? ""
                                        : ", and so is its generator "
                                                + test.command().get(0))));
        if (test.generatedFile().isEmpty()) {
            return generate(test, source, List.of()).stdout();
        }
        List<String> names = tests.stream()
                .filter(other -> other.xml().get("cmd").equals(test.xml().get("cmd")))
                .flatMap(other -> other.generatedFile().stream())
                .filter(FileSet::isRelativeName)
                .toList();
        return written.get(test.command(), () -> generate(test, source, names).collected())
                .bytes(test.generatedFile().get())
                .map(Content.Held::new)
                .orElseThrow(() -> new InputException(
                        source.place(), "writes no file " + test.generatedFile().get() + " for test " + test.name()));
    }

    private RunResult generate(PolygonTest test, Source source, List<String> files) {
        JuryProgram generator = builder.get().tool(source, problem);
        List<String> arguments = test.command().subList(1, test.command().size());
        RunResult run =
                generator.run(new RunRequest(arguments, Content.empty(), FileSet.EMPTY, files), CaseMaker.LIMITS);
        if (!run.termination().isExit(0)) {
            throw new InputException(
                    source.place(),
                    "for test " + test.name() + ", \"" + test.xml().get("cmd") + "\" " + generator.describe(run));
        }
        return run;
    }

    /** In an interactive problem, the answer is what the interactor writes for the checker when it talks to the main solution. */
    Content answer(PolygonTest test, Content input) {
        if (Files.exists(test.answer())) {
            return cleaned(test.answer());
        }
        Source solution = main.orElseThrow(
                () -> new InputException(test.answer(), "is missing, and there is no main solution to give it"));
        TestSettings keep = new TestSettings(List.of(), Map.of(), List.of("keep"), DisplaySettings.SECRET);
        TestCase unanswered = new TestCase("test " + test.name(), input, Content.empty(), keep, Optional.empty());
        CaseMaker maker = new CaseMaker(problem, builder.get(), InputChecker.NONE);
        return new Content.Held(
                problem.validation().interactive()
                        ? maker.interact(
                                        unanswered,
                                        solution,
                                        new OutputChecker(problem, builder.get()),
                                        new Transcript())
                                .feedback()
                                .bytes("output")
                                .orElseThrow()
                        : maker.solve(unanswered, solution));
    }
}

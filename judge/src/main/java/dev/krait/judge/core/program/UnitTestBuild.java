package dev.krait.judge.core.program;

import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Resources;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.UnitSuite;
import dev.krait.judge.core.program.guest.JavaBuild;
import dev.krait.judge.core.program.guest.JavaTestRepair;
import dev.krait.judge.core.program.junit.JunitRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds one submission with a problem's unit tests: once with all their code, and once with the shown tests' alone. */
final class UnitTestBuild {
    private static final String PYTHON_RUNNER = ".krait/run_tests.py";

    private final UnitSuite suite;
    private final Language language;
    private final CodeUnderTest submitted;
    private final Function<BuildPlan, Program> compiler;

    UnitTestBuild(UnitSuite suite, Language language, CodeUnderTest submitted, Function<BuildPlan, Program> compiler) {
        this.suite = suite;
        this.language = language;
        this.submitted = submitted;
        this.compiler = compiler;
    }

    /** A runner for each part that has tests. */
    List<TestRunner> runners() {
        List<TestRunner> runners = new ArrayList<>();
        if (!suite.shown().selectors().isEmpty()) {
            runners.add(build(suite.shown()));
        }
        if (!suite.hidden().selectors().isEmpty()) {
            runners.add(buildHidden());
        }
        return runners;
    }

    /** A contestant reads the compiler's messages, so they must come from a build that has no hidden code. */
    private TestRunner buildHidden() {
        try {
            return build(suite.hidden());
        } catch (BuildException e) {
            build(suite.shown());
            throw new BuildException(
                    "the submission does not compile together with the hidden tests; a file that only they use has an error, or a class has the name of one of theirs");
        }
    }

    private TestRunner build(UnitSuite.Part part) {
        FileSet tests = part.sources().with(submitted.usedOf(part.spare()));
        return suite.framework() == UnitSuite.Framework.JUNIT ? buildJava(part, tests) : buildPython(part, tests);
    }

    private TestRunner buildJava(UnitSuite.Part part, FileSet tests) {
        // A part may have no source, and the compiler goes by this folder to know that no main is needed.
        FileSet placed =
                tests.with(FileSet.of("no-main.java", new byte[0])).mapNames(name -> JavaTestRepair.FOLDER + name);
        FileSet jars = JunitJars.with(suite.libraries());
        String libraries = String.join(":", jars.names());
        FileSet own = submitted.files();
        List<String> sources = own.with(placed).filter(language::isSource).names();
        BuildPlan plan = plan(
                own.with(placed).with(jars),
                sources,
                Stream.concat(placed.names().stream(), submitted.usedByTests().stream())
                        .toList(),
                List.of("-g", "-parameters", "-Xmaxerrs", "10000", "-cp", libraries));
        Program program;
        try {
            program = compiler.apply(plan);
        } catch (BuildException e) {
            if (e.log().filter(log -> log.startsWith(JavaTestRepair.FOLDER)).isPresent()) {
                throw new JudgeException("the unit tests do not compile:\n"
                        + e.log().orElseThrow().replace(JavaTestRepair.FOLDER, ""));
            }
            throw e;
        }
        FileSet data = own.filter(name -> !language.isSource(name)).with(part.data());
        Stream<String> resources = data.names().stream()
                .filter(name -> name.matches("[^:]*resources/.*"))
                .map(name -> name.substring(0, name.indexOf("resources/")) + "resources")
                .distinct();
        // JUnit comes first, so that no class of the submission's can stand in for one of its own.
        String classPath = Stream.concat(Stream.of(libraries, ".krait", "classes", "."), resources)
                .collect(Collectors.joining(":"));
        return new TestRunner(
                part,
                program,
                List.of("{home}/bin/java", "{runtime}", "-Xss64m", "-ea"),
                List.of("-cp", classPath, JunitRunner.class.getName()),
                part.data().with(Guests.junit()));
    }

    private TestRunner buildPython(UnitSuite.Part part, FileSet tests) {
        FileSet own = submitted.files();
        List<String> sources = own.filter(language::isSource).names();
        List<String> roots = new ArrayList<>(tests.names());
        roots.addAll(submitted.usedByTests());
        Program program = compiler.apply(plan(own.with(tests), sources, roots, List.of()));
        List<String> arguments = new ArrayList<>(List.of(
                PYTHON_RUNNER,
                suite.framework().name().toLowerCase(Locale.ROOT),
                sources.size() == 1 && submitted.usedByTests().isEmpty() ? sources.get(0) : "",
                Integer.toString(tests.names().size())));
        arguments.addAll(tests.names());
        arguments.addAll(submitted.moduleFolders());
        return new TestRunner(
                part,
                program,
                List.of("{tool}"),
                arguments,
                part.data().with(FileSet.of(PYTHON_RUNNER, Resources.read(JavaBuild.class, "run_tests.py"))));
    }

    private BuildPlan plan(FileSet files, List<String> sources, List<String> roots, List<String> options) {
        return DataFiles.madeReachable(
                new BuildPlan(language, Form.PROGRAM, files, sources, roots, "", options, Map.of()),
                submitted.source());
    }
}

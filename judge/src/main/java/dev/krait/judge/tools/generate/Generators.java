package dev.krait.judge.tools.generate;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Once;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.Example;
import dev.krait.judge.core.format.ExampleReader;
import dev.krait.judge.core.format.Settings;
import dev.krait.judge.core.generate.Generator;
import dev.krait.judge.core.generate.Invocation;
import dev.krait.judge.core.generate.ModelGenerator;
import dev.krait.judge.core.generate.SeededCommand;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.program.Source;
import dev.krait.judge.core.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A package's generators.yaml, if it has one, and the reference solvers that it names. */
public final class Generators {
    private final Problem problem;
    private final Consumer<String> warnings;
    private final Optional<DataSpec> dataSpec;
    private final Once<String, Source> references = new Once<>();

    public Generators(Problem problem, Consumer<String> warnings) {
        this.problem = problem;
        this.warnings = warnings;
        this.dataSpec = Files.exists(DataSpecReader.fileOf(problem))
                ? Optional.of(new DataSpecReader(problem).read())
                : Optional.empty();
    }

    DataSpec dataSpec() {
        return dataSpec.orElseThrow(() ->
                new InputException(DataSpecReader.fileOf(problem), "no such file; it says how the tests are made"));
    }

    /** Each solver that the file names, by its path as that is typed there. */
    public Map<String, Path> solvers() {
        return dataSpec.stream()
                .flatMap(known -> Stream.concat(
                        known.solution().stream(), known.tests().stream().flatMap(spec -> solutionOf(spec).stream())))
                .collect(Collectors.toMap(
                        path -> path.text().strip(), this::pathOf, (first, second) -> first, TreeMap::new));
    }

    private Path pathOf(Yaml solution) {
        return problem.folder().resolve(solution.text().strip().replaceFirst("^/+", ""));
    }

    public boolean hasSeededCommands() {
        return dataSpec.map(known -> known.tests().stream().anyMatch(Generators::isSeeded))
                .orElseGet(() -> definition()
                        .filter(known -> known.hasConstraints()
                                || known.programs().generator().isPresent())
                        .isPresent());
    }

    /** The krait.yaml that says how tests are made. A generators.yaml takes its place. */
    Optional<Definition> definition() {
        return problem.definition().filter(known -> dataSpec.isEmpty());
    }

    private static boolean isSeeded(TestSpec spec) {
        return spec.isJudged()
                && spec.rule().invocation().filter(Invocation::isSeeded).isPresent();
    }

    /**
     * The distinct seeded commands, in all groups or in one.
     *
     * @param reference picks the solver for the test of that name
     */
    public List<SeededCommand> seededCommands(Optional<String> group, Function<String, Source> reference) {
        if (definition().isPresent()) {
            return generatorsOf(definition().get(), group).stream()
                    .map(generator ->
                            new SeededCommand(generator, Settings.ofSecretTests(problem), reference.apply("")))
                    .toList();
        }
        Map<List<Object>, SeededCommand> distinct = new LinkedHashMap<>();
        List<TestSpec> seeded =
                dataSpec().tests().stream().filter(Generators::isSeeded).toList();
        for (TestSpec spec : seeded) {
            if (group.map(name -> spec.isUnder(name.replaceFirst("/$", ""))).orElse(true)) {
                Invocation invocation = spec.rule().invocation().orElseThrow();
                List<Object> key =
                        List.of(invocation.describe(0), spec.settings().values());
                distinct.putIfAbsent(
                        key, new SeededCommand(invocation, spec.settings().values(), reference.apply(spec.name())));
            }
        }
        if (distinct.isEmpty()) {
            String groups = seeded.stream()
                    .map(spec -> spec.name().replaceFirst("/[^/]*$", ""))
                    .distinct()
                    .collect(Collectors.joining(", "));
            throw new InputException(
                    dataSpec().file(),
                    "has no command with {seed}"
                            + (seeded.isEmpty()
                                    ? ""
                                    : " in " + group.orElse("") + "; these groups have some: " + groups));
        }
        return List.copyOf(distinct.values());
    }

    private static List<? extends Generator> generatorsOf(Definition definition, Optional<String> group) {
        Optional<Path> program = definition.programs().generator();
        if (program.isPresent() && group.isPresent()) {
            throw new InputException(definition.file(), "has one generator for all groups, so --group does not apply");
        }
        if (program.isPresent()) {
            return List.of(Invocation.loose(Source.at(program.get())));
        }
        List<ModelGenerator> all = ModelGenerator.of(definition);
        String wanted = group.orElse(TestGroup.SECRET).replaceFirst("/$", "");
        List<ModelGenerator> chosen = all.stream()
                .filter(generator -> wanted.equals(TestGroup.SECRET)
                        || List.of(wanted, TestGroup.SECRET + "/" + wanted).contains(generator.group()))
                .toList();
        if (chosen.isEmpty()) {
            throw new InputException(
                    definition.file(),
                    "has no group " + wanted + "; it has "
                            + all.stream().map(ModelGenerator::group).collect(Collectors.joining(", ")));
        }
        return chosen;
    }

    /** The solver that generators.yaml names for a test. One that is named and missing is an error. */
    public Source reference(String test) {
        return reference(solutionOf(test), false);
    }

    Source reference(TestSpec spec) {
        return reference(solutionOf(spec), false);
    }

    /** As {@link #reference(String)}, but an accepted submission stands in for a missing solver, with a warning. */
    public Source referenceOrAccepted(String test) {
        return reference(solutionOf(test), true);
    }

    private static Optional<Yaml> solutionOf(TestSpec spec) {
        return spec.solution().filter(path -> !path.text("").isBlank());
    }

    private Optional<Yaml> solutionOf(String test) {
        return dataSpec.flatMap(known -> known.tests().stream()
                .filter(spec -> spec.name().equals(test))
                .findFirst()
                .flatMap(Generators::solutionOf)
                .or(known::solution));
    }

    private Source reference(Optional<Yaml> named, boolean lenient) {
        return references.get(named.map(Yaml::text).orElse(""), () -> {
            if (named.isEmpty()) {
                Optional<Definition> definition = problem.definition();
                return definition
                        .flatMap(Definition::solution)
                        .map(Source::at)
                        .orElseGet(() -> accepted(definition
                                .map(known -> known.file() + ": names no solution")
                                .orElse(problem.folder() + ": names no reference solver")));
            }
            // Links are resolved before "..", as the kernel does, so the path is shortened only if that is safe.
            Path path = pathOf(named.get());
            if (Files.exists(path)) {
                return Source.at(Folders.real(path).equals(Folders.real(path.normalize())) ? path.normalize() : path);
            }
            String warning =
                    named.get().describe("names the reference solver " + path.normalize() + ", which is missing");
            if (!lenient) {
                throw new InputException(warning);
            }
            return accepted(warning);
        });
    }

    private Source accepted(String warning) {
        Example example = ExampleReader.read(problem, ignored -> {}).stream()
                .filter(Example::isAccepted)
                .findFirst()
                .orElseThrow(
                        () -> new InputException(warning + ", and there is no accepted submission to take its place"));
        if (dataSpec.isPresent()) {
            warnings.accept(warning + "; the answers come from " + example.name());
        }
        return Source.of(example);
    }
}

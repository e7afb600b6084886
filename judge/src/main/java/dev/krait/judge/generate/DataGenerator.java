package dev.krait.judge.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.files.Workers;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.Problem;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.validate.OutputCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes all of a package's data from generators.yaml, in a folder of the caller's. */
public final class DataGenerator {
    private static final long MOST_COPIED = 2000 * Quantities.MIB;

    private final Generators generators;
    private final Problem problem;
    private final Plan plan;
    private final CaseMaker maker;
    private final Answers answers;
    private final Set<String> warnings = new ConcurrentSkipListSet<>();

    public DataGenerator(Generators generators, CaseMaker maker, OutputCheck outputs) {
        this.generators = generators;
        this.problem = generators.problem();
        this.plan = generators.plan();
        this.maker = maker;
        this.answers = new Answers(generators, maker, outputs, warnings::add);
    }

    /** The entries of {@code data/} that generators.yaml is in charge of. */
    public Set<String> roots() {
        return plan.roots();
    }

    /** Returns the number of tests. */
    public int writeTo(Path folder, int jobs, Progress progress) {
        plan.warnings().forEach(generators::warn);
        warnIfPresent("input_visualizer", Carryover.NO_PICTURES);
        warnIfPresent("answer_validators", "is not run, so answers are not checked for their form");
        plan.groupFiles().writeTo(folder);
        Map<List<Object>, List<Recipe>> alike = plan.recipes().stream()
                .sorted(Comparator.comparing(Recipe::root))
                .collect(Collectors.groupingBy(Recipe::identity, LinkedHashMap::new, Collectors.toList()));
        AtomicInteger done = new AtomicInteger();
        Workers.map(jobs, List.copyOf(alike.values()), recipes -> {
            write(recipes, folder);
            int count = done.addAndGet(recipes.size());
            progress.update(() -> count + "/" + plan.recipes().size() + " generated: "
                    + recipes.get(0).name());
            return count;
        });
        warnings.forEach(generators::warn);
        new Carryover(problem.folder().resolve("data"), plan, generators::warn).into(folder);
        return plan.recipes().size();
    }

    private void warnIfPresent(String name, String complaint) {
        if (!Folders.list(problem.folder().resolve(name)).isEmpty()) {
            generators.warn(problem.folder().resolve(name) + ": " + complaint);
        }
    }

    /** The files are made once, and validated with the settings of each place that they go to. */
    private void write(List<Recipe> alike, Path folder) {
        Recipe first = alike.get(0);
        Map<String, byte[]> files = gather(first);
        if (files.containsKey("in")) {
            alike.forEach(recipe -> validate(recipe, test(recipe, files)));
            answers.addTo(files, first, test(first, files));
        } else if (!isOnlyShown(first, files)) {
            throw first.place().error("gives no input: it needs one of generate, copy and in");
        }
        first.rule().links().forEach((extension, target) -> files.put(extension, first.required(files, target)));
        for (Recipe recipe : alike) {
            recipe.matches()
                    .forEach(match -> match.complaint(recipe.name(), files).ifPresent(warnings::add));
            files.forEach((extension, bytes) -> Folders.write(folder.resolve(recipe.name() + "." + extension), bytes));
        }
    }

    /** A sample may be there for the statement alone. */
    private static boolean isOnlyShown(Recipe recipe, Map<String, byte[]> files) {
        return recipe.root() == Root.SAMPLE
                && Stream.of("in.statement", "interaction").anyMatch(shown -> recipe.has(files, shown));
    }

    private Map<String, byte[]> gather(Recipe recipe) {
        Recipe.Rule rule = recipe.rule();
        Map<String, byte[]> files = new TreeMap<>();
        rule.invocation()
                .ifPresent(invocation ->
                        files.putAll(maker.generate(invocation, rule.seed(), recipe.describe(), warnings::add)));
        rule.copy().ifPresent(base -> copy(recipe, base, files));
        rule.typed().forEach((extension, text) -> files.put(extension, text.getBytes(UTF_8)));
        return files;
    }

    private static TestCase test(Recipe recipe, Map<String, byte[]> files) {
        Yaml own = Yaml.parse(recipe.name() + ".yaml", Text.decode(files.getOrDefault("yaml", new byte[0])));
        return TestCase.of(
                recipe.describe(),
                recipe.required(files, "in"),
                recipe.settings().with(own).values());
    }

    private void validate(Recipe recipe, TestCase test) {
        if (recipe.root() == Root.INVALID_INPUT) {
            if (!maker.inputs().isEmpty()
                    && maker.inputs().check(test, CaseMaker.LIMITS).isEmpty()) {
                throw new InputException(test.name() + ": no input validator rejects this invalid input");
            }
        } else if (recipe.root() != Root.TESTING_TOOL_TEST) {
            maker.validate(test);
        }
    }

    private static void copy(Recipe recipe, Path base, Map<String, byte[]> files) {
        List<String> present = Recipe.EXTENSIONS.stream()
                .filter(extension -> Files.exists(Path.of(base + "." + extension)))
                .toList();
        if (present.isEmpty()) {
            throw recipe.place().error("copies " + base + ".in, which does not exist; name it without its extension");
        }
        for (String extension : present) {
            byte[] bytes = Folders.read(Path.of(base + "." + extension), MOST_COPIED);
            files.put(extension, recipe.isJudged() && Recipe.TEXTS.contains(extension) ? Text.clean(bytes) : bytes);
        }
    }
}

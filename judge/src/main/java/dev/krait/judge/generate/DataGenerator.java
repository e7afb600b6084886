package dev.krait.judge.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.files.Folders;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Quantities;
import dev.krait.judge.files.Text;
import dev.krait.judge.files.Workers;
import dev.krait.judge.files.Yaml;
import dev.krait.judge.grade.Progress;
import dev.krait.judge.problem.TestCase;
import dev.krait.judge.validate.OutputCheck;
import dev.krait.judge.validate.Ruling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes all of a package's data from generators.yaml, in a folder of the caller's. */
public final class DataGenerator {
    private static final long MOST_COPIED = 2000 * Quantities.MIB;

    private final Generators generators;
    private final Plan plan;
    private final CaseMaker maker;
    private final OutputCheck outputs;

    public DataGenerator(Generators generators, CaseMaker maker, OutputCheck outputs) {
        this.generators = generators;
        this.plan = generators.plan();
        this.maker = maker;
        this.outputs = outputs;
    }

    /** The entries of {@code data/} that generators.yaml is in charge of. */
    public Set<String> roots() {
        return plan.roots();
    }

    /** Returns the number of tests. */
    public int writeTo(Path folder, int jobs, Progress progress) {
        plan.groupFiles().writeTo(folder);
        AtomicInteger done = new AtomicInteger();
        return Workers.map(jobs, plan.recipes(), recipe -> {
                    make(recipe)
                            .forEach((extension, bytes) ->
                                    Folders.write(folder.resolve(recipe.name() + "." + extension), bytes));
                    int count = done.incrementAndGet();
                    progress.update(() -> count + "/" + plan.recipes().size() + " generated: " + recipe.name());
                    return recipe;
                })
                .size();
    }

    private Map<String, byte[]> make(Recipe recipe) {
        String context = recipe.place().location() + ": " + recipe.name()
                + recipe.invocation()
                        .map(invocation -> " (" + invocation.describe(recipe.seed()) + ")")
                        .orElse("");
        Map<String, byte[]> files = new TreeMap<>();
        recipe.invocation().ifPresent(invocation -> files.putAll(generate(recipe, invocation, context)));
        recipe.copy().ifPresent(base -> copy(recipe, base, files));
        recipe.typed().forEach((extension, text) -> files.put(extension, text.getBytes(UTF_8)));
        byte[] input = files.get("in");
        if (input == null) {
            throw recipe.place().error("gives no input");
        }
        Yaml own = Yaml.parse(recipe.name() + ".yaml", Text.decode(files.getOrDefault("yaml", new byte[0])));
        TestCase test = TestCase.of(context, input, recipe.settings().with(own).values());
        if (recipe.isUnder("invalid_input")) {
            if (!maker.inputs().isEmpty()
                    && maker.inputs().check(test, CaseMaker.LIMITS).isEmpty()) {
                throw new InputException(context + ": no input validator rejects this invalid input");
            }
            return files;
        }
        maker.validate(test);
        byte[] given = files.get("ans");
        if (given == null) {
            files.put("ans", maker.solve(test, generators.reference(recipe.name())));
        } else if (recipe.isJudged() && recipe.solution().isPresent()) {
            Ruling ruling =
                    outputs.check(test.withAnswer(given), maker.solve(test, generators.reference(recipe.name())));
            if (!ruling.accepted()) {
                throw new InputException(
                        context + ": the reference solver does not match the given answer: " + ruling.message());
            }
        }
        return files;
    }

    private Map<String, byte[]> generate(Recipe recipe, Invocation invocation, String context) {
        for (int attempt = 0; ; attempt++) {
            try {
                return maker.generate(invocation, (recipe.seed() + attempt) % Invocation.SEEDS, context);
            } catch (InputException e) {
                if (attempt + 1 >= recipe.tries()) {
                    throw e;
                }
            }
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
            files.put(extension, recipe.isJudged() ? Text.clean(bytes) : bytes);
        }
    }
}

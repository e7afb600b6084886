package dev.krait.judge.tools.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.Judge;
import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.generate.CaseMaker;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.validate.OutputChecker;
import dev.krait.judge.core.yaml.Yaml;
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
final class DataGenerator {
    private static final long MOST_COPIED = 2000 * Quantities.MIB;

    private final Judge judge;
    private final Problem problem;
    private final DataSpec dataSpec;
    private final CaseMaker maker;
    private final Answers answers;
    /** Those of the parallel work, which are reported afterwards in a fixed order. */
    private final Set<String> warnings = new ConcurrentSkipListSet<>();

    DataGenerator(Judge judge, Problem problem, Generators generators, CaseMaker maker) {
        this.judge = judge;
        this.problem = problem;
        this.dataSpec = generators.dataSpec();
        this.maker = maker;
        this.answers =
                new Answers(problem, generators, maker, new OutputChecker(problem, judge.builder()), warnings::add);
    }

    void writeTo(Path folder) {
        dataSpec.warnings().forEach(judge::warn);
        warnIfPresent("input_visualizer", InheritedSettings.NO_PICTURES);
        warnIfPresent("answer_validators", "is not run, so answers are not checked for their form");
        dataSpec.groupFiles().writeTo(folder);
        Map<List<Object>, List<TestSpec>> alike = dataSpec.tests().stream()
                .sorted(Comparator.comparing(TestSpec::root))
                .collect(Collectors.groupingBy(TestSpec::identity, LinkedHashMap::new, Collectors.toList()));
        AtomicInteger done = new AtomicInteger();
        Parallel.map(judge.jobs(), List.copyOf(alike.values()), tests -> {
            write(tests, folder);
            int count = done.addAndGet(tests.size());
            judge.progress()
                    .update(() -> count + "/" + dataSpec.tests().size() + " generated: "
                            + tests.get(0).name());
            return count;
        });
        warnings.forEach(judge::warn);
    }

    private void warnIfPresent(String name, String warning) {
        if (!Folders.list(problem.folder().resolve(name)).isEmpty()) {
            judge.warn(problem.folder().resolve(name) + ": " + warning);
        }
    }

    /** The files are made once, and validated with the settings of each place that they go to. */
    private void write(List<TestSpec> alike, Path folder) {
        TestSpec first = alike.get(0);
        Map<String, byte[]> files = gather(first);
        if (files.containsKey("in")) {
            alike.forEach(spec -> validate(spec, test(spec, files)));
            answers.addTo(files, first, test(first, files));
        } else if (!isOnlyShown(first, files)) {
            throw first.place().error("gives no input: it needs one of generate, copy and in");
        }
        first.rule().links().forEach((extension, target) -> files.put(extension, first.required(files, target)));
        for (TestSpec spec : alike) {
            spec.matches().forEach(match -> match.warning(spec.name(), files).ifPresent(warnings::add));
            files.forEach((extension, bytes) -> Folders.write(folder.resolve(spec.name() + "." + extension), bytes));
        }
    }

    /** A sample may be there for the statement alone. */
    private static boolean isOnlyShown(TestSpec spec, Map<String, byte[]> files) {
        return spec.root() == TopFolder.SAMPLE
                && Stream.of("in.statement", "interaction").anyMatch(shown -> spec.has(files, shown));
    }

    private Map<String, byte[]> gather(TestSpec spec) {
        TestSpec.Rule rule = spec.rule();
        Map<String, byte[]> files = new TreeMap<>();
        rule.invocation()
                .ifPresent(invocation -> files.putAll(
                        maker.generate(invocation, rule.seed(), TestSpec.EXTENSIONS, spec.describe(), warnings::add)));
        rule.copy().ifPresent(base -> copy(spec, base, files));
        rule.typed().forEach((extension, text) -> files.put(extension, text.getBytes(UTF_8)));
        return files;
    }

    private static TestCase test(TestSpec spec, Map<String, byte[]> files) {
        Yaml own = Yaml.parse(spec.name() + ".yaml", Text.decode(files.getOrDefault("yaml", new byte[0])));
        return TestCase.of(
                spec.describe(),
                spec.required(files, "in"),
                spec.settings().with(own).values());
    }

    private void validate(TestSpec spec, TestCase test) {
        if (spec.root() == TopFolder.INVALID_INPUT) {
            if (!maker.inputs().isEmpty()
                    && maker.inputs().check(test, CaseMaker.LIMITS).isEmpty()) {
                throw new InputException(test.name() + ": no input validator rejects this invalid input");
            }
        } else if (spec.root() != TopFolder.TESTING_TOOL_TEST) {
            maker.validate(test);
        }
    }

    private static void copy(TestSpec spec, Path base, Map<String, byte[]> files) {
        List<String> present = TestSpec.EXTENSIONS.stream()
                .filter(extension -> Files.exists(Path.of(base + "." + extension)))
                .toList();
        if (present.isEmpty()) {
            throw spec.place().error("copies " + base + ".in, which does not exist; name it without its extension");
        }
        for (String extension : present) {
            byte[] bytes = Folders.read(Path.of(base + "." + extension), MOST_COPIED);
            files.put(extension, spec.isJudged() && TestSpec.TEXTS.contains(extension) ? Text.clean(bytes) : bytes);
        }
    }
}

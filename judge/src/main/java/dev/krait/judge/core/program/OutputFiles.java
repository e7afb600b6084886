package dev.krait.judge.core.program;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Digest;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.format.Diagnostics;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells which file of a submission to a submit-answer problem holds the output for which test. */
public final class OutputFiles {
    public static final long MOST_BYTES = 512 * Quantities.MIB;
    private static final String EXTENSION = ".out";
    private static final Pattern ENDING = Pattern.compile("(?i)(?:\\.(?:out|output|ans|txt))+$");
    /** Files are named as the inputs were: "output_07" goes with "input_07", and "7" with "07". */
    private static final Pattern PADDING = Pattern.compile("(?<=^|/)(?:in|out)(?:put)?[_-]?(?=\\d)|(?<!\\d)0+(?=\\d)");

    private final Map<String, TestCase> required = new LinkedHashMap<>();
    private final Map<String, String> names = new HashMap<>();
    /** By each ending of their names, such as "secret/small/1", "small/1" and "1". */
    private final Map<String, List<TestCase>> byEnding = new HashMap<>();

    private final Map<String, List<TestCase>> byLooseEnding = new HashMap<>();

    public OutputFiles(Problem problem) {
        List<TestCase> secret = TestCase.under(TestGroup.SECRET, problem.tests());
        for (TestCase test : problem.tests()) {
            String name = test.name().replaceFirst("^" + TestGroup.SECRET + "/", "") + EXTENSION;
            names.put(test.name(), name);
            if (secret.isEmpty() || !isSample(test)) {
                required.put(name, test);
            }
            for (String ending : endings(test.name())) {
                byEnding.computeIfAbsent(ending, key -> new ArrayList<>()).add(test);
                byLooseEnding
                        .computeIfAbsent(loosely(ending), key -> new ArrayList<>())
                        .add(test);
            }
        }
    }

    /** The tests that need an output, by the name that its file should have. A sample's answer is public, so it needs none. */
    public Map<String, TestCase> required() {
        return required;
    }

    public String nameOf(TestCase test) {
        return requireNonNull(names.get(test.name()));
    }

    /** The tests that a file may be for, by the longest ending of its path that any test's name has. */
    public List<TestCase> testsOf(String file) {
        List<TestCase> named = endings(ENDING.matcher(file).replaceFirst("")).stream()
                .flatMap(ending -> Stream.of(byEnding.get(ending), byLooseEnding.get(loosely(ending))))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(List.of());
        List<TestCase> secret = named.stream().filter(test -> !isSample(test)).toList();
        return secret.isEmpty() ? named : secret;
    }

    /** The names of the files that are outputs. Where one test needs one, a lone text file may have any name. */
    public List<String> among(Collection<String> files) {
        List<String> named =
                files.stream().filter(file -> !testsOf(file).isEmpty()).toList();
        List<String> texts = files.stream().filter(ENDING.asPredicate()).toList();
        return named.isEmpty() && required.size() == 1 && texts.size() == 1 ? texts : named;
    }

    /** The outputs, named after their tests. Where it is unclear which is which, that is a {@link BuildException}. */
    FileSet arrange(Source source) {
        if (source.size() > MOST_BYTES) {
            throw new BuildException("the files exceed the size limit of " + Quantities.size(MOST_BYTES));
        }
        Map<String, String> chosen = new HashMap<>();
        Map<String, FileSet.Entry> outputs = new HashMap<>();
        for (String file : among(source.files().keySet())) {
            TestCase test = onlyTestOf(file);
            Content output = new Content.Stored(requireNonNull(source.files().get(file)));
            FileSet.Entry other = outputs.put(test.name() + EXTENSION, new FileSet.Entry(output, false));
            String otherFile = chosen.put(test.name(), file);
            if (other != null && !Digest.checksum(other.content()).equals(Digest.checksum(output))) {
                throw new BuildException(Excerpts.line(
                        otherFile + " and " + file + " are different outputs for one test; submit only one"));
            }
        }
        if (outputs.isEmpty()) {
            throw new BuildException(whatIsTaken());
        }
        return new FileSet(outputs);
    }

    private TestCase onlyTestOf(String file) {
        List<TestCase> tests = testsOf(file);
        if (tests.size() > 1) {
            throw new BuildException(Excerpts.line(file + " could be for several tests; name it " + nameOf(tests.get(0))
                    + " or " + nameOf(tests.get(1)) + ", with the folder"));
        }
        return tests.isEmpty() ? required.values().iterator().next() : tests.get(0);
    }

    /** What to tell someone whose files hold no output. */
    public String whatIsTaken() {
        return "this problem takes no program, but a file with the output for each test, named "
                + Diagnostics.some(List.copyOf(required.keySet()), 3);
    }

    /** For a submission that has been built. */
    public static Optional<Content> outputFor(TestCase test, Program submission) {
        return Optional.ofNullable(submission.sources().entries().get(test.name() + EXTENSION))
                .map(FileSet.Entry::content);
    }

    private static boolean isSample(TestCase test) {
        return test.name().startsWith(TestGroup.SAMPLE + "/");
    }

    private static List<String> endings(String path) {
        List<String> parts = List.of(path.split("/"));
        return IntStream.range(0, parts.size())
                .mapToObj(first -> String.join("/", parts.subList(first, parts.size())))
                .toList();
    }

    private static String loosely(String name) {
        return PADDING.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
    }
}

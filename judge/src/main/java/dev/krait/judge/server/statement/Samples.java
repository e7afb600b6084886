package dev.krait.judge.server.statement;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses what is shown of each sample, and what is downloaded. */
final class Samples {
    static final int MOST_BYTES = 16 * 1024;
    static final int MOST_LINES = 200;

    private static final String FOLDER = TestGroup.SAMPLE + "/";
    private static final Pattern SHOWN_ONLY = Pattern.compile("(.+)\\.(?:in\\.statement|interaction)");

    private final Problem problem;
    private final Downloads downloads;
    private final boolean packaged;
    private final Path data;

    Samples(Problem problem, Downloads downloads) {
        this.problem = problem;
        this.downloads = downloads;
        this.packaged = ProblemFinder.isPackage(problem.folder());
        this.data = packaged ? downloads.root().resolve("data") : downloads.root();
    }

    List<Sample> read() {
        Map<String, Optional<TestCase>> tests = packaged ? new TreeMap<>() : new LinkedHashMap<>();
        if (packaged) {
            // A sample may be there for the statement alone.
            downloads.list(data.resolve(TestGroup.SAMPLE)).stream()
                    .map(file -> SHOWN_ONLY.matcher(Folders.name(file)))
                    .filter(Matcher::matches)
                    .forEach(name -> tests.put(FOLDER + name.group(1), Optional.empty()));
        }
        problem.tests().stream()
                .filter(test -> Statement.isSample(problem, test))
                .forEach(test -> tests.put(test.name(), Optional.of(test)));
        List<Sample> samples = new ArrayList<>();
        tests.forEach((name, test) ->
                downloads.attempt(() -> read(samples.size() + 1, name, test)).ifPresent(samples::add));
        return List.copyOf(samples);
    }

    private Sample read(int number, String name, Optional<TestCase> test) {
        Optional<Content> log = beside(name, "interaction");
        // Where a validator stands between the program and the test, the test's own files are the validator's secret.
        Optional<TestCase> open = test.filter(any -> problem.type().showsTestFiles() && log.isEmpty());
        Optional<Content> input = beside(name, "in.statement").or(() -> open.map(TestCase::input));
        Optional<Content> output = beside(name, "ans.statement")
                .or(() -> packaged ? beside(name, "out") : Optional.empty())
                .or(() -> open.map(TestCase::answer));
        if (log.isEmpty() && input.isEmpty() && output.isEmpty()) {
            throw new InputException(
                    data.resolve(name + ".in"),
                    "is not shown, as the problem is interactive or multi-pass; add a .interaction file");
        }
        String key = packaged || (problem.definition().isPresent() && name.startsWith(FOLDER)) ? name : FOLDER + name;
        List<Sample.Pane> panes = new ArrayList<>();
        List<String> others = new ArrayList<>();
        test.map(known -> known.settings().arguments())
                .filter(arguments -> !arguments.isEmpty())
                .ifPresent(arguments -> panes.add(
                        new Sample.Pane("Arguments", String.join(" ", arguments), false, false, Optional.empty())));
        log.ifPresent(text -> panes.add(pane("Interaction", text, true, downloads.offer(key + ".interaction", text))));
        add("Input", input, beside(name, "in.download"), key + ".in", panes, others);
        test.map(TestCase::readFiles)
                .orElse(FileSet.EMPTY)
                .entries()
                .forEach((file, entry) -> add(
                        file, Optional.of(entry.content()), Optional.empty(), key + ".files/" + file, panes, others));
        add("Output", output, beside(name, "ans.download"), key + ".ans", panes, others);
        return new Sample(number, List.copyOf(panes), List.copyOf(others));
    }

    private void add(
            String label,
            Optional<Content> shown,
            Optional<Content> download,
            String key,
            List<Sample.Pane> panes,
            List<String> others) {
        download.or(() -> shown).ifPresent(content -> {
            downloads.offer(key, content);
            shown.map(text -> pane(label, text, false, key))
                    .filter(pane -> pane.text().indexOf('\0') < 0)
                    .ifPresentOrElse(panes::add, () -> others.add(key));
        });
    }

    private Optional<Content> beside(String name, String extension) {
        return Optional.of(data.resolve(name + "." + extension))
                .filter(Files::exists)
                .map(file -> new Content.Stored(downloads.requireInside(file)));
    }

    private static Sample.Pane pane(String label, Content content, boolean interaction, String key) {
        String start = Text.read(start(content));
        List<String> lines = start.lines().toList();
        boolean cut = content.size() > MOST_BYTES || lines.size() > MOST_LINES;
        String text = cut ? lines.stream().limit(MOST_LINES).collect(Collectors.joining("\n")) : start;
        return new Sample.Pane(label, text, interaction, cut, Optional.of(key));
    }

    private static byte[] start(Content content) {
        byte[] bytes = content.read(0, MOST_BYTES + 1);
        // Half of a UTF-8 character would make the whole look like Windows-1252.
        int end = Math.min(bytes.length, MOST_BYTES);
        while (end < bytes.length && end > MOST_BYTES - 3 && (bytes[end] & 0xc0) == 0x80) {
            end--;
        }
        return Arrays.copyOf(bytes, end);
    }
}

package dev.krait.judge.core.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.FileSet;
import dev.krait.judge.core.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A test's data as every report shows it. */
public final class TestData {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:=+,@%-]+");
    private static final int MOST_FILES = 5;

    private TestData() {}

    /** What the program is given besides its standard input, by heading. Each text is cut to {@code mostBytes}. */
    public static Map<String, String> argumentsAndFiles(TestCase test, int mostBytes) {
        Map<String, String> texts = new LinkedHashMap<>();
        if (!test.settings().arguments().isEmpty()) {
            texts.put("Arguments", start(commandLine(test.settings().arguments()), mostBytes));
        }
        try {
            FileSet files = test.readFiles();
            files.entries().entrySet().stream().limit(MOST_FILES).forEach(file -> {
                String text = start(file.getValue().content(), mostBytes);
                texts.put("File " + Excerpts.line(file.getKey()), text.isEmpty() ? "(empty)" : text);
            });
            List<String> others = files.names().stream().skip(MOST_FILES).toList();
            if (!others.isEmpty()) {
                texts.put(Quantities.count(others.size(), "more file"), start(String.join("\n", others), mostBytes));
            }
        } catch (InputException e) {
            texts.put("Files", "[cannot be read]");
        }
        return texts;
    }

    /** The words as one would type them in a shell. */
    public static String commandLine(List<String> words) {
        return words.stream()
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }

    private static String start(String text, int mostBytes) {
        return start(new Content.Held(text.getBytes(UTF_8)), mostBytes);
    }

    /** Reads no more of a file than is shown. */
    public static String start(Content content, int mostBytes) {
        try (InputStream input = content.open()) {
            String text = Excerpts.lines(new String(input.readNBytes(mostBytes), UTF_8))
                    .stripTrailing();
            return content.size() > mostBytes ? text + "…\n[" + Quantities.size(content.size()) + " in all]" : text;
        } catch (IOException e) {
            return "[cannot be read: " + InputException.reason(e) + "]";
        }
    }
}

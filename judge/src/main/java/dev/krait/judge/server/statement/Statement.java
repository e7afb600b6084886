package dev.krait.judge.server.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.TestGroup;
import dev.krait.judge.core.sandbox.Sandbox;
import dev.krait.judge.core.view.Words;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * All that a contestant may read of a problem.
 *
 * @param texts one for each human language, English first
 * @param attachments keys of {@code files}
 * @param templates starting code, by language id
 * @param files everything that may be downloaded, by relative name
 */
public record Statement(
        List<Text> texts,
        List<Sample> samples,
        List<String> attachments,
        Map<String, Template> templates,
        Map<String, Content> files) {
    public static final String MARKDOWN_FILE = "problem.md";

    public record Template(String fileName, String text) {}

    /** What a passage's content is. */
    public enum Kind {
        /** Sanitised. The passages are well formed only when taken together. */
        HTML,
        /** A key of {@code files}. */
        PDF,
        SOURCE
    }

    /** A stretch of text, and the samples that follow it. */
    public record Passage(String content, List<Sample> samples) {}

    public record Text(String language, Kind kind, List<Passage> passages) {
        /** As its speakers call it. */
        public String languageName() {
            Locale locale = Locale.forLanguageTag(language);
            return locale.getDisplayName(locale);
        }
    }

    /** What is wrong with the package's files is a warning. The sandbox is asked for only to convert LaTeX. */
    public static Statement of(
            Problem problem,
            Languages languages,
            Supplier<Sandbox> sandbox,
            Map<String, String> environment,
            Consumer<String> warnings) {
        Downloads downloads = new Downloads(problem.folder(), warnings);
        List<Sample> samples = new Samples(problem, downloads).read();
        List<Text> texts = new Texts(problem, samples, downloads, new Converters(sandbox, environment)).read();
        Attachments attachments = new Attachments(problem, languages, downloads);
        return new Statement(texts, samples, attachments.names(), attachments.templates(), downloads.files());
    }

    /** Whether a link would put a secret among the files for contestants, in a copy of the package that has no links. */
    public static boolean isDisguisedSecret(Path folder, String name) {
        return new Downloads(folder, warning -> {}).disguises(name);
    }

    /** Whether contestants could download a file or folder of a problem. */
    public static boolean isPublic(Path folder, Path place) {
        Downloads downloads = new Downloads(folder, warning -> {});
        return Stream.concat(Stream.of(place), Folders.filesUnder(place).stream())
                .map(Folders::real)
                .anyMatch(downloads::isPublic);
    }

    /** The text in a language, or else the first. */
    public Optional<Text> text(String language) {
        return Stream.concat(texts.stream().filter(text -> text.language().equalsIgnoreCase(language)), texts.stream())
                .findFirst();
    }

    /** The address of one of the files, from the page that offers it. */
    public static String address(String name) {
        return "files/" + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/");
    }

    /** A krait.yaml states no title, so the heading that opens its statement is one. */
    public static String titleOf(Problem problem) {
        return Texts.heading(problem).map(Excerpts::line).orElseGet(() -> Words.title(problem));
    }

    /** Whether the statement shows the test. */
    public static boolean isSample(Problem problem, TestCase test) {
        return !problem.isUnitTest(test)
                && (ProblemFinder.isPackage(problem.folder())
                        ? test.name().startsWith(TestGroup.SAMPLE + "/")
                        : test.settings().display().fullFeedback());
    }
}

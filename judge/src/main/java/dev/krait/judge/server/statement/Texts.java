package dev.krait.judge.server.statement;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.format.ProblemFinder;
import dev.krait.judge.core.format.StatementName;
import dev.krait.judge.core.problem.Definition;
import dev.krait.judge.core.problem.Problem;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a problem's statements, and picks the best one that can be shown in each language. */
record Texts(Problem problem, List<Sample> samples, Downloads downloads, Converters converters) {
    private static final String ENGLISH = "en";
    private static final List<String> BEST_FIRST = List.of("md", "tex", "pdf", "html", "txt");
    private static final Pattern PLACE = Pattern.compile("<hr class=\"(nextsample|remainingsamples)\" />");

    private static final Pattern HEADING = Pattern.compile("\\A\\s*+# +(\\S.{0,99})(?:\\R|\\z)");

    /** The heading that opens the problem.md of a krait.yaml. */
    static Optional<String> heading(Problem problem) {
        return Optional.of(problem.folder().resolve(Statement.MARKDOWN_FILE))
                .filter(file ->
                        problem.definition().isPresent() && problem.titles().isEmpty())
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .filter(file -> file.toFile().length() <= Downloads.MOST_TEXT_BYTES)
                .flatMap(file -> HEADING.matcher(Downloads.text(file)).results().findFirst())
                .map(found -> found.group(1).strip());
    }

    /** The page has the title as its own heading. */
    private String markdown(Path file) {
        String text = problem.constants().apply(Downloads.text(file));
        boolean titles = file.equals(downloads.root().resolve(Statement.MARKDOWN_FILE))
                && heading(problem).isPresent();
        return titles ? HEADING.matcher(text).replaceFirst("") : text;
    }

    List<Statement.Text> read() {
        TreeMap<String, List<Path>> found =
                new TreeMap<>(Comparator.comparing((String language) -> !language.matches(ENGLISH + "(-.*)?"))
                        .thenComparing(String.CASE_INSENSITIVE_ORDER));
        Path root = downloads.root();
        if (ProblemFinder.isPackage(root) || problem.definition().isPresent()) {
            find(root.resolve("statement"), ENGLISH, found);
            find(root.resolve("problem_statement"), ENGLISH, found);
        }

        // DOMjudge's problem.pdf does not say what language it is in.
        find(root, found.isEmpty() ? ENGLISH : found.firstKey(), found);

        if (found.isEmpty() && problem.definition().isPresent()) {
            Definition definition = problem.definition().get();
            return List.of(html(ENGLISH, definition.file(), Markdown.html(Summary.of(definition))));
        }
        return found.entrySet().stream()
                .flatMap(entry -> best(entry.getKey(), entry.getValue()).stream())
                .toList();
    }

    private void find(Path folder, String unstated, Map<String, List<Path>> found) {
        List<Path> files = new ArrayList<>(downloads.list(folder));
        files.sort(Comparator.comparing(file -> BEST_FIRST.indexOf(type(file))));
        for (Path file : files) {
            Optional<StatementName> name = StatementName.of(Folders.name(file));
            if (name.isPresent()
                    && downloads.attempt(() -> downloads.requirePublic(file)).isPresent()) {
                found.computeIfAbsent(name.get().language().orElse(unstated), language -> new ArrayList<>())
                        .add(file);
            }
        }
    }

    private Optional<Statement.Text> best(String language, List<Path> files) {
        boolean hasPdf = files.stream().map(Texts::type).anyMatch("pdf"::equals);
        Optional<Statement.Text> source = Optional.empty();
        for (Path file : files) {
            Optional<Statement.Text> text;
            if (type(file).equals("tex")) {
                Optional<String> latex =
                        downloads.attempt(() -> new Latex(file, problem.constants(), downloads).read());
                source = source.or(() -> latex.map(body -> whole(language, Statement.Kind.SOURCE, body)));
                text = latex.flatMap(
                        body -> downloads.attempt(() -> html(language, file, convert(file, body, hasPdf))));
            } else {
                text = downloads.attempt(() -> read(language, file));
            }
            if (text.isPresent()) {
                return text;
            }
        }
        return source;
    }

    private String convert(Path file, String latex, boolean hasPdf) {
        if (latex.contains("\\begin{tikzpicture}")) {
            String loss = "has a TikZ drawing, which only a PDF of the statement can show";
            if (hasPdf) {
                throw new InputException(file, loss);
            }
            downloads.warn(file + ": " + loss);
        }
        return converters.html(file, latex);
    }

    private Statement.Text read(String language, Path file) {
        return switch (type(file)) {
            case "md" -> html(language, file, Markdown.html(markdown(file)));
            case "html" -> html(language, file, Downloads.text(file));
            case "pdf" -> whole(language, Statement.Kind.PDF, downloads.offer(file));
            default -> whole(language, Statement.Kind.SOURCE, Downloads.text(file));
        };
    }

    private Statement.Text whole(String language, Statement.Kind kind, String content) {
        return new Statement.Text(language, kind, List.of(new Statement.Passage(content, samples)));
    }

    private Statement.Text html(String language, Path file, String untrusted) {
        String html = Sanitizer.clean(
                untrusted,
                new References(file, downloads, type(file).equals("tex") ? Optional.of(converters) : Optional.empty()));
        List<Statement.Passage> passages = new ArrayList<>();
        int start = 0;
        int shown = 0;
        for (Matcher place = PLACE.matcher(html); place.find(); start = place.end()) {
            int upTo = place.group(1).equals("nextsample") ? shown + 1 : samples.size();
            if (upTo > samples.size()) {
                downloads.warn(file + ": asks for the next sample when none is left");
                upTo = shown;
            }
            passages.add(new Statement.Passage(html.substring(start, place.start()), samples.subList(shown, upTo)));
            shown = upTo;
        }
        passages.add(new Statement.Passage(html.substring(start), samples.subList(shown, samples.size())));
        return new Statement.Text(language, Statement.Kind.HTML, List.copyOf(passages));
    }

    private static String type(Path file) {
        return Folders.extension(Folders.name(file)).toLowerCase(Locale.ROOT);
    }
}

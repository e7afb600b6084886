package dev.krait.judge.core.polygon;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.files.Content;
import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.files.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Carries over a Polygon package's statements, from olymp.sty's LaTeX to the format's. */
record PolygonStatements(Xml problem, ConvertedPackage target) {
    private static final long MOST_BYTES = 16 * Quantities.MIB;
    private static final Pattern OPENING = Pattern.compile("(?s)\\A.*?\\\\begin\\{problem}[^\\n]*");
    /** Polygon's own commands, and what takes their place. The samples are shown from {@code data/sample}. */
    private static final List<Map.Entry<String, String>> COMMANDS = List.of(
            Map.entry("(?s)\\\\begin\\{example(\\w*)}.*?\\\\end\\{example\\1}|\\\\Examples?\\b|\\\\end\\{problem}", ""),
            Map.entry("\\\\(Input|Output)File\\b", "\\\\section*{$1}"),
            Map.entry(
                    "\\\\(Interaction|Scoring|Notes?|Constraints|Explanations?|Specification)\\b", "\\\\section*{$1}"),
            Map.entry("\\\\t\\{", "\\\\texttt{"));

    /** Returns the problem's name in the language of each statement. */
    Map<String, String> write(String fallbackName) {
        Map<String, String> names = new TreeMap<>();
        Set<String> languages = new LinkedHashSet<>();
        problem.all("statements/statement").forEach(statement -> languages.add(statement.get("language")));
        for (String language : languages) {
            Optional<String> code = codeOf(language);
            String name = nameIn(language).orElse(fallbackName);
            if (code.isPresent() && write(language, "statement/problem." + code.get(), name)) {
                names.put(code.get(), name);
            } else {
                target.lose("the statement in " + language
                        + ", which is in neither LaTeX nor PDF, or in no known language");
            }
        }
        if (names.isEmpty()) {
            names.put("en", nameIn("english").orElse(fallbackName));
            target.put("statement/problem.en.md", "This problem has no statement yet.\n");
            target.lose("there is no statement, so statement/problem.en.md, which the format needs, only says so");
        }
        return names;
    }

    private Optional<String> nameIn(String language) {
        List<Xml> names = problem.all("names/name");
        return Stream.concat(names.stream().filter(name -> name.get("language").equals(language)), names.stream())
                .map(name -> name.get("value"))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    /** Polygon names a language in English. */
    private static Optional<String> codeOf(String language) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> Locale.forLanguageTag(code)
                        .getDisplayLanguage(Locale.ENGLISH)
                        .equalsIgnoreCase(language))
                .findFirst();
    }

    private Optional<Xml> statement(String language, String type) {
        return problem.all("statements/statement").stream()
                .filter(found -> found.get("language").equals(language)
                        && found.get("type").equals(type))
                .filter(found -> Files.isRegularFile(found.resolve(found.get("path"))))
                .findFirst();
    }

    private boolean write(String language, String stem, String name) {
        Optional<Xml> pdf = statement(language, "application/pdf");
        Optional<Xml> latex = statement(language, "application/x-tex");
        pdf.ifPresent(found -> target.put(stem + ".pdf", new Content.Stored(found.path())));
        latex.ifPresent(found -> {
            String text = OPENING.matcher(Text.read(Folders.read(found.path(), MOST_BYTES)))
                    .replaceFirst("");
            for (Map.Entry<String, String> command : COMMANDS) {
                text = text.replaceAll(command.getKey(), command.getValue());
            }
            target.put(
                    stem + ".tex",
                    "\\problemname{" + name.replaceAll("[\\\\{}^~]", "").replaceAll("[#$%&_]", "\\\\$0") + "}\n\n"
                            + text.strip() + "\n");
            for (Path file : Folders.list(found.path().resolveSibling(""))) {
                String own = Folders.name(file);
                if (Files.isRegularFile(file)
                        && text.contains(Folders.stem(own))
                        && !own.matches("(problem|tutorial|example)\\..*")) {
                    target.put(
                            "statement/" + own,
                            new Content.Stored(
                                    found.resolve(file.toAbsolutePath().toString())));
                }
            }
        });
        return pdf.isPresent() || latex.isPresent();
    }

    /** What the statement shows of a sample, which may have been written by hand. Samples count from 1. */
    Optional<Path> example(int number, String ending) {
        return problem.all("statements/statement").stream()
                .map(found -> Path.of(found.get("path"))
                        .resolveSibling(String.format(Locale.ROOT, "example.%02d%s", number, ending)))
                .map(path -> problem.resolve(path.toString()))
                .filter(Files::isRegularFile)
                .findFirst();
    }
}

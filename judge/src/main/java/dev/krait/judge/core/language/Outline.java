package dev.krait.judge.core.language;

import dev.krait.judge.core.files.Folders;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the text of one source says about the other files of its program. It is found by patterns and not by parsing, so
 * it is a good guess and no more.
 *
 * @param code the text without its comments and the contents of its strings
 * @param words those of the code
 * @param imports the words of its import statements
 * @param strings its short string literals, which may be paths
 * @param fileNames the last part of each of those and of each included path, in lower case
 * @param externs the variables that it declares and another file defines
 * @param types the classes and other types that it declares
 * @param definitions the names that it defines for other files to use without an import
 */
public record Outline(
        Language language,
        String code,
        Set<String> words,
        Set<String> imports,
        List<Include> includes,
        Set<String> strings,
        Set<String> fileNames,
        Set<String> externs,
        Set<String> types,
        Set<String> definitions,
        boolean readsInput,
        boolean canStart) {
    /** Only this much of a file is read for its outline. */
    public static final int MOST_BYTES = 1 << 20;

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_]++");
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^[ \\t]*+from [\\w.]*\\w(?= import)|^[ \\t]*+from \\.++ import \\([^)]{0,300}"
                    + "|(?:(?:^|[;:\\]])[ \\t]*+(?:import\\b|from \\.|(?:pub(?:\\(\\w++\\))? )?mod\\b)"
                    + "|\\b(?:require|import) ?\\(|\\bfrom ?[\"'])[^#\\n]{0,300}");
    private static final Pattern IMPORTED = Pattern.compile("[\\p{L}\\p{N}_-]++");
    private static final Pattern INCLUDE =
            Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+([<\"])([^<>\"\\p{Cc}]{1,200}+)[>\"]");
    private static final Pattern STRING = Pattern.compile("(?<=[\"'`])[^\"'`\\p{Cc}]{1,80}+(?=[\"'`])");
    private static final Pattern FILE_NAME = Pattern.compile("(?<=[\"'`</\\\\])[^\"'`<>/\\\\\\n]{1,100}+(?=[\"'`>])");
    private static final Pattern EXTERN = Pattern.compile("\\bextern\\b[^;{(]{0,200}+;");
    private static final Pattern VARIABLE = Pattern.compile("\\b\\w++(?=\\s*+[;,\\[])");
    private static final Pattern TYPE =
            Pattern.compile("\\b(?=\\S)(?<=\\b(?:class|interface|enum|record|struct|object)\\s{1,9})[\\p{L}\\p{N}_]++");

    /** Modules with these names stand for their folder. */
    private static final Set<String> INDEXES = Set.of("__init__", "mod", "index");

    /**
     * One {@code #include} line.
     *
     * @param written the path as it stands there
     * @param quoted false if it is in angle brackets
     */
    public record Include(String written, boolean quoted) {
        /** Windows takes a backslash for a slash. */
        public String path() {
            return written.replaceAll("\\\\+", "/");
        }
    }

    public static Outline read(Language language, Path file) {
        return of(language, Folders.beginning(file, MOST_BYTES));
    }

    public static Outline of(Language language, String source) {
        String text = source.substring(0, Math.min(source.length(), MOST_BYTES)).replace('\r', '\n');
        Syntax syntax = language.syntax();
        String code = syntax.code(text);
        return new Outline(
                language,
                code,
                found(WORD, code),
                found(IMPORTED, String.join(" ", found(IMPORT, text))),
                language.sources().includes() ? includesIn(text) : List.of(),
                found(STRING, text),
                found(FILE_NAME, text.toLowerCase(Locale.ROOT)),
                found(VARIABLE, String.join(" ", found(EXTERN, code))),
                found(TYPE, code),
                syntax.definitions(code),
                syntax.readsStandardInput(text),
                syntax.canStart(text));
    }

    /** Whether they make a program that can start, and reads its input. */
    public static boolean areWholeProgram(Collection<Outline> outlines) {
        return outlines.stream().anyMatch(Outline::readsInput)
                && outlines.stream().anyMatch(Outline::canStart);
    }

    /** Far quicker than the whole outline. */
    public static List<Include> includesIn(String text) {
        return INCLUDE.matcher(text)
                .results()
                .map(line -> new Include(line.group(2), line.group(1).equals("\"")))
                .toList();
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    /** The last part of a path. */
    public static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static boolean standsForItsFolder(String path) {
        return INDEXES.contains(Folders.stem(fileName(path)));
    }

    /** Whether it has the file's name in quotes, or includes it. Case does not matter, as it does not on Windows. */
    public boolean names(String path) {
        return fileNames.contains(fileName(path).toLowerCase(Locale.ROOT));
    }

    /** Whether it includes a header that is named as the source is, as "list.h" is for "list.c". */
    public boolean includesHeaderOf(String path) {
        String stem = Folders.stem(fileName(path));
        return includes.stream()
                .map(include -> fileName(include.path()))
                .anyMatch(name -> Languages.isHeader(name) && Folders.stem(name).equalsIgnoreCase(stem));
    }

    /** Whether it includes or imports another file of its language, or names the class that the file is named after. */
    public boolean uses(String path, Supplier<Outline> other) {
        String name = fileName(path);
        String stem = Folders.stem(name);
        if (language.sources().includes()) {
            return names(name)
                    && includes.stream()
                            .anyMatch(include -> fileName(include.path()).equalsIgnoreCase(name));
        }
        if (language.sources().entries().isEmpty()) {
            return words.contains(stem)
                    && !types.contains(stem)
                    && other.get().types.contains(stem);
        }
        String folder = fileName(path.substring(0, Math.max(0, path.lastIndexOf('/'))));
        return imports.contains(stem) || (imports.contains(folder) && (INDEXES.contains(stem) || words.contains(stem)));
    }
}

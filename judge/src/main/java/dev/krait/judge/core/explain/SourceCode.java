package dev.krait.judge.core.explain;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.language.Languages;
import dev.krait.judge.core.program.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A submission's code, to be searched with patterns. Comments are removed, and strings keep only the characters of a
 * file name, so neither can be mistaken for code. It is no parser, and serves explanations only.
 */
final class SourceCode {
    private static final int MOST_CHARACTERS = 200_000;
    private static final int MOST_MATCHES = 6;
    private static final int DEEPEST_CALL = 3;

    private static final Languages LANGUAGES = Languages.builtIn();
    private static final Pattern LOOP = Pattern.compile("\\b(?:for|while|do)\\b");
    private static final Pattern BRANCH =
            Pattern.compile("\\b(?:if(?! __name__)|elif|else|case|try|catch|except)\\b|\\?|&&");
    private static final Pattern FUNCTION = Pattern.compile("\\b(\\w++)\\s*+\\([^()]*+\\)[\\w\\s,.>-]*+[{:]\\s*+\\z");

    private final String text;
    private final boolean python;

    /** A very large submission counts as empty. */
    SourceCode(Source source) {
        List<Listing> files = Listing.of(source)
                .filter(file -> LANGUAGES.ofCode(file.name()).isPresent())
                .toList();
        python = files.stream().allMatch(file -> Folders.extension(file.name()).startsWith("py"));
        String all = files.stream().flatMap(file -> file.lines().stream()).collect(Collectors.joining("\n"));
        text = all.isEmpty() || all.length() > MOST_CHARACTERS
                ? ""
                : LANGUAGES
                        .ofCode(files.get(0).name())
                        .orElseThrow()
                        .syntax()
                        .commentOrString()
                        .matcher(all)
                        .replaceAll(SourceCode::blank);
    }

    private static String blank(MatchResult commentOrString) {
        String found = commentOrString.group();
        return found.startsWith("/") || found.startsWith("#") ? " " : '"' + found.replaceAll("[^\\w./+-]", "") + '"';
    }

    boolean has(Pattern pattern) {
        return pattern.matcher(text).find();
    }

    /** The first few matches. */
    List<MatchResult> find(Pattern pattern) {
        return pattern.matcher(text).results().limit(MOST_MATCHES).toList();
    }

    /** How often the code at a position runs, as far as the text shows: 0, 1, or 2 for more than once. */
    int runs(int position) {
        return runs(position, DEEPEST_CALL);
    }

    private int runs(int position, int depth) {
        boolean repeats = false;
        for (String header : headers(position)) {
            // A test for null guards something that is made only once.
            if (header.matches("(?s).*==\\s*null.*")) {
                return 1;
            }
            Matcher function = FUNCTION.matcher(header);
            if (LOOP.matcher(header).find()) {
                repeats = true;
            } else if (!BRANCH.matcher(header).find()
                    && function.find()
                    && !function.group(1).matches("main|run|switch")
                    && depth > 0) {
                int calls = calls(function.group(1)).stream()
                        .mapToInt(call -> runs(call.start(), depth - 1))
                        .sum();
                return Math.min(2, repeats ? 2 * calls : calls);
            }
        }
        return repeats ? 2 : 1;
    }

    /** A definition is told from a call by the body that follows it, or by "def" or "void" before it. */
    private List<MatchResult> calls(String function) {
        return find(Pattern.compile("(?<!def |void )\\b" + function + "\\s*+\\((?![^()]*+\\)[\\w\\s,.>-]*+\\{)"));
    }

    /** Whether the code at a position runs, and is under no condition, not even the preprocessor's. */
    boolean alwaysRuns(int position) {
        String before = text.substring(0, position);
        boolean inPreprocessorBranch = before.split("#\\s*if", -1).length > before.split("#\\s*endif", -1).length;
        List<String> headers = headers(position);
        // The condition of an "if" itself always runs, and what a macro holds may not.
        boolean inCondition = headers.get(0).matches("\\s*if\\s*\\([\\s!]*");
        return !inPreprocessorBranch
                && !before.substring(before.lastIndexOf('\n') + 1).contains("#define")
                && headers.stream().skip(inCondition ? 1 : 0).noneMatch(BRANCH.asPredicate())
                && runs(position) > 0;
    }

    /** The statement up to a position, then what opens each block around it, innermost first. */
    private List<String> headers(int position) {
        List<String> headers = new ArrayList<>();
        if (python) {
            String[] lines = text.substring(0, position).split("\n", -1);
            int indent = Integer.MAX_VALUE;
            for (int i = lines.length - 1; i >= 0; i--) {
                int own = lines[i].length() - lines[i].stripLeading().length();
                if (headers.isEmpty() || (own < indent && !lines[i].isBlank())) {
                    headers.add(lines[i]);
                    indent = own;
                }
            }
            return headers;
        }
        headers.add(statementBefore(position));
        int closed = 0;
        for (int i = position - 1; i >= 0; i--) {
            if (text.charAt(i) == '}') {
                closed++;
            } else if (text.charAt(i) == '{' && closed-- == 0) {
                headers.add(statementBefore(i) + "{");
                closed = 0;
            }
        }
        return headers;
    }

    /** The semicolons in the parentheses of a "for" do not end a statement. */
    private String statementBefore(int end) {
        int start = end;
        for (int depth = 0; start > 0; start--) {
            char previous = text.charAt(start - 1);
            depth += previous == ')' ? 1 : previous == '(' ? -1 : 0;
            if (previous == '{' || previous == '}' || (previous == ';' && depth <= 0)) {
                break;
            }
        }
        return text.substring(start, end);
    }
}

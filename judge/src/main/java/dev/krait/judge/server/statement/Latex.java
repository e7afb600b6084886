package dev.krait.judge.server.statement;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.problem.Constants;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes one text of a LaTeX statement: with its inputs and constants, and without the jury's comments. */
final class Latex {
    static final String VERBATIM =
            "\\\\begin\\{(?<environment>verbatim|lstlisting)}(?s:.*?)(?:\\\\end\\{\\k<environment>}|\\z)"
                    + "|\\\\verb\\*?(?<mark>[^a-zA-Z\\s]).*?(?:\\k<mark>|$)";
    static final String URL = "\\\\(?:url|href)\\{[^{}\\n]*+}";

    private static final int MOST_INPUTS = 100;
    private static final Pattern TOKEN = Pattern.compile(
            String.join(
                    "|",
                    VERBATIM,
                    URL,
                    "\\\\(?<command>input|include|verbatiminput|lstinputlisting|constant)(?:\\[[^\\[\\]\\n]*+])? *+\\{(?<name>[^{}\\n]*+)}",
                    "\\\\.",
                    "(?<line>^[ \\t]*+%.*+\\n?)",
                    "(?<comment>%.*+)"),
            Pattern.MULTILINE);

    private final Path statement;
    private final Constants constants;
    private final Downloads downloads;
    private final StringBuilder whole = new StringBuilder();
    private int inputs;

    Latex(Path statement, Constants constants, Downloads downloads) {
        this.statement = statement;
        this.constants = constants;
        this.downloads = downloads;
    }

    String read() {
        expand(Downloads.text(statement));
        return whole.toString();
    }

    private void expand(String latex) {
        Matcher token = TOKEN.matcher(latex);
        while (token.find()) {
            token.appendReplacement(whole, "");
            if (token.group("command") != null) {
                run(token.group("command"), token.group("name").strip());
            } else if (token.group("line") == null) {
                whole.append(token.group("comment") == null ? token.group() : "%");
            }
            if (whole.length() > Downloads.MOST_TEXT_BYTES) {
                throw new InputException(
                        statement, "exceeds the size limit of " + Quantities.size(Downloads.MOST_TEXT_BYTES));
            }
        }
        token.appendTail(whole);
    }

    private void run(String command, String name) {
        if (command.equals("constant")) {
            if (!constants.values().containsKey(name)) {
                downloads.warn(statement + ": there is no constant named " + name);
            }
            whole.append(constants.values().getOrDefault(name, name));
            return;
        }
        if (++inputs > MOST_INPUTS) {
            throw new InputException(statement, "reads more than " + MOST_INPUTS + " files, or reads itself");
        }
        downloads
                .attempt(() -> Downloads.text(downloads.referredTo(statement, name, List.of(".tex", ""))))
                .ifPresent(text -> {
                    if (command.startsWith("in")) {
                        expand(text.contains("%") ? text : text.stripTrailing());
                    } else {
                        whole.append("\\begin{verbatim}\n")
                                .append(text.stripTrailing())
                                .append("\n\\end{verbatim}");
                    }
                });
    }
}

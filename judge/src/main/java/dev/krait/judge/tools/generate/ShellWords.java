package dev.krait.judge.tools.generate;

import dev.krait.judge.core.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;

/** Splits a command as a POSIX shell would, with quotes and backslashes but no expansion and no comments. */
final class ShellWords {
    private ShellWords() {}

    /** A quote or an escape that is left open is an error at the command's place. */
    static List<String> split(String command, Yaml place) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        char quote = 0;
        int position = 0;
        while (position < command.length()) {
            char next = command.charAt(position++);
            if (quote == 0 && " \t\r\n".indexOf(next) >= 0) {
                if (started) {
                    words.add(word.toString());
                }
                word.setLength(0);
                started = false;
                continue;
            }
            started = true;
            if (next == '\\' && quote != '\'') {
                if (position == command.length()) {
                    throw place.error("ends with a backslash");
                }
                char escaped = command.charAt(position++);
                word.append(quote == 0 || escaped == '"' || escaped == '\\' ? "" : "\\")
                        .append(escaped);
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                word.append(next);
            }
        }
        if (quote != 0) {
            throw place.error("has a quote that is not closed");
        }
        if (started) {
            words.add(word.toString());
        }
        return words;
    }
}

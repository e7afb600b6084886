package dev.krait.judge.core.format;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of a statement file says, such as problem.en.md.
 *
 * @param type the extension, in lower case
 * @param standard whether the package format allows this spelling and type
 */
public record StatementName(Optional<String> language, String type, boolean standard) {
    private static final String PROBLEM = "problem(?:\\.([a-z]{2,3}(?:-[A-Z]{2})?))?";
    private static final Pattern STANDARD = Pattern.compile(PROBLEM + "\\.(md|tex|pdf)");
    private static final Pattern ANY =
            Pattern.compile("(?i)(?:" + PROBLEM + "|statement(?=\\.md|\\.pdf))\\.(md|tex|pdf|html|txt)");

    /** Empty for a file that is not a statement. */
    public static Optional<StatementName> of(String file) {
        return Optional.of(ANY.matcher(file))
                .filter(Matcher::matches)
                .map(name -> new StatementName(
                        Optional.ofNullable(name.group(1)),
                        name.group(2).toLowerCase(Locale.ROOT),
                        STANDARD.matcher(file).matches()));
    }
}

package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.UserText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An account that is yet to be made. Its username and name have been checked.
 *
 * @param groups the names of those that it is to join
 */
public record NewAccount(String username, String name, String password, Role role, List<String> groups) {
    private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.@+-]{0,63}");
    private static final int LONGEST_NAME = 100;

    public NewAccount(String username, String name, String password, Role role) {
        this(username, name, password, role, List.of());
    }

    /** A name that is left empty is the username. */
    public static NewAccount of(String username, String name, String password, Role role) {
        String key = checkedUsername(username);
        Passwords.requireValidLength(password);
        return new NewAccount(key, checkedName(name.isBlank() ? username : name), password, role);
    }

    static String checkedUsername(String username) {
        return key(username)
                .orElseThrow(
                        () -> new InputException(
                                "A username has 1 to 64 letters, digits or _ . @ + -, and starts with a letter, a digit or _."));
    }

    static String checkedName(String name) {
        return UserText.line("The name", name, LONGEST_NAME);
    }

    NewAccount joining(Stream<String> names) {
        return new NewAccount(
                username,
                name,
                password,
                role,
                names.map(Groups::checkedName).distinct().toList());
    }

    /** A username as it is stored, so that case makes no difference. */
    public static Optional<String> key(String username) {
        return Optional.of(UserText.composed(username.strip().toLowerCase(Locale.ROOT), LONGEST_NAME))
                .filter(USERNAME.asMatchPredicate());
    }
}

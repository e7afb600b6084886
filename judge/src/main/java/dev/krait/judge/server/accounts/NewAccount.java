package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.UserText;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** An account that is yet to be made. Its username and name have been checked. */
public record NewAccount(String username, String name, String password, Role role) {
    private static final Pattern USERNAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.@+-]{0,63}");
    private static final int LONGEST_NAME = 100;

    /** A name that is left empty is the username. */
    public static NewAccount of(String username, String name, String password, Role role) {
        String key = key(username)
                .orElseThrow(
                        () -> new InputException(
                                "A username has 1 to 64 letters, digits or _ . @ + -, and starts with a letter, a digit or _."));
        Passwords.requireValidLength(password);
        return new NewAccount(
                key, UserText.line("The name", name.isBlank() ? username : name, LONGEST_NAME), password, role);
    }

    /** A username as it is stored, so that case makes no difference. */
    public static Optional<String> key(String username) {
        return Optional.of(UserText.composed(username.strip().toLowerCase(Locale.ROOT), LONGEST_NAME))
                .filter(USERNAME.asMatchPredicate());
    }
}

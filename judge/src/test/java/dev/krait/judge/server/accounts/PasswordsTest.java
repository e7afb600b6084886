package dev.krait.judge.server.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

public class PasswordsTest {
    /** Of "password", from the tests of Argon2's reference implementation. */
    public static final String CHEAP_HASH =
            "$argon2id$v=19$m=256,t=2,p=1$c29tZXNhbHQ$nf65EOgLrQMR/uIPnA4rEsF5h7TKyQwu9U1bMCHGi/4";

    @Test
    void aHashFromElsewhereIsUnderstood() {
        assertThat(Passwords.matches("password", CHEAP_HASH)).isTrue();
        assertThat(Passwords.matches("Password", CHEAP_HASH)).isFalse();
    }

    @Test
    void hashesAreSaltedAndBlindToHowAnAccentWasTyped() {
        String hash = Passwords.hash("caf\u00e9 au lait");
        assertThat(hash)
                .startsWith("$argon2id$v=19$m=19456,t=2,p=1$")
                .isNotEqualTo(Passwords.hash("caf\u00e9 au lait"));
        assertThat(Passwords.matches("cafe\u0301 au lait", hash)).isTrue();
    }
}

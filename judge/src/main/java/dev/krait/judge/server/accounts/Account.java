package dev.krait.judge.server.accounts;

import java.util.Locale;
import org.jdbi.v3.core.mapper.PropagateNull;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/** Someone who can sign in. In a contest, an account is a team. */
public record Account(
        @PropagateNull @ColumnName("account_id") long id, String username, String name, Role role, boolean enabled) {
    /** For a query in which the accounts table is {@code a}. */
    public static final String COLUMNS = "a.id as account_id, a.username, a.name, a.role, a.enabled";

    /** For the log. */
    public String describe() {
        return username + " (" + name + ", " + role.name().toLowerCase(Locale.ROOT) + (enabled ? ")" : ", disabled)");
    }
}

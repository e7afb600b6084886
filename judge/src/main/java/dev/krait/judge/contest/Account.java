package dev.krait.judge.contest;

import java.sql.ResultSet;
import java.sql.SQLException;

/** Someone who can sign in. In a contest, an account is a team. */
public record Account(long id, String username, String name, boolean admin, boolean enabled) {
    static final String COLUMNS = "a.id as account_id, a.username, a.name as account_name, a.admin, a.enabled";

    static Account read(ResultSet row) throws SQLException {
        return new Account(
                row.getLong("account_id"),
                row.getString("username"),
                row.getString("account_name"),
                row.getBoolean("admin"),
                row.getBoolean("enabled"));
    }
}

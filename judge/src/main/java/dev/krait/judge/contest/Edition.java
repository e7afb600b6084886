package dev.krait.judge.contest;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;

/**
 * One state of a problem's package, which never changes.
 *
 * @param hash of its name, its files and the time limit that it states
 * @param problem the problem's id
 * @param maxScore infinite when it is unbounded
 * @param languages the ids of those allowed; empty allows all
 */
public record Edition(
        String hash,
        String problem,
        String title,
        Duration timeLimit,
        long memoryLimit,
        long sourceLimit,
        double maxScore,
        int tests,
        List<String> languages) {
    static Edition read(ResultSet row) throws SQLException {
        return new Edition(
                row.getString("hash"),
                row.getString("problem"),
                row.getString("title"),
                Rows.duration(row, "time_limit_ms"),
                row.getLong("memory_limit"),
                row.getLong("source_limit"),
                Rows.has(row, "max_score") ? row.getDouble("max_score") : Double.POSITIVE_INFINITY,
                row.getInt("tests"),
                Rows.words(row, "languages"));
    }

    public boolean allows(String language) {
        return languages.isEmpty() || languages.contains(language);
    }
}

package dev.krait.judge.contest;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Reads what queries return. */
final class Rows {
    private Rows() {}

    interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    static <T> List<T> all(Handle handle, Reader<T> reader, String query, @Nullable Object... arguments) {
        return handle.select(query, arguments)
                .map((row, context) -> reader.read(row))
                .list();
    }

    static <T> Optional<T> first(Handle handle, Reader<T> reader, String query, @Nullable Object... arguments) {
        return all(handle, reader, query, arguments).stream().findFirst();
    }

    static long number(Handle handle, String query, @Nullable Object... arguments) {
        return first(handle, row -> row.getLong(1), query, arguments).orElseThrow();
    }

    static Instant time(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }

    static Optional<Instant> timeIfAny(ResultSet row, String column) throws SQLException {
        return has(row, column) ? Optional.of(time(row, column)) : Optional.empty();
    }

    static Duration duration(ResultSet row, String column) throws SQLException {
        return Duration.ofMillis(row.getLong(column));
    }

    static boolean has(ResultSet row, String column) throws SQLException {
        return row.getObject(column) != null;
    }

    /** Of a column that parts them by spaces. */
    static List<String> words(ResultSet row, String column) throws SQLException {
        String text = row.getString(column);
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }
}

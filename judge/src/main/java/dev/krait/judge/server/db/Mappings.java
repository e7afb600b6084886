package dev.krait.judge.server.db;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.argument.ObjectArgument;
import org.jdbi.v3.core.generic.GenericType;
import org.jdbi.v3.core.generic.GenericTypes;
import org.jdbi.v3.core.mapper.ColumnMapper;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.StatementContext;

/**
 * How Java values and columns correspond. A row maps to any record through its constructor. Times and durations are
 * stored as milliseconds, and a list of ids as one text with spaces between them.
 */
final class Mappings {
    /** Matching a constructor to columns takes longer than most queries do, so it is done once. */
    private static final Map<List<Object>, RowMapper<?>> MATCHED = new ConcurrentHashMap<>();

    private record RecordMapper(Class<?> type) implements RowMapper<Object> {
        @Override
        public Object map(ResultSet row, StatementContext context) throws SQLException {
            return specialize(row, context).map(row, context);
        }

        @Override
        public RowMapper<Object> specialize(ResultSet rows, StatementContext context) throws SQLException {
            List<Object> key = new ArrayList<>(List.of(type));
            ResultSetMetaData columns = rows.getMetaData();
            for (int column = 1; column <= columns.getColumnCount(); column++) {
                key.add(columns.getColumnLabel(column));
            }
            RowMapper<?> mapper = MATCHED.get(key);
            if (mapper == null) {
                mapper = ConstructorMapper.of(type).specialize(rows, context);
                MATCHED.put(key, mapper);
            }
            return mapper::map;
        }
    }

    private Mappings() {}

    static Jdbi install(Jdbi jdbi) {
        RowMapperFactory records = (type, config) -> Optional.<Class<?>>of(GenericTypes.getErasedType(type))
                .filter(Class::isRecord)
                .map(RecordMapper::new);
        return jdbi.registerRowMapper(records)
                .registerArgument(storing(Instant.class, Types.BIGINT, Instant::toEpochMilli))
                .registerArgument(storing(Duration.class, Types.BIGINT, Duration::toMillis))
                .registerArgument(storing(String.class, Types.VARCHAR, Mappings::storable))
                .registerColumnMapper(Instant.class, fromMillis(Instant::ofEpochMilli))
                .registerColumnMapper(Duration.class, fromMillis(Duration::ofMillis))
                .registerColumnMapper(new GenericType<List<String>>() {}, (row, column, context) -> {
                    String text = row.getString(column);
                    return text == null || text.isEmpty() ? List.of() : List.of(text.split(" "));
                });
    }

    /** PostgreSQL takes no text that holds NUL. */
    private static String storable(String text) {
        return text.replace('\0', '\uFFFD');
    }

    private static <T> ArgumentFactory.Preparable storing(Class<T> type, int column, Function<T, Object> convert) {
        return (bound, config) -> bound.equals(type)
                ? Optional.of(
                        value -> ObjectArgument.of(value == null ? null : convert.apply(type.cast(value)), column))
                : Optional.empty();
    }

    private static <T> ColumnMapper<T> fromMillis(LongFunction<T> convert) {
        return (row, column, context) -> row.getObject(column) == null ? null : convert.apply(row.getLong(column));
    }
}

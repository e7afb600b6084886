package dev.krait.judge.server.db;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Update;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Migration 3: turns the reports of schema 1, a gzipped JSON document for each judging and audience, into rows. Like
 * any released migration it must never change, so it uses none of the classes that store results today.
 */
final class ReportsMigration implements JavaMigration {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Logger LOG = LoggerFactory.getLogger(ReportsMigration.class);

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("3");
    }

    @Override
    public String getDescription() {
        return "reports to rows";
    }

    @Override
    public Integer getChecksum() {
        return 3;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) {
        try (Handle handle = Jdbi.create(context.getConnection()).open()) {
            List<Long> judgings = handle.select("select distinct judging from reports")
                    .mapTo(long.class)
                    .list();
            for (long judging : judgings) {
                try {
                    new Report(handle, judging).convert();
                } catch (IOException e) {
                    LOG.warn("the report of judging {} is damaged; rejudge its submission", judging);
                }
            }
            handle.execute("drop table reports");
        }
    }

    private record Report(Handle handle, long judging) {
        void convert() throws IOException {
            ObjectNode judges = read("JUDGES");
            ObjectNode contestant = read("CONTESTANT");
            insertResult(judges);
            int ordinal = 0;
            for (Map.Entry<String, JsonNode> group : judges.path("groups").properties()) {
                ObjectNode row = row(ordinal++)
                        .put("name", group.getKey())
                        .put("score", group.getValue().asDouble());
                insert("group_scores", "ordinal, name, score", row);
            }
            for (int i = 0; i < judges.path("tests").size(); i++) {
                JsonNode test = judges.path("tests").path(i);
                JsonNode seen = contestant.path("tests").path(i);
                ObjectNode row = row(i).put("cpu_ns", nanos(test.at("/usage/cpu")))
                        .put("wall_ns", nanos(test.at("/usage/wall")))
                        .put("memory", test.at("/usage/memory").asLong())
                        .put("full_feedback", seen.hasNonNull("usage"))
                        .put("team_note", seen.path("note").asText());
                insert(
                        "test_runs",
                        "ordinal, name, verdict, cpu_ns, wall_ns, memory, full_feedback, note, team_note",
                        row,
                        test);
            }
            insertFailures("JUDGES", judges.path("failures"));
            insertFailures("CONTESTANT", contestant.path("failures"));
        }

        private ObjectNode read(String audience) throws IOException {
            String query = "select bytes from reports where judging = ? and audience = ?";
            byte[] bytes = handle.select(query, judging, audience)
                    .mapTo(byte[].class)
                    .findOne()
                    .orElse(new byte[0]);
            try (InputStream input = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
                return JSON.readValue(input, ObjectNode.class);
            }
        }

        /** A report's score is "40 / 100", or "40" if it is unbounded. Its facts are the language and maybe "class". */
        private void insertResult(JsonNode report) {
            String[] score = report.path("score").asText().split(" / ", 2);
            String notice = report.path("notice").asText();
            ObjectNode row = JSON.createObjectNode()
                    .put("language", report.at("/facts/0").textValue())
                    .put("form", report.at("/facts/1").asText().equals("class") ? "CLASS" : null)
                    .put("score", Double.valueOf(score[0]))
                    .put("max_score", score.length > 1 ? Double.valueOf(score[1]) : null)
                    .put("time_limit_ms", nanos(report.path("timeLimit")) / 1_000_000)
                    .put("memory_limit", report.path("memoryLimit").asLong())
                    .put(
                            "tests",
                            report.path("tests").size()
                                    + report.path("testsNotRun").asInt())
                    .put(
                            "explanation",
                            report.path("verdict").asText().equals("CE") && !notice.isEmpty() ? notice : null)
                    .put("failed_test", report.at("/failures/0/test").textValue());
            insert(
                    "results",
                    "language, form, score, max_score, time_limit_ms, memory_limit, tests, log, explanation, failed_test",
                    row,
                    report);
        }

        private void insertFailures(String audience, JsonNode failures) {
            for (int i = 0; i < failures.size(); i++) {
                JsonNode failure = failures.path(i);
                ObjectNode key =
                        JSON.createObjectNode().put("audience", audience).put("failure", i);
                ObjectNode cause = JSON.createObjectNode()
                        .put("explanation", failure.at("/explanation/text").textValue())
                        .put(
                                "source_file",
                                failure.at("/explanation/place/file").textValue())
                        .put(
                                "source_line",
                                failure.at("/explanation/place/line").asInt());
                insert(
                        "failures",
                        "audience, failure, test, verdict, message, explanation, source_file, source_line, picture",
                        key,
                        cause,
                        failure);
                int ordinal = 0;
                for (Map.Entry<String, JsonNode> text : failure.path("texts").properties()) {
                    ObjectNode row = row(ordinal++).put("name", text.getKey()).set("content", text.getValue());
                    insert("excerpts", "audience, failure, ordinal, name, content", key, row);
                }
                for (String side : List.of("expected", "got")) {
                    for (JsonNode line : failure.path("difference").path(side)) {
                        String columns = "audience, failure, side, ordinal, number, differs, before, marked, after";
                        insert("difference_lines", columns, key, row(ordinal++).put("side", side), line);
                    }
                }
            }
        }

        private static ObjectNode row(int ordinal) {
            return JSON.createObjectNode().put("ordinal", ordinal);
        }

        private static long nanos(JsonNode seconds) {
            return Math.round(seconds.asDouble() * 1e9);
        }

        /** Each column takes its value from the first of the sources that has a member of its name. */
        private void insert(String table, String columns, JsonNode... sources) {
            Update insert = handle.createUpdate("insert into %s (judging, %s) values (:judging, :%s)"
                    .formatted(table, columns, columns.replace(", ", ", :")));
            for (String column : columns.split(", ", -1)) {
                JsonNode value = Stream.of(sources)
                        .filter(source -> source.has(column))
                        .findFirst()
                        .orElseThrow()
                        .get(column);
                insert.bind(
                        column,
                        value.isTextual()
                                ? value.textValue().replace('\0', '\uFFFD')
                                : JSON.convertValue(value, Object.class));
            }
            insert.bind("judging", judging).execute();
        }
    }
}

package dev.krait.judge.server.accounts;

import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;

/** Who changed what, and when. Nothing is ever taken out of it. */
public record AuditLog(Database database, InstantSource clock) {
    private static final String MATCHING =
            " from audit_log where lower(actor || ' ' || description) like lower(:pattern) escape '!'";

    /** One change. The actor is the username that they had then. */
    public record Entry(long id, Instant madeAt, String actor, String description) {}

    public void add(Account actor, String description) {
        database.update(
                "insert into audit_log (made_at, actor, description) values (:now, :username, :description)",
                sql -> sql.bindMethods(actor).bind("now", clock.millis()).bind("description", description));
    }

    /** The latest first, of those that mention the words. */
    public List<Entry> find(String words, long offset, int limit) {
        return database.list(
                Entry.class,
                "select *" + MATCHING + " order by id desc limit :limit offset :offset",
                sql -> sql.bind("pattern", pattern(words)).bind("limit", limit).bind("offset", offset));
    }

    /** It stops counting at the limit. */
    public long count(String words, long limit) {
        String query = "select count(*) from (select 1" + MATCHING + " limit :limit) found";
        return database.find(
                        long.class,
                        query,
                        sql -> sql.bind("pattern", pattern(words)).bind("limit", limit))
                .orElseThrow();
    }

    private static String pattern(String words) {
        return "%" + words.replaceAll("[!%_]", "!$0") + "%";
    }
}

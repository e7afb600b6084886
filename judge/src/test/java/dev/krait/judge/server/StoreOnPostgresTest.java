package dev.krait.judge.server;

import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Postgres;
import org.junit.jupiter.api.Tag;

/** The same rules on PostgreSQL. */
@Tag("slow")
class StoreOnPostgresTest extends StoreTest {
    @Override
    Database newDatabase() {
        return Database.at(Postgres.shared().newDatabase(), 4);
    }
}

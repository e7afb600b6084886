package dev.krait.judge.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.testing.Krait;
import dev.krait.judge.testing.Outcome;
import dev.krait.judge.testing.Tree;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusableDatabaseTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "jdbc:postgresql://HERE/judge?user=krait&password=hunter2 | /judge: cannot be used",
                "jdbc:postgresql://HERE/judge?user=krait;password=hunter2 | must be of the form",
                "jdbc:postgresql://HERE/judge?password=hunter2%           | must be of the form",
                "jdbc:postgresql://HERE/judge&password=hunter2            | must be of the form",
                "jdbc:postgresql://krait:hunter2@HERE/judge               | must be of the form",
                "postgres://HERE/judge?password=hunter2                   | must be of the form"
            })
    void aWrongUrlIsRefusedWithoutItsPassword(String url, String message) throws IOException {
        // It is bound and does not listen, so it refuses every connection.
        try (Socket closed = new Socket()) {
            closed.bind(new InetSocketAddress("127.0.0.1", 0));
            Outcome outcome =
                    Krait.run("worker", "--database", url.replace("HERE", "127.0.0.1:" + closed.getLocalPort()));
            outcome.isRefusal(message);
            assertThat(outcome.err()).hasLineCount(1).doesNotContain("hunter2");
        }
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() {
        Tree tree = new Tree(folder);
        String text = "not a database\n".repeat(100);
        Path file = tree.write("krait.db", text);
        Krait.run("serve", "--port", 0, "--data", folder).isRefusal(file + ": cannot be used", "not a database");
        Krait.run("backup", folder.resolve("copy"), "--data", folder).isRefusal(file + ": cannot be copied");
        assertThat(tree.read("krait.db")).isEqualTo(text);
        assertThat(Folders.list(folder.resolve("copy"))).isEmpty();
    }

    @Test
    void theTablesOfOthersAreLeftAlone() {
        Path newer = folder.resolve("newer");
        Database.inFolder(newer).close();
        execute(newer, """
                insert into flyway_schema_history
                select 999, '999', 'more', type, 'V999__more.sql', 1, installed_by, installed_on, 1, success
                from flyway_schema_history limit 1
                """);
        execute(folder, "create table recipes (name text)");
        for (Path data : List.of(newer, folder)) {
            Krait.run("serve", "--port", 0, "--data", data).isRefusal("a newer Krait or by another program");
        }
    }

    @Test
    void aFailedUpgradeLeavesTheDatabaseAsItWas() throws SQLException {
        Ledger ledger = releasedData();
        ledger.execute("create table excerpts (taken text)");

        assertThatThrownBy(() -> Database.inFolder(folder)).hasMessageContaining("excerpts");

        assertThat(ledger.rows("select version from flyway_schema_history")).containsExactly("1");
        assertThat(ledger.rows("select count(*) from accounts, editions where admin"))
                .containsExactly("1");
    }

    @Test
    void oneDamagedReportDoesNotStopTheUpgrade() throws SQLException {
        Ledger ledger = releasedData();
        ledger.execute("update reports set bytes = x'00' where judging = 2 and audience = 'CONTESTANT'");

        Database.inFolder(folder).close();

        assertThat(ledger.rows("select judging from results")).containsExactly("1", "3", "4");
        assertThat(ledger.rows("select verdict from judgings where id = 2")).containsExactly("RTE");
    }

    private Ledger releasedData() throws SQLException {
        String url = "jdbc:sqlite:" + Database.fileIn(folder);
        UpgradeTest.restore(url, "1.sql");
        return new Ledger(url);
    }

    private static void execute(Path data, String statement) {
        new Ledger("jdbc:sqlite:" + Database.fileIn(data)).execute(statement);
    }
}

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How long pages take as a judge's data grows tenfold. The data is real submissions, copied in the database. */
final class Growth {
    private static final int ACCOUNTS = 50;
    private static final int EACH = 10;
    private static final int COPIES = 40;
    private static final int LOOKS = 31;
    private static final int WARM_UP = 300;
    private static final List<String> PAGES = List.of(
            "/",
            "/contests/year",
            "/contests/year/problems/p0/",
            "/contests/year/submissions",
            "/contests/year/scoreboard",
            "/contests/year/questions",
            "/team/submission/1",
            "/admin",
            "/admin/submissions",
            "/admin/submissions?state=WA",
            "/admin/submissions?state=pending",
            "/admin/submissions?username=team7",
            "/contests/year/staff/submissions",
            "/admin/problems",
            "/admin/accounts",
            "/admin/accounts?find=team7",
            "/admin/groups",
            "/admin/log",
            "/admin/rejudges",
            "/admin/contests/year",
            "/admin/contests/year/grades");

    /** Each makes one copy of the first rows, with %1$d added to their ids. */
    private static final List<String> COPY = List.of(
            """
            insert into accounts (id, username, name, password_hash, role, enabled, created_at)
            select id + %1$d, 'copy%1$d-' || id, name || ' %1$d', password_hash, role, enabled, created_at
            from accounts where id between 2 and %2$d + 1""",
            """
            insert into submissions (id, contest, problem, account, language, submitted_at, revision)
            select id + %1$d, contest, problem, account + %1$d, language, submitted_at, (select revision from site)
            from submissions where id <= %3$d""",
            "insert into submission_files select submission + %1$d, name, bytes from submission_files where submission <= %3$d",
            """
            insert into judgings (id, submission, state, worker, version, started_at, ended_at, verdict, score, cpu_ms)
            select id + %1$d, submission + %1$d, state, worker, version, started_at, ended_at, verdict, score, cpu_ms
            from judgings where id <= %3$d""");

    private Growth() {}

    static void measure(Bench bench) {
        Load.serve(bench, load -> {
            load.admit(ACCOUNTS);
            load.contest("year", IntStream.range(0, EACH).mapToObj(i -> "p" + i));
            for (int team = 0; team < ACCOUNTS; team++) {
                for (int problem = 0; problem < EACH; problem++) {
                    submit(load.teams.get(team), problem, (team + 1) * (problem + 1) % 3 == 0);
                }
            }
            copy(bench, 1, COPIES);
            // A server that was still warming up would make the smaller data look slow.
            IntStream.range(0, WARM_UP).forEach(round -> PAGES.forEach(page -> look(load, page)));
            Map<String, Double> before = medians(load);
            copy(bench, COPIES, 10 * COPIES);
            Map<String, Double> after = medians(load);
            System.out.printf(
                    "Medians with %d accounts and %d submissions, and with ten times as many:%n",
                    ACCOUNTS * COPIES, ACCOUNTS * COPIES * EACH);
            before.forEach((page, time) -> System.out.printf(
                    "  %-36s %6.1f ms %6.1f ms  x %.2f%n", page, time, after.get(page), after.get(page) / time));
        });
    }

    private static void submit(Client team, int problem, boolean right) {
        team.watch(team.submit("year", "p" + problem, "c", Load.c(right, ""))
                .expect(303)
                .location());
    }

    private static double look(Load load, String page) {
        Client client = page.matches("/admin.*|.*/staff/.*") ? load.admin : load.teams.get(0);
        return Load.millisecondsOf(() -> client.get(page));
    }

    /** A submission is judged before each round, so no page comes from a cache that a verdict would have emptied. */
    private static Map<String, Double> medians(Load load) {
        double[][] times = new double[PAGES.size()][LOOKS];
        for (int look = 0; look < LOOKS; look++) {
            submit(load.teams.get(1 + look), look % EACH, true);
            for (int i = 0; i < PAGES.size(); i++) {
                times[i][look] = look(load, PAGES.get(i));
            }
        }
        Map<String, Double> medians = new LinkedHashMap<>();
        for (int i = 0; i < PAGES.size(); i++) {
            medians.put(PAGES.get(i), Arrays.stream(times[i]).sorted().toArray()[LOOKS / 2]);
        }
        return medians;
    }

    private static void copy(Bench bench, int from, int to) {
        String url = System.getenv().getOrDefault("DATABASE", "jdbc:sqlite:" + bench.path("krait-data/krait.db"));
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            for (long copy = from; copy < to; copy++) {
                statement.execute("update site set revision = revision + 1, setup_revision = setup_revision + 1");
                for (String sql : COPY) {
                    statement.execute(sql.formatted(copy * 1_000_000, ACCOUNTS, ACCOUNTS * EACH));
                }
                connection.commit();
            }
            // PostgreSQL would in time do so by itself.
            if (url.startsWith("jdbc:postgresql:")) {
                statement.execute("analyze");
                connection.commit();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}

import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The online judge under load, through HTTP alone. With DATABASE set to an empty one's JDBC URL, on PostgreSQL. */
final class Load {
    private static final int CONTESTANTS = 200;
    private static final int EACH_IN_THE_BURST = 5;
    private static final int TEAMS = 1000;
    private static final int EACH_ON_THE_BOARD = 20;
    private static final int PROBLEMS = 12;

    private final String address;
    final Client admin;
    final List<Client> teams = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** When a page was asked for, and how many milliseconds it took. */
    private record Visit(long began, double time) {}

    private Load(String address) {
        this.address = address;
        this.admin = new Client(address, "admin");
    }

    static void measure(Bench bench) {
        serve(bench, load -> {
            load.admit(CONTESTANTS);
            load.idle();
            load.burst();
            load.flood();
            load.sleepers();
        });
    }

    static void measureScoreboard(Bench bench) {
        serve(bench, Load::board);
    }

    /** Runs the work against a new server, whose data is in krait-data. */
    static void serve(Bench bench, Consumer<Load> work) {
        System.setProperty("http.maxConnections", "1000");
        // Otherwise a form whose answer is lost would be sent again, and the loss hidden.
        System.setProperty("sun.net.http.retryPost", "false");
        bench.seconds(
                "rm -rf served krait-data served.log; mkdir served; cp -r \"$(dirname \"$KRAIT\")/problems/snakegame\" served");
        bench.doublingTests("served/ten", 10);
        bench.doublingTests("served/scored", 20);
        bench.write("served/scored/krait.yaml", "score: per-test\ntime_limit: 1\n");
        IntStream.range(0, PROBLEMS).forEach(i -> bench.doublingTests("served/p" + i, 1));
        Process server = bench.start(
                "KRAIT_ADMIN_PASSWORD='" + Client.PASSWORD
                        + "' exec \"$KRAIT\" serve served --port 0 ${DATABASE:+--database \"$DATABASE\"}",
                "served.log");
        try {
            while (server.isAlive() && !bench.read("served.log").contains("Judging")) {
                sleep(100);
            }
            Load load = new Load(Client.all(Pattern.compile("Krait is at (\\S+)/"), bench.read("served.log"))
                    .get(0));
            try {
                work.accept(load);
            } finally {
                load.threads.shutdownNow();
            }
            bench.notePeak(server);
            System.out.println("The server's memory peaked at " + bench.peakMib() + " MiB");
        } finally {
            server.destroy();
            server.onExit().join();
            System.out.print(bench.read("served.log"));
        }
    }

    private static void sleep(long milliseconds) {
        LockSupport.parkNanos(milliseconds * 1_000_000);
    }

    static double millisecondsOf(Runnable work) {
        long began = System.nanoTime();
        work.run();
        return (System.nanoTime() - began) / 1e6;
    }

    private static String spread(List<Double> times) {
        List<Double> sorted = times.stream().sorted().toList();
        return "median %.0f ms, p95 %.0f ms, most %.0f ms, of %d"
                .formatted(
                        sorted.get(sorted.size() / 2),
                        sorted.get((int) Math.ceil(sorted.size() * 0.95) - 1),
                        sorted.get(sorted.size() - 1),
                        sorted.size());
    }

    private static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("it is not so that " + what);
        }
    }

    private <T> List<CompletableFuture<T>> begin(int count, IntFunction<T> work) {
        return IntStream.range(0, count)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), threads))
                .toList();
    }

    private static <T> List<T> ended(List<CompletableFuture<T>> work) {
        return work.stream().map(CompletableFuture::join).toList();
    }

    void admit(int upTo) {
        int from = teams.size();
        admin.post(
                        "/admin/accounts",
                        "list",
                        IntStream.range(from, upTo)
                                .mapToObj(i -> "team" + i + ",Example team " + i + "," + Client.PASSWORD)
                                .collect(Collectors.joining("\n")))
                .expect(200);
        while (teams.size() < upTo) {
            int first = teams.size();
            teams.addAll(ended(
                    begin(Math.min(CONTESTANTS, upTo - first), i -> new Client(address, "team" + (first + i)))));
        }
    }

    void contest(String id, Stream<String> problems) {
        admin.post(
                        "/admin/contests",
                        Stream.concat(
                                        Stream.of("id", id, "name", id, "style", "ICPC", "length", "300"),
                                        problems.flatMap(problem -> Stream.of("problem", problem)))
                                .toArray(String[]::new))
                .expect(303);
    }

    static String c(boolean right, String more) {
        return "#include <stdio.h>\n#include <unistd.h>\nint main(){int n;scanf(\"%d\",&n);" + more
                + "\nprintf(\"%d\\n\",2*n+" + (right ? 0 : 1) + ");}\n";
    }

    private static List<String> members(String name, String json) {
        return Client.all(Pattern.compile("\"" + name + "\" ?: ?\"([^\"]*)\""), json);
    }

    /** From the click until the page shows the verdict, less the time from the judging's start to its end. */
    private void idle() {
        List<Double> whole = new ArrayList<>();
        List<Double> more = new ArrayList<>();
        Client team = teams.get(0);
        for (int i = 0; i < 30; i++) {
            String code = c(true, "// " + i);
            sleep(500 + 13L * i);
            long began = System.nanoTime();
            String page = team.submit("practice", "ten", "c", code).expect(303).location();
            require(team.watch(page).contains("Judged: accepted"), "a right solution is accepted");
            whole.add((System.nanoTime() - began) / 1e6);
            String judgement =
                    team.get("/api/contests/practice/judgements?submission_id=" + page.replaceAll("\\D", ""));
            more.add(whole.get(i)
                    - Duration.between(
                                    OffsetDateTime.parse(
                                            members("start_time", judgement).get(0)),
                                    OffsetDateTime.parse(
                                            members("end_time", judgement).get(0)))
                            .toMillis());
        }
        System.out.println("Idle, to the verdict: " + spread(whole) + "\n  of which not judging: " + spread(more));
    }

    /** Every source is new. A quarter are wrong, and a fifth are Python. */
    private void burst() {
        contest("burst", Stream.of("ten", "snakegame"));
        AtomicLong allIn = new AtomicLong();
        long began = System.nanoTime();
        List<CompletableFuture<Boolean>> contestants = begin(CONTESTANTS, team -> {
            List<String> pages = IntStream.range(team * EACH_IN_THE_BURST, (team + 1) * EACH_IN_THE_BURST)
                    .mapToObj(n -> teams.get(team)
                            .submit(
                                    "burst",
                                    "ten",
                                    n % 5 == 0 ? "python3" : "c",
                                    n % 5 == 0
                                            ? "print(2 * int(input()) + " + (n % 4 == 0 ? 1 : 0) + ")  # " + n
                                            : c(n % 4 != 0, "// burst " + n))
                            .expect(303)
                            .location())
                    .toList();
            allIn.accumulateAndGet(System.nanoTime(), Math::max);
            return IntStream.range(0, EACH_IN_THE_BURST)
                    .allMatch(i -> teams.get(team)
                            .watch(pages.get(i))
                            .contains(
                                    (team * EACH_IN_THE_BURST + i) % 4 == 0
                                            ? "Judged: wrong answer"
                                            : "Judged: accepted"));
        });
        CompletableFuture<?> judged = CompletableFuture.allOf(contestants.toArray(CompletableFuture[]::new));
        List<Visit> visits = ended(begin(CONTESTANTS, team -> browse(team, judged))).stream()
                .flatMap(List::stream)
                .toList();
        require(!ended(contestants).contains(false), "every submission has its right verdict");
        int verdicts = members("judgement_type_id", admin.get("/api/contests/burst/judgements"))
                .size();
        require(verdicts == CONTESTANTS * EACH_IN_THE_BURST, "there is one verdict for each submission");
        System.out.printf(
                "Burst: %d taken in %.1f s and judged in %.0f s, with no error%n",
                verdicts, (allIn.get() - began) / 1e9, (System.nanoTime() - began) / 1e9);
        System.out.println(
                "  pages meanwhile: " + spread(visits.stream().map(Visit::time).toList()));
        System.out.println("  those asked for while the burst came in: "
                + spread(visits.stream()
                        .filter(visit -> visit.began() < allIn.get())
                        .map(Visit::time)
                        .toList()));
    }

    /** A page every two seconds on average, which is far more than people click. */
    private List<Visit> browse(int team, CompletableFuture<?> until) {
        List<String> pages = List.of("", "/problems/snakegame/", "/submissions", "/scoreboard", "/questions");
        Random random = new Random(team);
        List<Visit> visits = new ArrayList<>();
        for (sleep(random.nextInt(2000)); !until.isDone(); sleep(1000 + random.nextInt(2000))) {
            String page = "/contests/burst" + pages.get(random.nextInt(pages.size()));
            visits.add(new Visit(
                    System.nanoTime(), millisecondsOf(() -> teams.get(team).get(page))));
        }
        return visits;
    }

    /** One contestant queues all that they may, each taking a second. Then others submit, one after another. */
    private void flood() {
        List<String> flood = new ArrayList<>();
        for (Client.Reply reply;
                (reply = teams.get(0).submit("burst", "ten", "c", c(true, "usleep(100000);"))).status() != 429; ) {
            flood.add(reply.expect(303).location());
        }
        List<Double> others = IntStream.rangeClosed(1, 10)
                .mapToObj(team -> millisecondsOf(() -> teams.get(team)
                        .watch(teams.get(team)
                                .submit("burst", "ten", "c", c(true, ""))
                                .expect(303)
                                .location())))
                .toList();
        double rest = millisecondsOf(() -> flood.forEach(teams.get(0)::watch));
        System.out.printf(
                "Flood: refused after %d, and it lasted %.0f s longer than%n  others' verdicts: %s%n",
                flood.size(), rest / 1000, spread(others));
    }

    /** One contestant's two programs would each sleep through 20 tests. Then another submits. */
    private void sleepers() {
        List<String> held = Stream.of("sleep(98);", "sleep(99);")
                .map(sleep -> teams.get(0)
                        .submit("practice", "scored", "c", c(true, sleep))
                        .expect(303)
                        .location())
                .toList();
        sleep(500);
        double other = millisecondsOf(() -> teams.get(1)
                .watch(teams.get(1)
                        .submit("burst", "ten", "c", c(true, ""))
                        .expect(303)
                        .location()));
        held.forEach(teams.get(0)::watch);
        System.out.printf("Beside two sleeping programs, another's verdict took %.1f s%n", other / 1000);
    }

    /** Something is written before each look, so the standings are reckoned anew every time. */
    private void board() {
        admit(TEAMS);
        contest("large", IntStream.range(0, PROBLEMS).mapToObj(i -> "p" + i));
        ended(begin(10, lane -> {
            Random random = new Random(lane);
            for (int team = lane; team < TEAMS; team += 10) {
                Client client = teams.get(team);
                Stream.generate(() -> client.submit(
                                        "large", "p" + random.nextInt(PROBLEMS), "c", c(random.nextInt(3) == 0, ""))
                                .expect(303)
                                .location())
                        .limit(EACH_ON_THE_BOARD)
                        .toList()
                        .forEach(client::watch);
            }
            return lane;
        }));
        int verdicts = members("judgement_type_id", admin.get("/api/contests/large/judgements"))
                .size();
        require(verdicts == TEAMS * EACH_ON_THE_BOARD, "there is one verdict for each submission");
        System.out.printf("The scoreboard of %d teams and %d submissions:%n", TEAMS, verdicts);
        teams.get(0).get("/api/contests");
        for (String path : List.of(
                "/contests/large/scoreboard",
                "/contests/large/scoreboard?page=all",
                "/api/contests/large/scoreboard")) {
            System.out.println("  " + path + ": "
                    + spread(Collections.nCopies(30, path).stream()
                            .map(this::afterAWrite)
                            .toList()));
        }
    }

    private double afterAWrite(String path) {
        admin.post("/admin/contests/large/thaw").expect(303);
        return millisecondsOf(() -> teams.get(0).get(path));
    }
}

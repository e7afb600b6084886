package dev.krait.judge.server.accounts;

import dev.krait.judge.core.files.Digest;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.db.Database;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.mapper.reflect.ColumnName;

/** Identifies accounts by password or session token, and limits how often anyone may try. */
public final class Authenticator {
    public static final Duration SESSION = Duration.ofDays(14);
    private static final Duration WINDOW = Duration.ofMinutes(5);
    private static final String FAILURES = "failed sign-ins";

    record Credentials(
            @Nested Account account,
            @ColumnName("password_hash") String hash) {}

    private final Database database;
    private final Accounts accounts;
    private final InstantSource clock;
    private final RateLimit byBoth;
    private final RateLimit byUsername;
    private final RateLimit byAddress;
    private final RateLimit registrations;
    /** Attempts on one username are serialised, so that parallel guesses cannot exceed the limits. */
    private final List<Object> locks = Stream.generate(Object::new).limit(1024).toList();
    /** The API sends a password with each request. The last right one is known by a keyed hash, which is quick. */
    private final Map<Long, String> known = new ConcurrentHashMap<>();

    private final String secret = Passwords.token();

    public Authenticator(Database database, InstantSource clock) {
        this.database = database;
        this.accounts = new Accounts(database, clock);
        this.clock = clock;
        this.byBoth = new RateLimit(10, WINDOW, clock, FAILURES);
        this.byUsername = new RateLimit(100, WINDOW, clock, FAILURES);
        // A whole classroom may share an address.
        this.byAddress = new RateLimit(300, WINDOW, clock, FAILURES);
        this.registrations = new RateLimit(300, WINDOW, clock, "new accounts");
    }

    public Account check(String username, String password, String address) {
        String key = NewAccount.key(username).orElse("");
        Map<RateLimit, String> limits = Map.of(byBoth, key + " " + address, byUsername, key, byAddress, address);
        synchronized (locks.get(Math.floorMod(key.hashCode(), locks.size()))) {
            limits.forEach(RateLimit::require);
            Optional<Account> account = verify(key, password);
            if (account.isEmpty()) {
                limits.forEach(RateLimit::count);
            }
            return account.orElseThrow(
                    () -> new Refusal(Refusal.Kind.UNKNOWN_CALLER, "The username or the password is wrong."));
        }
    }

    private Optional<Account> verify(String key, String password) {
        Optional<Credentials> found = database.find(
                Credentials.class,
                "select " + Account.COLUMNS + ", a.password_hash from accounts a where username = :key and enabled",
                sql -> sql.bind("key", key));
        if (found.isEmpty()) {
            // It takes as long as a wrong password does.
            Passwords.hash(password);
            return Optional.empty();
        }
        Account account = found.get().account();
        String proof =
                new Digest().add(List.of(secret, found.get().hash(), password)).hex();
        if (!proof.equals(known.get(account.id()))
                && !Passwords.matches(password, found.get().hash())) {
            return Optional.empty();
        }
        known.put(account.id(), proof);
        return Optional.of(account);
    }

    public void requireRegistrationOpen() {
        if (!accounts.isRegistrationOpen()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Registration is closed. Ask the organisers for an account.");
        }
    }

    public Account register(String username, String name, String password, String address) {
        requireRegistrationOpen();
        NewAccount account = NewAccount.of(username, name, password, Role.CONTESTANT);
        registrations.require(address);
        registrations.count(address);
        accounts.create(List.of(account));
        return accounts.named(account.username()).orElseThrow();
    }

    /** Returns the session's token, of which only a hash is stored. */
    public String openSession(Account account) {
        String token = Passwords.token();
        database.update("delete from sessions where expires_at <= :now", sql -> sql.bind("now", clock.millis()));
        database.update(
                "insert into sessions (token_hash, account, expires_at) values (:hash, :id, :expires)",
                sql -> sql.bind("hash", hash(token))
                        .bindMethods(account)
                        .bind("expires", clock.instant().plus(SESSION)));
        return token;
    }

    public Optional<Account> inSession(String token) {
        String query = "select " + Account.COLUMNS + """
                 from sessions s join accounts a on a.id = s.account
                where s.token_hash = :hash and s.expires_at > :now and a.enabled
                """;
        return database.find(
                Account.class, query, sql -> sql.bind("hash", hash(token)).bind("now", clock.millis()));
    }

    public void closeSession(String token) {
        database.update("delete from sessions where token_hash = :hash", sql -> sql.bind("hash", hash(token)));
    }

    private static String hash(String token) {
        return new Digest().add(token).hex();
    }
}

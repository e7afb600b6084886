package dev.krait.judge.contest;

import dev.krait.judge.files.Digest;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Lets accounts in, by password or by the token of a session, and limits how often anyone may try. */
public final class Gate {
    public static final Duration SESSION = Duration.ofDays(14);
    private static final Duration WINDOW = Duration.ofMinutes(5);
    private static final String FAILURES = "failed sign-ins";

    private record Stored(Account account, String hash) {}

    private final Database database;
    private final Accounts accounts;
    private final Clock clock;
    private final RateLimit byBoth;
    private final RateLimit byUsername;
    private final RateLimit byAddress;
    private final RateLimit registrations;
    /** Tries at one username take turns, so that guesses made at once cannot pass the limits. */
    private final List<Object> turns = Stream.generate(Object::new).limit(1024).toList();
    /** The API sends a password with each request. The last right one is known by a keyed hash, which is quick. */
    private final Map<Long, String> known = new ConcurrentHashMap<>();

    private final String secret = Passwords.token();

    Gate(Database database, Accounts accounts, Clock clock) {
        this.database = database;
        this.accounts = accounts;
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
        synchronized (turns.get(Math.floorMod(key.hashCode(), turns.size()))) {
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
        Optional<Stored> found = database.read(handle -> Rows.first(
                handle,
                row -> new Stored(Account.read(row), row.getString("password_hash")),
                "select " + Account.COLUMNS + ", a.password_hash from accounts a where a.username = ? and a.enabled",
                key));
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
        NewAccount account = NewAccount.of(username, name, password, false);
        registrations.require(address);
        registrations.count(address);
        return accounts.create(List.of(account)).get(0);
    }

    /** Returns the session's token, of which only a hash is stored. */
    public String openSession(Account account) {
        String token = Passwords.token();
        database.note("delete from sessions where expires_at <= ?", clock.millis());
        database.note(
                "insert into sessions values (?, ?, ?)",
                hash(token),
                account.id(),
                clock.millis() + SESSION.toMillis());
        return token;
    }

    public Optional<Account> inSession(String token) {
        return database.read(handle -> Rows.first(
                handle,
                Account::read,
                "select " + Account.COLUMNS
                        + " from sessions s join accounts a on a.id = s.account where s.token_hash = ? and s.expires_at > ? and a.enabled",
                hash(token),
                clock.millis()));
    }

    public void closeSession(String token) {
        database.note("delete from sessions where token_hash = ?", hash(token));
    }

    private static String hash(String token) {
        return new Digest().add(token).hex();
    }
}

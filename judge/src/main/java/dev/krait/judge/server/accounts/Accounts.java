package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.server.db.Database;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** Creates and changes accounts. {@link Authenticator} signs them in. */
public final class Accounts {
    public static final String ADMIN = "admin";
    private static final String SELECT = "select " + Account.COLUMNS + " from accounts a ";

    private final Database database;
    private final InstantSource clock;

    public Accounts(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Creates the account "admin" if there is no account at all, and returns whether it did. */
    public boolean createFirst(String password) {
        Predicate<Handle> none = handle ->
                handle.select("select count(*) from accounts").mapTo(long.class).one() == 0;
        if (!database.read(none::test)) {
            return false;
        }
        NewAccount admin = new NewAccount(ADMIN, "Administrator", password, Role.ADMIN);
        String hash = Passwords.hash(password);
        return database.write(
                handle -> none.test(handle) && insert(handle, admin, hash).enabled());
    }

    /** Creates all of them or none. */
    public List<Account> create(List<NewAccount> accounts) {
        requireFree(database.read(handle -> taken(handle, accounts)));
        List<String> hashes = Parallel.map(
                Runtime.getRuntime().availableProcessors(), accounts, account -> Passwords.hash(account.password()));
        return database.write(handle -> {
            requireFree(taken(handle, accounts));
            return IntStream.range(0, accounts.size())
                    .mapToObj(i -> insert(handle, accounts.get(i), hashes.get(i)))
                    .toList();
        });
    }

    private static List<String> taken(Handle handle, List<NewAccount> accounts) {
        return accounts.stream()
                .map(NewAccount::username)
                .filter(username -> named(handle, username).isPresent())
                .toList();
    }

    private static void requireFree(List<String> taken) {
        if (!taken.isEmpty()) {
            throw new InputException("The username " + taken.get(0) + " is taken"
                    + (taken.size() > 1 ? ", and so are " + (taken.size() - 1) + " more of these." : "."));
        }
    }

    private Account insert(Handle handle, NewAccount account, String hash) {
        return handle.select("""
                insert into accounts (username, name, password_hash, role, enabled, created_at)
                values (:username, :name, :hash, :role, true, :now) returning id as account_id, *
                """)
                .bindMethods(account)
                .bind("hash", hash)
                .bind("now", clock.millis())
                .mapTo(Account.class)
                .one();
    }

    public List<Account> all() {
        return database.list(Account.class, SELECT + "order by a.username");
    }

    public Optional<Account> named(String username) {
        return NewAccount.key(username).flatMap(key -> database.read(handle -> named(handle, key)));
    }

    private static Optional<Account> named(Handle handle, String key) {
        return handle.select(SELECT + "where a.username = :key")
                .bind("key", key)
                .mapTo(Account.class)
                .findOne();
    }

    /** Also signs the account out everywhere. */
    public void setPassword(Account account, String password) {
        Passwords.requireValidLength(password);
        String hash = Passwords.hash(password);
        database.change(handle -> {
            handle.createUpdate("update accounts set password_hash = :hash where id = :id")
                    .bind("hash", hash)
                    .bindMethods(account)
                    .execute();
            signOut(handle, account);
        });
    }

    /** A disabled account cannot sign in and is on no scoreboard. Its submissions are kept. */
    public void setEnabled(Account account, boolean enabled) {
        database.change(handle -> {
            handle.createUpdate("update accounts set enabled = :enabled where id = :id")
                    .bind("enabled", enabled)
                    .bind("id", account.id())
                    .execute();
            if (!enabled) {
                signOut(handle, account);
            }
        });
    }

    private static void signOut(Handle handle, Account account) {
        handle.createUpdate("delete from sessions where account = :id")
                .bindMethods(account)
                .execute();
    }

    public boolean isRegistrationOpen() {
        return database.list(boolean.class, "select registration_open from site")
                .get(0);
    }

    public void setRegistrationOpen(boolean open) {
        database.update("update site set registration_open = :open", sql -> sql.bind("open", open));
    }
}

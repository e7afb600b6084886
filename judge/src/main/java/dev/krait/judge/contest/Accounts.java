package dev.krait.judge.contest;

import dev.krait.judge.files.InputException;
import dev.krait.judge.files.Workers;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** Making and changing accounts. {@link Gate} lets them in. */
public final class Accounts {
    public static final String ADMIN = "admin";

    private final Database database;
    private final Clock clock;

    Accounts(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Makes the account "admin" if there is no account at all, and says whether it did. */
    public boolean createFirst(String password) {
        Predicate<Handle> none = handle -> Rows.number(handle, "select count(*) from accounts") == 0;
        if (!database.read(none::test)) {
            return false;
        }
        String hash = Passwords.hash(password);
        return database.write(handle -> none.test(handle)
                && insert(handle, new NewAccount(ADMIN, "Administrator", password, true), hash)
                        .admin());
    }

    /** All of them or none. */
    public List<Account> create(List<NewAccount> accounts) {
        requireFree(database.read(handle -> taken(handle, accounts)));
        List<String> hashes = Workers.map(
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
        long id = Rows.number(
                handle,
                "insert into accounts (username, name, password_hash, admin, enabled, created_at) values (?, ?, ?, ?, true, ?) returning id",
                account.username(),
                account.name(),
                hash,
                account.admin(),
                clock.millis());
        return new Account(id, account.username(), account.name(), account.admin(), true);
    }

    public List<Account> all() {
        return database.read(handle ->
                Rows.all(handle, Account::read, "select " + Account.COLUMNS + " from accounts a order by a.username"));
    }

    public Optional<Account> named(String username) {
        return NewAccount.key(username).flatMap(key -> database.read(handle -> named(handle, key)));
    }

    private static Optional<Account> named(Handle handle, String key) {
        return Rows.first(
                handle, Account::read, "select " + Account.COLUMNS + " from accounts a where a.username = ?", key);
    }

    /** Signs the account out everywhere. */
    public void setPassword(Account account, String password) {
        Passwords.requireFit(password);
        String hash = Passwords.hash(password);
        database.change(handle -> {
            handle.execute("update accounts set password_hash = ? where id = ?", hash, account.id());
            handle.execute("delete from sessions where account = ?", account.id());
        });
    }

    /** A disabled account cannot sign in and is on no scoreboard. Its submissions are kept. */
    public void setEnabled(Account account, boolean enabled) {
        database.change(handle -> {
            handle.execute("update accounts set enabled = ? where id = ?", enabled, account.id());
            handle.execute("delete from sessions where account = ? and not ?", account.id(), enabled);
        });
    }

    public boolean isRegistrationOpen() {
        return database.read(handle -> Rows.number(handle, "select count(*) from site where registration_open") > 0);
    }

    public void setRegistrationOpen(boolean open) {
        database.note("update site set registration_open = ?", open);
    }
}

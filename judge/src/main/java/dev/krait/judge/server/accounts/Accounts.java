package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.db.Database;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /**
     * Creates all of them or none, and returns those that it did. One that exists and is listed with groups only joins
     * those, so that a student can be on the lists of two classes.
     */
    public List<NewAccount> create(List<NewAccount> listed) {
        List<NewAccount> fresh = fresh(listed);
        List<String> hashes = Parallel.map(
                Runtime.getRuntime().availableProcessors(), fresh, account -> Passwords.hash(account.password()));
        database.change(handle -> {
            requireFree(taken(handle, fresh));
            IntStream.range(0, fresh.size()).forEach(i -> insert(handle, fresh.get(i), hashes.get(i)));
            Map<String, Group> groups = new HashMap<>();
            for (NewAccount account : listed) {
                account.groups()
                        .forEach(name -> Groups.add(
                                handle,
                                groups.computeIfAbsent(name, same -> Groups.findOrCreate(handle, name)),
                                named(handle, account.username()).orElseThrow(() -> Refusal.notFound("account"))));
            }
        });
        return fresh;
    }

    /** Those that {@link #create} would make. It refuses what that would. */
    public List<NewAccount> fresh(List<NewAccount> listed) {
        Set<String> taken = new HashSet<>(database.read(handle -> taken(handle, listed)));
        requireFree(listed.stream()
                .filter(account -> account.groups().isEmpty())
                .map(NewAccount::username)
                .filter(taken::contains)
                .toList());
        return listed.stream()
                .filter(account -> !taken.contains(account.username()))
                .toList();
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

    public Directory directory() {
        return Directory.of(database);
    }

    /** The accounts of usernames that were typed with spaces, commas or line breaks between them. */
    public List<Account> allNamed(String usernames) {
        return Stream.of(usernames.split("[\\s\\h,;]+"))
                .filter(username -> !username.isEmpty())
                .map(username -> named(username)
                        .orElseThrow(() ->
                                new InputException("There is no account called " + Words.start(username, 64) + ".")))
                .distinct()
                .toList();
    }

    /** Gives an account the username, name and role of this one. The stamp is of the account as its form showed it. */
    public Account edit(Account wanted, String stamp) {
        Account edited = new Account(
                wanted.id(),
                NewAccount.checkedUsername(wanted.username()),
                NewAccount.checkedName(wanted.name()),
                wanted.role(),
                wanted.enabled());
        database.change(handle -> {
            Account current = directory().account(edited.id());
            Stamp.require(
                    stamp, current, "Someone else has changed this account meanwhile, to " + current.describe() + ".");
            requireFree(named(handle, edited.username()).filter(other -> other.id() != edited.id()).stream()
                    .map(Account::username)
                    .toList());
            handle.createUpdate("update accounts set username = :username, name = :name, role = :role where id = :id")
                    .bindMethods(edited)
                    .execute();
        });
        return edited;
    }

    /** With its questions. One that has submissions is refused. */
    public void delete(Account account) {
        database.change(handle -> {
            if (handle.select("select exists (select 1 from submissions where account = ?)", account.id())
                    .mapTo(boolean.class)
                    .one()) {
                throw new InputException(account.username() + " has submissions, so it is kept. Disable it instead.");
            }
            signOut(handle, account);
            handle.execute("delete from answers_read where account = ?", account.id());
            handle.execute("delete from questions where asker = ?", account.id());
            handle.execute("delete from accounts where id = ?", account.id());
        });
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

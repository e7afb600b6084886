package dev.krait.judge.server.accounts;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.server.Stamp;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.db.Database;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jdbi.v3.core.Handle;

/** Creates and changes groups and their members. {@link Directory} reads them. */
public final class Groups {
    private static final int LONGEST_NAME = 100;
    private static final int CODE_LETTERS = 9;

    private final Database database;
    private final RateLimit guesses;

    public Groups(Database database, InstantSource clock) {
        this.database = database;
        this.guesses = new RateLimit(10, Duration.ofMinutes(5), clock, "wrong codes");
    }

    /** A list of accounts parts its groups by semicolons, so no name holds one. */
    static String checkedName(String typed) {
        String name = UserText.line("The group's name", typed, LONGEST_NAME);
        if (name.contains(";")) {
            throw new InputException("A group's name cannot hold a semicolon.");
        }
        return name;
    }

    private static Optional<Group> named(Handle handle, String name) {
        return handle.select("select * from account_groups").mapTo(Group.class).list().stream()
                .filter(group -> group.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private static void requireFree(Handle handle, String name, long own) {
        if (named(handle, name).filter(other -> other.id() != own).isPresent()) {
            throw new InputException("There is a group called " + name + " already.");
        }
    }

    /** The group of that name, which is made if there is none. */
    static Group findOrCreate(Handle handle, String name) {
        return named(handle, name)
                .orElseGet(() -> handle.select("insert into account_groups (name) values (?) returning *", name)
                        .mapTo(Group.class)
                        .one());
    }

    public Group create(String typed) {
        String name = checkedName(typed);
        return database.write(handle -> {
            requireFree(handle, name, 0);
            return findOrCreate(handle, name);
        });
    }

    /** The stamp is of the name that the form showed. */
    public void rename(Group group, String typed, String stamp) {
        String name = checkedName(typed);
        database.change(handle -> {
            String current = Directory.of(database).group(group.id()).name();
            Stamp.require(stamp, current, "Someone else has renamed this group to " + current + " meanwhile.");
            requireFree(handle, name, group.id());
            handle.execute("update account_groups set name = ? where id = ?", name, group.id());
        });
    }

    /** Any earlier code stops working. */
    public void setJoinable(Group group, boolean joinable) {
        String code = joinable ? Passwords.random().substring(0, CODE_LETTERS) : null;
        database.change(handle -> handle.createUpdate("update account_groups set join_code = :code where id = :id")
                .bindMethods(group)
                .bind("code", code)
                .execute());
    }

    /** Without it, a contest that was open only to this group would be open to all, so that is refused. */
    public void delete(Group group) {
        database.change(handle -> {
            List<String> contests = handle.select(
                            "select contest from contest_groups where account_group = ? order by contest", group.id())
                    .mapTo(String.class)
                    .list();
            if (!contests.isEmpty()) {
                throw new InputException(
                        "Take the group out of the settings of " + String.join(", ", contests) + " first.");
            }
            handle.execute("delete from account_groups where id = ?", group.id());
        });
    }

    static void add(Handle handle, Group group, Account account) {
        handle.execute(
                "insert into memberships (account, account_group) values (?, ?) on conflict do nothing",
                account.id(),
                group.id());
    }

    public void add(Group group, List<Account> accounts) {
        database.change(handle -> accounts.forEach(account -> add(handle, group, account)));
    }

    public void remove(Group group, Account account) {
        database.change(handle -> handle.execute(
                "delete from memberships where account = ? and account_group = ?", account.id(), group.id()));
    }

    /** Case, spaces and dashes in the code make no difference. */
    public Group join(Account account, String code) {
        UnaryOperator<String> letters = text -> UserText.folded(text).replaceAll("[^a-z0-9]", "");
        String typed = letters.apply(code);
        List<Group> all = Directory.of(database).groups();
        Optional<Group> found;
        synchronized (guesses) {
            guesses.require(account.username());
            found = all.stream()
                    .filter(group -> group.joinCode().map(letters).equals(Optional.of(typed)))
                    .findFirst();
            if (found.isEmpty()) {
                guesses.count(account.username());
            }
        }
        Group group = found.orElseThrow(() -> new InputException("No group has that code."));
        add(group, List.of(account));
        return group;
    }

    /** One query, which takes no longer with more accounts. */
    public static Set<Long> idsOf(Database database, Account account) {
        return Set.copyOf(database.list(
                long.class,
                "select account_group from memberships where account = :id",
                sql -> sql.bindMethods(account)));
    }
}

package dev.krait.judge.server.accounts;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.UserText;
import dev.krait.judge.server.db.Database;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** All accounts and groups, in memory, for the pages that list or search them. */
public final class Directory {
    private final List<Entry> entries;
    private final Map<Long, Account> byId = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<Long, Set<Long>> groupsByAccount;
    private final Map<Long, List<Account>> members = new HashMap<>();
    private final List<Account> accounts;
    private final List<Group> groups;

    /** A line for each account, with its username and name as a search compares them. One text is far quicker to scan. */
    private final String searched;

    private final int[] lineStarts;

    public record Entry(Account account, Instant created) {}

    record Membership(long account, long accountGroup) {}

    public static Directory of(Database database) {
        return database.cached(Directory.class, Directory::new);
    }

    private Directory(Database database) {
        entries = database.read(Directory::read);
        accounts = entries.stream().map(Entry::account).toList();
        groups = database.list(Group.class, "select * from account_groups order by lower(name)");
        groupsByAccount = database.list(Membership.class, "select * from memberships").stream()
                .collect(Collectors.groupingBy(
                        Membership::account, Collectors.mapping(Membership::accountGroup, Collectors.toSet())));
        StringBuilder lines = new StringBuilder();
        lineStarts = new int[accounts.size() + 1];
        for (int i = 0; i < accounts.size(); i++) {
            lines.append(UserText.folded(
                            accounts.get(i).username() + " " + accounts.get(i).name()))
                    .append('\n');
            lineStarts[i + 1] = lines.length();
        }
        searched = lines.toString();
        for (Account account : accounts) {
            byId.put(account.id(), account);
            namesakes.merge(UserText.folded(account.name()), 1, Integer::sum);
            groupsByAccount
                    .getOrDefault(account.id(), Set.of())
                    .forEach(group -> members.computeIfAbsent(group, id -> new ArrayList<>())
                            .add(account));
        }
    }

    /** There may be tens of thousands, so this avoids the cost of mapping by reflection. */
    private static List<Entry> read(Handle handle) {
        return handle.select("select id, username, name, role, enabled, created_at from accounts order by username")
                .map((row, context) -> {
                    Account account = new Account(
                            row.getLong(1),
                            row.getString(2),
                            row.getString(3),
                            Role.valueOf(row.getString(4)),
                            row.getBoolean(5));
                    return new Entry(account, Instant.ofEpochMilli(row.getLong(6)));
                })
                .list();
    }

    /** In order of username, as are all lists of accounts here. */
    public List<Entry> entries() {
        return entries;
    }

    public List<Account> accounts() {
        return accounts;
    }

    public Account account(long id) {
        return Optional.ofNullable(byId.get(id)).orElseThrow(() -> Refusal.notFound("account"));
    }

    /** Those whose username or name holds each of the words, whatever the case and accents. */
    public List<Account> search(String text) {
        List<String> words = Stream.of(UserText.folded(text).split("[\\s,]+"))
                .filter(word -> !word.isEmpty())
                .toList();
        if (words.isEmpty()) {
            return accounts;
        }
        List<Account> found = new ArrayList<>();
        for (int at = searched.indexOf(words.get(0)); at >= 0; ) {
            int place = Arrays.binarySearch(lineStarts, at);
            int line = place < 0 ? -place - 2 : place;
            if (words.stream().allMatch(searched.substring(lineStarts[line], lineStarts[line + 1])::contains)) {
                found.add(accounts.get(line));
            }
            at = searched.indexOf(words.get(0), lineStarts[line + 1]);
        }
        return found;
    }

    /** What tells the account from others of its name, if there are any. An email address is not given away. */
    public Optional<String> distinction(Account account) {
        return namesakes.getOrDefault(UserText.folded(account.name()), 0) < 2
                ? Optional.empty()
                : Optional.of(account.username().contains("@") ? "#" + account.id() : account.username());
    }

    public List<Group> groups() {
        return groups;
    }

    public Group group(long id) {
        return groups.stream()
                .filter(group -> group.id() == id)
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("group"));
    }

    public Set<Long> groupIdsOf(Account account) {
        return groupsByAccount.getOrDefault(account.id(), Set.of());
    }

    public List<Group> groupsOf(Account account) {
        return groups.stream()
                .filter(group -> groupIdsOf(account).contains(group.id()))
                .toList();
    }

    public List<Account> members(Group group) {
        return members.getOrDefault(group.id(), List.of());
    }
}

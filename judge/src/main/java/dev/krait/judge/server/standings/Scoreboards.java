package dev.krait.judge.server.standings;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Allowances;
import dev.krait.judge.server.contests.Catalogue;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestSettings;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.submissions.StoredSubmission;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;

/** Keeps standings up to date. After a submission or a verdict, only that team's row is worked out again. */
public final class Scoreboards {
    private final Database database;
    private final Map<String, Board> boards = new ConcurrentHashMap<>();

    /**
     * Standings as one viewer gets them.
     *
     * @param own the index of the viewer's row, if they have one
     */
    public record Shown(List<Standings.Row> rows, OptionalInt own) {}

    private record Variant(List<String> problems, boolean frozen, Optional<Group> group) {}

    /** One variant of a contest's standings. */
    private static final class Ranking {
        private final Tally tally;
        private final Map<Long, Standings.Row> rows = new HashMap<>();
        private final Set<Long> outdated = new HashSet<>();
        private Standings standings;

        Ranking(Tally tally, List<Account> teams, LongFunction<Collection<Try>> tries) {
            this.tally = tally;
            teams.forEach(team -> rows.put(team.id(), tally.row(team, tries.apply(team.id()))));
            this.standings = Standings.of(tally.style(), rows.values());
        }

        Shown shownTo(Account viewer, LongFunction<Collection<Try>> tries) {
            Map<Standings.Row, Standings.Row> replaced = new HashMap<>();
            for (long team : outdated) {
                rows.computeIfPresent(team, (id, before) -> {
                    replaced.put(before, tally.row(before.team(), tries.apply(id)));
                    return replaced.get(before);
                });
            }
            outdated.clear();
            standings = replaced.isEmpty() ? standings : standings.replacing(replaced);
            Standings.Row own = rows.get(viewer.id());
            return new Shown(
                    standings.rows(), own == null ? OptionalInt.empty() : OptionalInt.of(standings.indexOf(own)));
        }
    }

    /** One contest's submissions. Only those that have changed are read again, and concurrent callers share the work. */
    private final class Board {
        private final String contest;
        private final Map<Long, Map<Long, Try>> triesByAccount = new HashMap<>();
        private final Map<Variant, Ranking> rankings = new HashMap<>();
        private Database.Revisions known = new Database.Revisions(-1, -1);

        Board(String contest) {
            this.contest = contest;
        }

        synchronized Shown asOf(long wanted, Variant variant, Account viewer) {
            if (known.revision() < wanted) {
                catchUp();
            }
            return rankings.computeIfAbsent(variant, this::rank).shownTo(viewer, this::triesOf);
        }

        private Collection<Try> triesOf(long account) {
            return triesByAccount.getOrDefault(account, Map.of()).values();
        }

        private void catchUp() {
            Database.Revisions now = database.revisions();
            if (now.setupRevision() != known.setupRevision()) {
                rankings.clear();
            }
            for (Try changed : changes(contest, known.revision())) {
                long account = changed.account();
                if (!triesByAccount.containsKey(account)) {
                    // A first submission may put an account on the board.
                    rankings.entrySet()
                            .removeIf(ranking -> !ranking.getValue().rows.containsKey(account));
                }
                triesByAccount.computeIfAbsent(account, id -> new HashMap<>()).put(changed.id(), changed);
                rankings.values().forEach(ranking -> ranking.outdated.add(account));
            }
            known = now;
        }

        private Ranking rank(Variant variant) {
            ContestSettings settings = Catalogue.of(database).get(contest);
            Directory directory = Directory.of(database);
            List<Account> teams = new ArrayList<>();
            for (Directory.Entry entry : directory.entries()) {
                Set<Long> groups = directory.groupIdsOf(entry.account());
                if (variant.group().map(group -> groups.contains(group.id())).orElse(true)
                        && AccessPolicy.isRanked(
                                entry,
                                groups,
                                settings,
                                triesByAccount.containsKey(entry.account().id()))) {
                    teams.add(entry.account());
                }
            }
            List<Allowances.Adjustment> adjustments = new Allowances(database).adjustments(settings.contest());
            return new Ranking(
                    new Tally(settings.contest(), variant.problems(), adjustments, variant.frozen()),
                    teams,
                    this::triesOf);
        }
    }

    public Scoreboards(Database database) {
        this.database = database;
    }

    /** Of all teams, as the viewer may see them. */
    public List<Standings.Row> of(ContestView view) {
        return of(view, AccessPolicy.audience(view), "").rows();
    }

    /**
     * Only judges see through the freeze. Where the board is not public, the viewer is alone on it.
     *
     * @param groupId of one of {@link #groups}, whose members are then ranked among themselves; or empty
     */
    public Shown of(ContestView view, Audience audience, String groupId) {
        Optional<Group> group = Optional.of(groupId)
                .filter(id -> !id.isEmpty())
                .map(id -> groups(view).stream()
                        .filter(known -> Long.toString(known.id()).equals(id))
                        .findFirst()
                        .orElseThrow(() -> new InputException("There is no such group in this contest.")));
        Variant variant = new Variant(problemIds(view), audience != Audience.JUDGES, group);
        Shown all = boards.computeIfAbsent(view.id(), id -> new Board(id))
                .asOf(database.revisions().revision(), variant, view.viewer());
        if (AccessPolicy.maySeeBoard(view)) {
            return all;
        }
        List<Standings.Row> own = all.own().stream().mapToObj(all.rows()::get).toList();
        return new Shown(
                Standings.of(view.contest().style(), own).rows(),
                own.isEmpty() ? OptionalInt.empty() : OptionalInt.of(0));
    }

    /** Those by which the viewer may filter the standings. */
    public List<Group> groups(ContestView view) {
        return AccessPolicy.groups(view, Directory.of(database));
    }

    /** How one account stands, from its submissions, with no freeze and no rank. */
    public Standings.Row rowOf(ContestView view, Account account, List<StoredSubmission> submissions) {
        List<Allowances.Adjustment> adjustments =
                new Allowances(database).to(view.contest(), account).adjustments();
        return new Tally(view.contest(), problemIds(view), adjustments, false)
                .row(account, submissions.stream().map(Try::of).toList());
    }

    private static List<String> problemIds(ContestView view) {
        return view.problems().stream().map(ContestProblem::id).toList();
    }

    private List<Try> changes(String contest, long since) {
        String query = """
                select s.id, s.account, s.problem, s.submitted_at, s.ignored, j.verdict, j.score from submissions s
                left join judgings j on j.submission = s.id and j.state = 'current'
                where s.contest = :id and s.revision > :since
                """;
        return database.list(Try.class, query, sql -> sql.bind("id", contest).bind("since", since));
    }
}

package dev.krait.judge.server.contests;

import dev.krait.judge.server.Refusal;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Groups;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.ProblemVersion;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Shows contests to accounts, as {@link AccessPolicy} allows. {@link ContestEditor} changes them. */
public record Contests(Database database, InstantSource clock) {
    /** Of practice, only the first few are prepared ahead. */
    private static final int PREPARED_IN_PRACTICE = 5;

    public Catalogue catalogue() {
        return Catalogue.of(database);
    }

    /** Those that the viewer may see: the latest first, and practice last. */
    public List<ContestView> all(Account viewer) {
        Catalogue catalogue = catalogue();
        Set<Long> groups = groupsOf(viewer, catalogue);
        return catalogue.all().stream()
                .flatMap(settings -> view(viewer, groups, catalogue, settings).stream())
                .toList();
    }

    /** The contest with the problems that the viewer may see now. One that they may not see does not exist. */
    public ContestView view(Account viewer, String id) {
        return find(viewer, id).orElseThrow(() -> Refusal.notFound("contest"));
    }

    public Optional<ContestView> find(Account viewer, String id) {
        Catalogue catalogue = catalogue();
        return view(viewer, groupsOf(viewer, catalogue), catalogue, catalogue.get(id));
    }

    private Set<Long> groupsOf(Account viewer, Catalogue catalogue) {
        boolean matter =
                catalogue.all().stream().anyMatch(settings -> !settings.groups().isEmpty());
        return matter ? Groups.idsOf(database, viewer) : Set.of();
    }

    private Optional<ContestView> view(
            Account viewer, Set<Long> groups, Catalogue catalogue, ContestSettings settings) {
        return AccessPolicy.role(viewer, groups, settings).map(role -> {
            Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
            Map<String, Instant> closed = new HashMap<>();
            for (ContestSettings holder : catalogue.all()) {
                if (AccessPolicy.reserves(holder, viewer, groups, settings.contest(), now)) {
                    Instant until =
                            holder.contest().id().equals(settings.contest().id())
                                    ? holder.contest().start()
                                    : holder.contest().closes();
                    holder.problems()
                            .values()
                            .forEach(problem ->
                                    closed.merge(problem, until, BinaryOperator.maxBy(Comparator.naturalOrder())));
                }
            }
            ContestView bare = new ContestView(settings, viewer, role, now, List.of(), closed);
            List<ContestProblem> problems = problems(bare, catalogue);
            problems.stream()
                    .filter(ContestProblem::readable)
                    .map(ContestProblem::id)
                    .forEach(closed::remove);
            return new ContestView(settings, viewer, role, now, problems, closed);
        });
    }

    private static List<ContestProblem> problems(ContestView view, Catalogue catalogue) {
        boolean practice = view.contest().isPractice();
        List<ContestProblem> problems = new ArrayList<>();
        view.settings().problems().forEach((ordinal, id) -> {
            AccessPolicy.Visibility visibility = AccessPolicy.visibility(
                    view.role(),
                    view.contest(),
                    view.hasStarted(),
                    view.hasEnded(),
                    view.closed().containsKey(id),
                    !practice || catalogue.wasPractised(id));
            if (visibility != AccessPolicy.Visibility.HIDDEN && !(practice && catalogue.isArchived(id))) {
                problems.add(new ContestProblem(
                        practice ? id : ContestSettings.letters(ordinal),
                        ordinal,
                        catalogue.version(id),
                        visibility == AccessPolicy.Visibility.READABLE));
            }
        });
        return problems;
    }

    /** The contests other than practice that are running now. */
    public List<ContestSettings> running() {
        return catalogue().all().stream()
                .filter(settings ->
                        !settings.contest().isPractice() && settings.contest().isRunning(clock.instant()))
                .toList();
    }

    /** The problems of the contests that are running or will be within that time. */
    public List<ProblemVersion> problemsDueWithin(Duration time) {
        Catalogue catalogue = catalogue();
        Instant now = clock.instant();
        return catalogue.all().stream()
                .filter(settings -> settings.contest().hasStarted(now.plus(time))
                        && !settings.contest().hasEnded(now))
                .flatMap(settings -> settings.problems().values().stream()
                        .limit(settings.contest().isPractice() ? PREPARED_IN_PRACTICE : Long.MAX_VALUE))
                .distinct()
                .map(catalogue::version)
                .toList();
    }
}

package dev.krait.judge.server.contests;

import dev.krait.judge.server.Times;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What new settings would do to contestants, in sentences for the admin to confirm. With none, nobody need be asked. */
record Consequences(Catalogue catalogue, Instant now) {
    /** A start that was typed for this very minute is not in the past. */
    private static final Duration SLACK = Duration.ofMinutes(1);

    List<String> ofCreating(ContestSettings contest) {
        return Stream.concat(pastStart(contest.contest()), closedElsewhere(contest, List.of()))
                .toList();
    }

    /** The changes are the lines of {@link ContestSettings#changesTo}. */
    List<String> ofChanging(ContestSettings before, ContestSettings after, List<String> changes) {
        Contest was = before.contest();
        Contest will = after.contest();
        if (was.isPractice()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        if (was.hasStarted(now)) {
            lines.addAll(ofTimes(was, will));
            before.problems().values().stream()
                    .filter(problem -> !after.problems().containsValue(problem))
                    .forEach(problem ->
                            lines.add("Submissions to " + problem + " stop counting, until it is put back."));
            if (!lines.isEmpty() || was.isRunning(now)) {
                changes.stream().filter(change -> !change.startsWith("Name:")).forEach(lines::add);
            }
        } else {
            pastStart(will).forEach(lines::add);
        }
        closedElsewhere(after, was.hasEnded(now) ? List.of() : before.problems().values())
                .forEach(lines::add);
        return lines;
    }

    private Stream<String> pastStart(Contest contest) {
        if (!contest.start().plus(SLACK).isBefore(now)) {
            return Stream.empty();
        }
        return Stream.of("The start, " + Times.moment(contest.start()) + ", is in the past. "
                + (contest.hasEnded(now) ? "The contest is over at once" : "The contest is running at once")
                + ", and its problems can be read.");
    }

    private List<String> ofTimes(Contest was, Contest will) {
        List<String> lines = new ArrayList<>();
        long delay = Duration.between(was.start(), will.start()).toSeconds();
        if (!will.hasStarted(now)) {
            lines.add("The contest stops, and starts again later. Nothing that was submitted so far counts.");
        } else if (delay > 0) {
            lines.add(
                    "The contest restarts from " + Times.moment(will.start()) + ". Earlier submissions stop counting.");
        } else if (delay < 0) {
            lines.add("The start moves further into the past, and solving times are counted from there.");
        }
        if (!was.hasEnded(now) && will.hasEnded(now)) {
            lines.add("The contest ends at once. Submissions since " + Times.moment(will.closes()) + " stop counting.");
        } else if (was.hasEnded(now) && will.isRunning(now)) {
            lines.add("The contest has ended, and opens again.");
        }
        if (was.hides(now) && !(will.hides(now) && will.hides(was.freezesAt().orElseThrow()))) {
            lines.add("Results that the freeze hides are shown to everyone.");
        } else if (!was.hides(now) && will.hides(now)) {
            lines.add("The scoreboard freezes at once.");
        }
        return lines;
    }

    /** For the problems that the contest did not reserve already. */
    private Stream<String> closedElsewhere(ContestSettings settings, Collection<String> reserved) {
        Contest contest = settings.contest();
        return settings.problems().values().stream()
                .filter(problem -> !contest.hasEnded(now) && !reserved.contains(problem))
                .flatMap(
                        problem -> catalogue.all().stream()
                                .filter(other -> other.problems().containsValue(problem))
                                .map(ContestSettings::contest)
                                .filter(other ->
                                        !other.id().equals(contest.id()) && (other.isPractice() || other.hasEnded(now)))
                                .map(
                                        other -> problem + " closes in " + other.name() + " until "
                                                + Times.moment(contest.closes())
                                                + ". Scores there stay listed, but its statement, sources and questions cannot be read."));
    }
}

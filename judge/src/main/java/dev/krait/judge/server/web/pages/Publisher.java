package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.web.http.Request;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes stored versions of problems the current ones, whether they were uploaded or written in the browser. */
public record Publisher(Contests contests, Problems problems) {
    /** For the admin to confirm. */
    List<String> consequences(List<ProblemVersion> versions) {
        return versions.stream()
                .filter(version -> !problems.current(version.problem()).equals(Optional.of(version)))
                .flatMap(version -> contests.running().stream()
                        .filter(settings -> settings.problems().containsValue(version.problem()))
                        .map(settings -> version.problem() + " is in "
                                + settings.contest().name()
                                + ", which is running. Contestants get the new statement and tests at once."
                                + " Earlier verdicts stand until you rejudge them."))
                .toList();
    }

    /** Returns what was done, which it has logged. */
    String publish(Request request, List<ProblemVersion> versions, boolean inPractice) {
        Set<String> replaced = problems.publish(versions, inPractice);
        String done = versions.stream()
                .map(version ->
                        (replaced.contains(version.problem()) ? "Replaced " : "Added ") + version.problem() + ".")
                .collect(Collectors.joining(" "));
        request.log(versions.stream()
                .map(version -> version.hash().substring(0, 8))
                .collect(Collectors.joining(", ", done + " Version ", ".")));
        return done;
    }
}

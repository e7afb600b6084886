package dev.krait.judge.server.web.pages;

import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.problems.Statements;
import java.time.Duration;
import org.slf4j.LoggerFactory;

/** Unpacking a problem and rendering its statement can take seconds, and at a contest's start everyone asks at once. */
public record DueStatements(Contests contests, Statements statements) {
    private static final Duration AHEAD = Duration.ofMinutes(10);

    /** Renders those of the contests that run now or soon. A failure is left for the problem's page to report. */
    public void prepare() {
        for (ProblemVersion version : contests.problemsDueWithin(AHEAD)) {
            try {
                statements.get(version);
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(DueStatements.class).debug("cannot prepare {}", version.problem(), e);
            }
        }
    }
}

package dev.krait.judge.server.web;

import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.JobQueue;
import dev.krait.judge.server.queue.Rejudges;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.Results;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.api.Api;
import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.server.web.pages.AccountPages;
import dev.krait.judge.server.web.pages.AdminAccounts;
import dev.krait.judge.server.web.pages.AdminContests;
import dev.krait.judge.server.web.pages.AdminJudging;
import dev.krait.judge.server.web.pages.AdminProblems;
import dev.krait.judge.server.web.pages.ContestPages;
import dev.krait.judge.server.web.pages.Layout;
import dev.krait.judge.server.web.pages.ProblemPages;
import dev.krait.judge.server.web.pages.QuestionPages;
import dev.krait.judge.server.web.pages.SubmissionPages;
import dev.krait.judge.server.web.pages.SubmissionWatcher;
import java.time.InstantSource;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the online judge runs on. {@link #routes} builds each group of routes from the services that it needs.
 *
 * @param clock the one that contests go by
 * @param behindProxy the caller's address is the one that the proxy forwards
 */
public record Site(
        Database database,
        InstantSource clock,
        JobQueue queue,
        OfferedLanguages languages,
        Importer importer,
        Statements statements,
        boolean behindProxy) {

    List<Route> routes(Contests contests, Authenticator authenticator, Layout layout, SubmissionWatcher watcher) {
        Accounts accounts = new Accounts(database, clock);
        Problems problems = new Problems(database);
        Questions questions = new Questions(database, clock);
        Submissions submissions = new Submissions(database, contests);
        Submitter submitter = new Submitter(database, queue, languages);
        Rejudges rejudges = new Rejudges(database, queue, clock);
        WorkerRegistry workers = new WorkerRegistry(database);
        Scoreboards scoreboards = new Scoreboards(database);
        return Stream.of(
                        List.of(new StaticFiles().route()),
                        new Api(contests, accounts, languages, submissions, submitter, scoreboards).routes(),
                        new AccountPages(layout, accounts, authenticator).routes(),
                        new ContestPages(layout, contests, submissions, scoreboards).routes(),
                        new ProblemPages(layout, statements, languages, submissions, submitter).routes(),
                        new SubmissionPages(layout, problems, submissions, new Results(database), workers, watcher)
                                .routes(),
                        new QuestionPages(layout, questions).routes(),
                        new AdminAccounts(layout, accounts).routes(),
                        new AdminContests(layout, contests, problems, scoreboards, clock).routes(),
                        new AdminJudging(layout, contests, problems, questions, submissions, rejudges, workers)
                                .routes(),
                        new AdminProblems(layout, problems, importer, statements).routes())
                .flatMap(List::stream)
                .toList();
    }
}

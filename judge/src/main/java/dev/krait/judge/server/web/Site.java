package dev.krait.judge.server.web;

import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.AuditLog;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.accounts.Groups;
import dev.krait.judge.server.contests.Allowances;
import dev.krait.judge.server.contests.ContestEditor;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.problems.Importer;
import dev.krait.judge.server.problems.Problems;
import dev.krait.judge.server.problems.Statements;
import dev.krait.judge.server.queue.JobQueue;
import dev.krait.judge.server.queue.Rejudges;
import dev.krait.judge.server.queue.Runs;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.queue.WorkerRegistry;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.Results;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.api.Api;
import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.server.web.pages.AccountPages;
import dev.krait.judge.server.web.pages.AdminAccountLists;
import dev.krait.judge.server.web.pages.AdminAccounts;
import dev.krait.judge.server.web.pages.AdminContests;
import dev.krait.judge.server.web.pages.AdminGrades;
import dev.krait.judge.server.web.pages.AdminGroups;
import dev.krait.judge.server.web.pages.AdminOverview;
import dev.krait.judge.server.web.pages.AdminProblemEditor;
import dev.krait.judge.server.web.pages.AdminProblems;
import dev.krait.judge.server.web.pages.ContestPages;
import dev.krait.judge.server.web.pages.DueStatements;
import dev.krait.judge.server.web.pages.Editor;
import dev.krait.judge.server.web.pages.JudgingPages;
import dev.krait.judge.server.web.pages.Layout;
import dev.krait.judge.server.web.pages.ProblemPages;
import dev.krait.judge.server.web.pages.Publisher;
import dev.krait.judge.server.web.pages.QuestionPages;
import dev.krait.judge.server.web.pages.Receipts;
import dev.krait.judge.server.web.pages.SubmissionPages;
import dev.krait.judge.server.web.pages.Watcher;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.Executor;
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

    List<Route> routes(Authenticator authenticator, Layout layout, Repeater repeater, Executor threads) {
        Accounts accounts = new Accounts(database, clock);
        Groups groups = new Groups(database, clock);
        Problems problems = new Problems(database);
        Contests contests = new Contests(database, clock);
        Questions questions = new Questions(database, clock);
        Allowances allowances = new Allowances(database);
        Submissions submissions = new Submissions(database, contests);
        Submitter submitter = new Submitter(database, queue, languages);
        Runs runs = new Runs(database, queue, submitter);
        Rejudges rejudges = new Rejudges(database, queue, clock);
        WorkerRegistry workers = new WorkerRegistry(database);
        Scoreboards scoreboards = new Scoreboards(database);
        Receipts receipts = new Receipts(clock);
        Publisher publisher = new Publisher(contests, problems);
        DueStatements due = new DueStatements(contests, statements);
        Watcher submissionWatcher = new Watcher(ids -> SubmissionPages.states(submissions, ids), repeater, threads);
        Watcher runWatcher = new Watcher(ids -> ProblemPages.states(runs, ids), repeater, threads);
        return Stream.of(
                        List.of(new StaticFiles().route()),
                        new Api(contests, accounts, languages, submissions, submitter, scoreboards).routes(),
                        new AccountPages(layout, accounts, groups, authenticator).routes(),
                        new ContestPages(layout, accounts, contests, submissions, scoreboards).routes(),
                        new ProblemPages(
                                        layout,
                                        statements,
                                        new Editor(statements, languages, submissions),
                                        submissions,
                                        scoreboards,
                                        submitter,
                                        runs,
                                        runWatcher)
                                .routes(),
                        new SubmissionPages(
                                        layout,
                                        contests,
                                        submissions,
                                        new Results(database, languages),
                                        workers,
                                        submissionWatcher)
                                .routes(),
                        new QuestionPages(layout, questions).routes(),
                        new JudgingPages(layout, accounts, contests, problems, submissions, rejudges).routes(),
                        new AdminOverview(layout, questions, submissions, workers, new AuditLog(database, clock))
                                .routes(),
                        new AdminAccounts(layout, accounts, receipts).routes(),
                        new AdminAccountLists(layout, accounts, receipts).routes(),
                        new AdminGroups(layout, accounts, groups, contests).routes(),
                        new AdminContests(layout, accounts, new ContestEditor(database, clock), problems, due).routes(),
                        new AdminGrades(layout, accounts, allowances, submissions, scoreboards, receipts).routes(),
                        new AdminProblems(layout, problems, importer, statements, publisher, receipts).routes(),
                        new AdminProblemEditor(layout, problems, importer, statements, publisher).routes(),
                        receipts.routes())
                .flatMap(List::stream)
                .toList();
    }
}

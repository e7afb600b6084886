package dev.krait.judge.contest;

import java.time.Clock;

/**
 * All that the online judge keeps, over one database.
 *
 * @param clock the one that contests go by
 * @param sharedClock the one that workers go by
 */
public record Store(
        Database database,
        Clock clock,
        SharedClock sharedClock,
        Accounts accounts,
        Gate gate,
        Editions editions,
        Shelf shelf,
        Problems problems,
        Contests contests,
        Submissions submissions,
        JobQueue queue,
        Judgings judgings,
        Rejudges rejudges,
        Crew crew,
        Scoreboards scoreboards,
        Questions questions)
        implements AutoCloseable {
    /** Closing the store closes the database. */
    public static Store of(Database database, Clock clock) {
        SharedClock shared = new SharedClock(database);
        Accounts accounts = new Accounts(database, clock);
        Editions editions = new Editions(database, clock);
        Contests contests = new Contests(database, clock);
        JobQueue queue = new JobQueue(database);
        contests.createPractice();
        return new Store(
                database,
                clock,
                shared,
                accounts,
                new Gate(database, accounts, clock),
                editions,
                new Shelf(editions, clock),
                new Problems(database),
                contests,
                new Submissions(database, contests, queue),
                queue,
                new Judgings(database, shared),
                new Rejudges(database, queue, clock),
                new Crew(database, shared),
                new Scoreboards(database),
                new Questions(database, clock));
    }

    @Override
    public void close() {
        shelf.close();
        database.close();
    }
}

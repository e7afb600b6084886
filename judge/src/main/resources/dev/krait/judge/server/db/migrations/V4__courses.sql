-- Groups, assistants, homework, trial runs and the log. Every default leaves existing data behaving as it did.

-- Counts the transactions that may have changed accounts, problems or contests, so that their caches outlive a submission.
alter table site add column setup_revision bigint not null default 0;
update site set revision = revision + 1;

create table account_groups (
    id ${serial},
    name text not null unique,
    join_code text unique
);

create table memberships (
    account bigint not null references accounts on delete cascade,
    account_group bigint not null references account_groups on delete cascade,
    primary key (account, account_group)
);

-- A contest with no row here is open to all.
create table contest_groups (
    contest text not null references contests on delete cascade,
    account_group bigint not null references account_groups,
    primary key (contest, account_group)
);

create table assistants (
    contest text not null references contests on delete cascade,
    account bigint not null references accounts on delete cascade,
    primary key (contest, account)
);

create table time_factors (
    contest text not null references contests on delete cascade,
    language text not null,
    factor double precision not null,
    primary key (contest, language)
);

-- Makes a contest homework, which is due at the contest's end. late_penalty is a percentage, and 0 tries is no limit.
create table homework (
    contest text primary key references contests on delete cascade,
    late_ms bigint not null,
    late_penalty double precision not null,
    per_day boolean not null,
    counting text not null,
    max_tries integer not null,
    public_board boolean not null
);

create table extensions (
    contest text not null references contests on delete cascade,
    account bigint not null references accounts on delete cascade,
    due_at bigint not null,
    primary key (contest, account)
);

-- Points that are added to a student's score on one problem.
create table adjustments (
    contest text not null references contests on delete cascade,
    account bigint not null references accounts on delete cascade,
    problem text not null references problems on delete cascade,
    points double precision not null,
    comment text not null,
    primary key (contest, account, problem)
);

alter table contests add column hidden boolean not null default false;
alter table submissions add column ignored boolean not null default false;
alter table questions add column withdrawn boolean not null default false;
alter table versions add column per_test boolean not null default false;
alter table problems add column archived boolean not null default false;

alter table problems add column submissions bigint not null default 0;
create index submissions_by_problem on submissions (problem, id);
update problems set submissions = (select count(*) from submissions s where s.problem = problems.id);

-- Of a hidden unit test, contestants see the method's name. They do not see groups that are named after such tests.
alter table test_runs add column unit_test boolean not null default false;
alter table results add column secret_groups boolean not null default false;

-- Set for a rejudge within one contest, whose assistants may then see it.
alter table rejudges add column contest text;

-- A served problem that an admin has deleted stays away for as long as the served files are these.
create table deleted_problems (
    served text primary key references versions
);

-- What the pages look for among all judgings and questions, without reading them all.
create index current_judgings_by_verdict on judgings (verdict, submission) where state = 'current';
create index current_judgings_by_version on judgings (version) where state = 'current';
create index ignored_submissions on submissions (id) where ignored;
create index unanswered_questions on questions (id) where answer is null;
create index sessions_by_expiry on sessions (expires_at);

-- The actor is a username, which stays when the account is renamed or deleted.
create table audit_log (
    id ${serial},
    made_at bigint not null,
    actor text not null,
    description text not null
);

-- A trial run, kept for an hour. No input stands for the samples. report is JSON, and null until the run has ended.
create table runs (
    id ${serial},
    account bigint not null references accounts on delete cascade,
    contest text not null references contests on delete cascade,
    problem text not null references problems on delete cascade,
    language text not null,
    input text,
    created_at bigint not null,
    report text
);
create index runs_by_account on runs (account);

create table run_files (
    run bigint not null references runs on delete cascade,
    name text not null,
    bytes ${bytes} not null,
    primary key (run, name)
);

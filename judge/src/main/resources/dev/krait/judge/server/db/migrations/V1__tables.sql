-- For SQLite and PostgreSQL alike: Database fills in the types that differ. Times are milliseconds since 1970.
-- A released migration never changes; a change is a new file.

-- One row. Every transaction counts it up first, which makes them take turns and tells caches that they are stale.
create table site (
    revision bigint not null,
    registration_open boolean not null
);
insert into site values (0, false);

create table accounts (
    id ${serial},
    username text not null unique,
    name text not null,
    password_hash text not null,
    admin boolean not null,
    enabled boolean not null,
    created_at bigint not null
);

create table sessions (
    token_hash text primary key,
    account bigint not null references accounts,
    expires_at bigint not null
);

-- The contents of problems' files by SHA-256, in parts of 1 MiB.
create table blobs (
    hash text not null,
    part integer not null,
    bytes ${bytes} not null,
    primary key (hash, part)
);

create table editions (
    hash text primary key,
    problem text not null,
    title text not null,
    time_limit_ms bigint not null,
    memory_limit bigint not null,
    source_limit bigint not null,
    max_score double precision,
    tests integer not null,
    languages text not null,
    stored_at bigint not null
);

create table edition_files (
    edition text not null references editions,
    name text not null,
    hash text not null,
    executable boolean not null,
    primary key (edition, name)
);
create index edition_files_by_hash on edition_files (hash);

-- served is the edition that the last start found in the folder of problems.
create table problems (
    id text primary key,
    edition text not null references editions,
    served text references editions
);

create table contests (
    id text primary key,
    name text not null,
    style text not null,
    start_at bigint not null,
    length_ms bigint not null,
    freeze_ms bigint not null,
    thawed_at bigint
);

create table contest_problems (
    contest text not null references contests on delete cascade,
    problem text not null references problems,
    ordinal integer not null,
    primary key (contest, problem)
);

-- revision is the site's when the submission came or last got a verdict.
create table submissions (
    id ${serial},
    contest text not null references contests,
    problem text not null references problems,
    account bigint not null references accounts,
    language text not null,
    entry_point text,
    submitted_at bigint not null,
    revision bigint not null default 0
);
create index submissions_by_revision on submissions (contest, revision);
create index submissions_by_contest on submissions (contest, id);
create index submissions_by_account on submissions (account, contest);

create table submission_files (
    submission bigint not null references submissions,
    name text not null,
    bytes ${bytes} not null,
    primary key (submission, name)
);

create table rejudges (
    id ${serial},
    description text not null,
    started_at bigint not null
);

-- A judging is queued, running, current, and then replaced; or dropped, if a rejudge overtakes it.
create table judgings (
    id ${serial},
    submission bigint not null references submissions,
    state text not null,
    rejudge bigint references rejudges,
    previous bigint references judgings,
    tries integer not null default 0,
    worker text,
    edition text references editions,
    progress text not null default '',
    started_at bigint,
    ended_at bigint,
    verdict text,
    score double precision,
    cpu_ms bigint,
    drawing boolean not null default false
);
create unique index one_current_judging on judgings (submission) where state = 'current';
create unique index one_open_judging on judgings (submission) where state in ('queued', 'running');
create index judgings_by_rejudge on judgings (rejudge);

-- What an audience may see of a judging, as JSON in gzip.
create table reports (
    judging bigint not null references judgings,
    audience text not null,
    bytes ${bytes} not null,
    primary key (judging, audience)
);

-- An announcement is an answer with no asker.
create table questions (
    id ${serial},
    contest text not null references contests on delete cascade,
    problem text,
    asker bigint references accounts,
    question text not null,
    asked_at bigint not null,
    answer text,
    answered_at bigint,
    for_all boolean not null
);
create index questions_by_contest on questions (contest);

create table answers_read (
    account bigint not null references accounts,
    contest text not null references contests on delete cascade,
    until_at bigint not null,
    primary key (account, contest)
);

create table workers (
    name text primary key,
    languages text not null,
    jobs integer not null,
    isolation text not null,
    seen_at bigint not null
);

-- The columns are the ones that db-scheduler asks for.
create table scheduled_tasks (
    task_name text not null,
    task_instance text not null,
    version bigint not null,
    priority smallint,
    task_data ${bytes},
    execution_time ${timestamp} not null,
    picked boolean not null,
    picked_by text,
    last_heartbeat ${timestamp},
    last_success ${timestamp},
    last_failure ${timestamp},
    consecutive_failures integer,
    primary key (task_name, task_instance)
);
create index tasks_by_turn on scheduled_tasks (priority desc, execution_time);
create index tasks_by_heartbeat on scheduled_tasks (last_heartbeat);

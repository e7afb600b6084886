-- Migration 3, ReportsMigration, fills the new tables from the table reports and then drops it.

-- Waits for any transaction of an older Krait that is still running.
update site set revision = revision + 1;

alter table accounts add column role text not null default 'CONTESTANT';
update accounts set role = 'ADMIN' where admin;
alter table accounts drop column admin;

alter table editions rename to versions;
alter table edition_files rename to version_files;
alter table version_files rename column edition to version;
alter table problems rename column edition to version;
alter table judgings rename column edition to version;

-- What a finished judging found. score is the problem's own; judgings.score is the one that standings count.
-- log says why no test was run, explanation why the build failed, and failed_test which test gave the verdict.
create table results (
    judging bigint primary key references judgings,
    language text,
    chosen_program text,
    form text,
    score double precision not null,
    max_score double precision,
    time_limit_ms bigint not null,
    memory_limit bigint not null,
    tests integer not null,
    log text not null,
    explanation text,
    failed_test text
);

create table group_scores (
    judging bigint not null references results,
    ordinal integer not null,
    name text not null,
    score double precision not null,
    primary key (judging, ordinal)
);

-- Without full feedback, a contestant sees only the verdict. note is for judges, and team_note for the contestant.
create table test_runs (
    judging bigint not null references results,
    ordinal integer not null,
    name text not null,
    verdict text not null,
    cpu_ns bigint not null,
    wall_ns bigint not null,
    memory bigint not null,
    full_feedback boolean not null,
    note text not null,
    team_note text not null,
    primary key (judging, ordinal)
);

-- The evidence of failed test runs. Each row names the audience that may read it, so a contestant's page loads no
-- secret evidence. picture is a data URI.
create table failures (
    judging bigint not null references results,
    audience text not null,
    failure integer not null,
    test text not null,
    verdict text not null,
    message text not null,
    explanation text,
    source_file text,
    source_line integer,
    picture text,
    primary key (judging, audience, failure)
);

-- The start of a failed test's input, output and the like.
create table excerpts (
    judging bigint not null,
    audience text not null,
    failure integer not null,
    ordinal integer not null,
    name text not null,
    content text not null,
    primary key (judging, audience, failure, ordinal),
    foreign key (judging, audience, failure) references failures on delete cascade
);

-- The lines around the first difference. side is 'expected' or 'got'.
create table difference_lines (
    judging bigint not null,
    audience text not null,
    failure integer not null,
    side text not null,
    ordinal integer not null,
    number integer not null,
    differs boolean not null,
    before text not null,
    marked text not null,
    after text not null,
    primary key (judging, audience, failure, side, ordinal),
    foreign key (judging, audience, failure) references failures on delete cascade
);

/* Samples a run against its limits until its program ends. */
#include "clock.h"
#include "forkserver.h"
#include "launcher.h"
#include "meter.h"
#include "supervisor.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/fsuid.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SAMPLE_PERIOD = 5000,
    CLOSE_SAMPLE_PERIOD = 500, /* while the kernel discards the CPU time of children */
    SLOW_SAMPLE_PERIOD = 25000,
    REPORT_PERIOD = 100000,
    FULL_DISK = 256 << 10, /* bytes; file systems refuse writes before the last block is gone */
    MOST_HELD_UP = 4,      /* in wall limits: the most time that a run can gain by keeping the keeper busy */
    MOST_STARVED = 20,     /* in wall limits: a run that waits longer for a core is ended as STARVED */
};

struct watch {
    const struct run *run;
    struct tree tree;
    struct meter meter;
    struct supervisor supervisor;
    int64_t next_slow_sample;
    int64_t last_report;
    int64_t held_up;    /* the time for which calls have waited on the keeper */
    bool disk_was_full; /* the host's, so that a write of the run may have failed */
};

static int64_t output_size(const struct run *run) {
    int64_t total = 0;
    struct stat status;
    for (int stream = 1; stream <= 2; stream++)
        if (fstat(run->streams[stream], &status) == 0)
            total += status.st_size;
    return total;
}

static enum breach breach_of_totals(const struct watch *watch) {
    const struct run *run = watch->run;
    if (output_size(run) > run->limits.output)
        return OUTPUT;
    if (watch->meter.memory > run->limits.memory)
        return watch->meter.mostly_stack ? STACK : MEMORY;
    if (watch->meter.cpu - run->setup_cpu > run->limits.cpu)
        return CPU;
    return NO_BREACH;
}

static enum breach breach_of_files(const struct watch *watch) {
    const struct run *run = watch->run;
    int64_t deleted = run->launcher->mode == NAMESPACES ? 0 : deleted_file_bytes(&watch->tree, run->folder);
    int64_t written = disk_use(run) + deleted - run->disk_baseline;
    if (run->limits.writing == AS_OUTPUT && written + output_size(run) > run->limits.output)
        return OUTPUT;
    return written > run->limits.disk ? DISK : NO_BREACH;
}

static void note_disk(struct watch *watch) {
    watch->disk_was_full |= disk_room(watch->run) < FULL_DISK;
}

static void report_busy(struct watch *watch, int64_t elapsed) {
    watch->last_report = elapsed;
    write_number(BUSY);
    write_number(watch->meter.cpu);
    write_number(meter_waiting(&watch->meter, &watch->tree, watch->held_up));
    flush_output();
}

/* Time spent waiting for a core or for the keeper does not count against the wall limit. */
static enum breach sample_slowly(struct watch *watch, int64_t elapsed) {
    const struct limits *limits = &watch->run->limits;
    meter_runnable(&watch->meter, &watch->tree, elapsed);
    if (watch->run->input == INTERACTION && elapsed >= watch->last_report + REPORT_PERIOD)
        report_busy(watch, elapsed);
    enum breach breach = breach_of_files(watch);
    if (breach != NO_BREACH || elapsed < limits->wall)
        return breach;
    int64_t held_up = watch->held_up < MOST_HELD_UP * limits->wall ? watch->held_up : MOST_HELD_UP * limits->wall;
    if (elapsed - held_up - meter_waiting(&watch->meter, &watch->tree, watch->held_up) > limits->wall)
        return WALL;
    return elapsed > limits->wall * MOST_STARVED ? STARVED : NO_BREACH;
}

static enum breach sample(struct watch *watch, int64_t now) {
    const struct run *run = watch->run;
    if (run->launcher->mode != LANDLOCK || watch->supervisor.forked)
        tree_refresh(&watch->tree);
    note_disk(watch);
    meter_cpu(&watch->meter, &watch->tree);
    meter_memory(&watch->meter, &watch->tree, run->limits.memory);
    enum breach breach = breach_of_totals(watch);
    if (breach != NO_BREACH)
        return breach;
    /* A fork beyond the cap simply fails. This catches a run with no isolation, where nothing else enforces the cap. */
    if (watch->meter.tasks > run->limits.processes * (run->launcher->mode == NONE ? 1 : 2))
        return PROCESSES;
    if (now < watch->next_slow_sample)
        return NO_BREACH;
    watch->next_slow_sample = now + SLOW_SAMPLE_PERIOD;
    return sample_slowly(watch, now - run->began);
}

struct stop {
    pid_t thread;
    int status;
};

static void handle_stop(struct watch *watch, struct stop stop) {
    struct call call;
    note_disk(watch);
    if (read_call(stop.thread, stop.status, &call))
        apply_decision(&call, decide(&watch->supervisor, watch->run, &watch->tree, &call));
    resume(stop.thread, stop.status);
}

/*
 * Reaps the children that have ended, and handles the traced threads that have stopped. None is resumed until all are
 * collected, or one that stops again at once could starve the rest. Returns whether the program has ended.
 */
static bool handle_children(struct watch *watch, struct outcome *outcome) {
    static struct stop stops[MOST_MEMBERS];
    size_t count = 0;
    bool ended = false;
    while (count < MOST_MEMBERS) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT | __WALL) != 0 || child.si_pid == 0)
            break;
        meter_account(&watch->meter, child.si_pid);
        int status;
        if (tree_reap(&watch->tree, child.si_pid, &status) <= 0)
            continue;
        note_event(&watch->supervisor, child.si_pid);
        if (WIFSTOPPED(status)) {
            stops[count++] = (struct stop){child.si_pid, status};
        } else if (child.si_pid == watch->run->program) {
            outcome->ending = WIFEXITED(status) ? EXITED : SIGNALLED;
            outcome->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
            ended = true;
        }
    }
    for (size_t i = 0; i < count && !ended; i++)
        handle_stop(watch, stops[i]);
    return ended;
}

/* A CONVERSATION is with a process that is kept warm between calls. It mostly waits, and is never timed. */
static int64_t sample_period(const struct watch *watch) {
    if (watch->run->input == CONVERSATION)
        return SLOW_SAMPLE_PERIOD;
    return watch->meter.loses_children ? CLOSE_SAMPLE_PERIOD : SAMPLE_PERIOD;
}

static enum breach await_end(struct watch *watch, struct outcome *outcome) {
    const struct run *run = watch->run;
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    static int signals = -1;
    signals = signals >= 0 ? signals : signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK);
    enum { CHILDREN, REQUESTS, LIFELINE, LISTENER, SOURCES };
    struct pollfd sources[SOURCES] = {
        [CHILDREN] = {signals, POLLIN, 0},
        [REQUESTS] = {STDIN_FILENO, POLLIN, 0},
        [LIFELINE] = {run->launcher->lifeline, POLLIN, 0},
        [LISTENER] = {run->listener, POLLIN, 0},
    };
    if (sources[CHILDREN].fd < 0)
        fail("cannot watch the run");
    int64_t next_sample = run->began + SAMPLE_PERIOD;
    for (int64_t woke = run->began;;) {
        int64_t slept = monotonic_time(), pause = next_sample - slept;
        ppoll(sources, SOURCES, &(struct timespec){0, pause > 0 ? pause * 1000 : 0}, NULL);
        if ((sources[LISTENER].revents & POLLIN) || (run->launcher->mode == LANDLOCK && sources[CHILDREN].revents != 0))
            watch->held_up += slept - woke;
        woke = monotonic_time();
        struct signalfd_siginfo signal;
        if (read(sources[CHILDREN].fd, &signal, sizeof signal) > 0 && handle_children(watch, outcome))
            return NO_BREACH;
        if (sources[REQUESTS].revents != 0 || sources[LIFELINE].revents != 0)
            return sources[REQUESTS].revents == POLLIN && sources[LIFELINE].revents == 0 ? STOPPED : ABANDONED;
        if (sources[LISTENER].revents & POLLIN)
            answer_listener(&watch->supervisor, run);
        else if (sources[LISTENER].revents != 0)
            sources[LISTENER].fd = -1;
        int64_t now = monotonic_time();
        if (now >= next_sample) {
            enum breach breach = sample(watch, now);
            if (breach != NO_BREACH)
                return breach;
            next_sample = monotonic_time() + sample_period(watch);
        }
    }
}

/* Root in a container may lack the right to look into another user's process, unless it acts as that user. */
static void act_as(const struct launcher *launcher, uid_t user, gid_t group) {
    if (launcher->mode == LANDLOCK && launcher->changes_identity) {
        setfsuid(user);
        setfsgid(group);
    }
}

static void begin_watch(struct watch *watch, const struct run *run) {
    watch->run = run;
    watch->tree.own_namespace = run->launcher->mode == NAMESPACES;
    watch->tree.proc = watch->tree.own_namespace ? "root/proc" : "/proc";
    watch->tree.outsider = run->fork_server;
    watch->tree.peak = 0;
    watch->tree.count = 1;
    watch->tree.members[0] = run->program;
    meter_reset(&watch->meter);
    watch->supervisor.tasks = 1;
    watch->supervisor.asked_too_much = false;
    watch->next_slow_sample = run->began + SLOW_SAMPLE_PERIOD;
    watch->held_up = 0;
}

/* Takes the last readings, and ends what is left of the run. */
static void end_processes(struct watch *watch, struct run *run) {
    run->fork_server = watch->tree.outsider;
    bool spares_server = fork_server_is_alone(run);
    watch->tree.count = 0;
    if (!spares_server && waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0)
        tree_refresh(&watch->tree);
    meter_cpu(&watch->meter, &watch->tree);
    if (!spares_server) {
        tree_kill(&watch->tree);
        run->fork_server = 0;
    }
    watch->tree.count = 0;
    if (watch->tree.peak > watch->meter.memory)
        watch->meter.memory = watch->tree.peak;
}

struct outcome watch(struct run *run) {
    static struct watch watch;
    begin_watch(&watch, run);

    struct outcome outcome = {.ending = SIGNALLED, .code = SIGKILL};
    act_as(run->launcher, run->launcher->identity, run->launcher->identity);
    outcome.breach = await_end(&watch, &outcome);
    act_as(run->launcher, geteuid(), getegid());

    /* Both clocks stop here: ending the leftovers is not the program's time. */
    outcome.wall = monotonic_time() - run->began;
    note_disk(&watch);
    end_processes(&watch, run);
    outcome.memory = watch.meter.memory;
    outcome.cpu = watch.meter.cpu > run->setup_cpu ? watch.meter.cpu - run->setup_cpu : 0;
    if (outcome.breach == NO_BREACH)
        outcome.breach = breach_of_totals(&watch);
    bool failed = outcome.ending == SIGNALLED || outcome.code != 0;
    if (outcome.breach == NO_BREACH && failed && watch.supervisor.asked_too_much)
        outcome.breach = MEMORY;
    bool file_too_large = outcome.ending == SIGNALLED && outcome.code == SIGXFSZ;
    if (outcome.breach == NO_BREACH)
        outcome.breach = file_too_large ? DISK : breach_of_files(&watch);
    if (watch.disk_was_full && outcome.breach != DISK && outcome.breach != OUTPUT) {
        errno = ENOSPC;
        fail_to_write("a file");
    }
    return outcome;
}

/* Samples a run against its limits until its program ends. */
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
#include <time.h>
#include <unistd.h>

enum {
    SAMPLE_PERIOD = 5000,
    CLOSE_SAMPLE_PERIOD = 500, /* while children vanish unaccounted */
    SLOW_SAMPLE_PERIOD = 25000,
    REPORT_PERIOD = 100000,
    MOST_HELD_UP = 4, /* wall limits; a run may not buy more time than that with calls that keep the keeper busy */
    PATIENCE = 20,    /* wall limits; a run that has waited for a core longer than that is given up */
};

struct watch {
    const struct run *run;
    struct tree tree;
    struct meter meter;
    struct supervisor supervisor;
    int64_t next_slow_sample;
    int64_t last_report;
    int64_t held_up; /* the time for which calls have waited on the keeper */
};

int64_t monotonic_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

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
    int64_t deleted = run->launcher->mode == NAMESPACES ? 0 : deleted_file_bytes(&watch->tree);
    int64_t written = disk_use(run) + deleted - run->disk_baseline;
    if (run->limits.writing == AS_OUTPUT && written + output_size(run) > run->limits.output)
        return OUTPUT;
    return written > run->limits.disk ? DISK : NO_BREACH;
}

static void report_busy(struct watch *watch, int64_t elapsed) {
    watch->last_report = elapsed;
    write_number(BUSY);
    write_number(watch->meter.cpu);
    write_number(meter_waiting(&watch->meter, &watch->tree));
    flush_output();
}

/* Time that the run stood ready without a core, or waited on the keeper, is the host's, and is not counted against the
 * wall limit. */
static enum breach sample_slowly(struct watch *watch, int64_t elapsed) {
    const struct limits *limits = &watch->run->limits;
    if (watch->run->input == INTERACTION && elapsed >= watch->last_report + REPORT_PERIOD)
        report_busy(watch, elapsed);
    enum breach breach = breach_of_files(watch);
    if (breach != NO_BREACH || elapsed < limits->wall)
        return breach;
    int64_t held_up = watch->held_up < MOST_HELD_UP * limits->wall ? watch->held_up : MOST_HELD_UP * limits->wall;
    if (elapsed - held_up - meter_waiting(&watch->meter, &watch->tree) > limits->wall)
        return WALL;
    return elapsed > limits->wall * PATIENCE ? STARVED : NO_BREACH;
}

static enum breach sample(struct watch *watch, int64_t now) {
    const struct run *run = watch->run;
    if (run->launcher->mode != LANDLOCK || watch->supervisor.forked)
        tree_refresh(&watch->tree);
    meter_cpu(&watch->meter, &watch->tree);
    meter_memory(&watch->meter, &watch->tree, run->limits.memory);
    enum breach breach = breach_of_totals(watch);
    if (breach != NO_BREACH)
        return breach;
    /* A fork past the cap simply fails. This catches the run that no filter or limit binds. */
    if (watch->meter.tasks > run->limits.processes * (run->launcher->mode == NONE ? 1 : 2))
        return PROCESSES;
    if (now < watch->next_slow_sample)
        return NO_BREACH;
    watch->next_slow_sample = now + SLOW_SAMPLE_PERIOD;
    return sample_slowly(watch, now - run->began);
}

/* Reaps the keeper's children that have ended. Returns whether the program is among them. */
static bool reap(struct watch *watch, struct outcome *outcome) {
    bool ended = false;
    while (true) {
        siginfo_t child = {0};
        if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT | __WALL) != 0 || child.si_pid == 0)
            return ended;
        meter_account(&watch->meter, child.si_pid);
        waitpid(child.si_pid, NULL, __WALL);
        if (child.si_pid == watch->run->program) {
            outcome->ending = child.si_code == CLD_EXITED ? EXITED : SIGNALLED;
            outcome->code = child.si_status;
            ended = true;
        }
    }
}

/* A conversation is with a resident, which mostly waits and is never timed. */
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
    enum { CHILDREN, REQUESTS, LIFELINE, LISTENER, SOURCES };
    struct pollfd sources[SOURCES] = {
        [CHILDREN] = {signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK), POLLIN, 0},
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
        if (sources[LISTENER].revents & POLLIN)
            watch->held_up += slept - woke;
        woke = monotonic_time();
        struct signalfd_siginfo signal;
        if (read(sources[CHILDREN].fd, &signal, sizeof signal) > 0 && reap(watch, outcome))
            return NO_BREACH;
        if (sources[REQUESTS].revents != 0 || sources[LIFELINE].revents != 0)
            return sources[REQUESTS].revents == POLLIN && sources[LIFELINE].revents == 0 ? STOPPED : ABANDONED;
        if (sources[LISTENER].revents & POLLIN)
            supervise(&watch->supervisor, run, &watch->tree);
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

struct outcome watch(const struct run *run) {
    static struct watch watch;
    watch.run = run;
    watch.tree.own_namespace = run->launcher->mode == NAMESPACES;
    watch.tree.proc = watch.tree.own_namespace ? "root/proc" : "/proc";
    watch.tree.members[watch.tree.count++] = run->program;
    watch.supervisor.tasks = 1;
    watch.next_slow_sample = run->began + SLOW_SAMPLE_PERIOD;

    struct outcome outcome = {.ending = SIGNALLED, .code = SIGKILL};
    act_as(run->launcher, run->launcher->identity, run->launcher->identity);
    outcome.breach = await_end(&watch, &outcome);
    act_as(run->launcher, geteuid(), getegid());

    /* Both clocks stop here: ending the leftovers is not the program's time. */
    outcome.wall = monotonic_time() - run->began;
    watch.tree.count = 0;
    if (waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0)
        tree_refresh(&watch.tree);
    meter_cpu(&watch.meter, &watch.tree);
    tree_kill(&watch.tree);
    watch.tree.count = 0;

    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    if (usage.ru_maxrss * 1024LL > watch.meter.memory)
        watch.meter.memory = usage.ru_maxrss * 1024LL;
    outcome.memory = watch.meter.memory;
    outcome.cpu = watch.meter.cpu > run->setup_cpu ? watch.meter.cpu - run->setup_cpu : 0;
    if (outcome.breach == NO_BREACH)
        outcome.breach = breach_of_totals(&watch);
    bool failed = outcome.ending == SIGNALLED || outcome.code != 0;
    if (outcome.breach == NO_BREACH && failed && watch.supervisor.overreached)
        outcome.breach = MEMORY;
    bool file_too_large = outcome.ending == SIGNALLED && outcome.code == SIGXFSZ;
    if (outcome.breach == NO_BREACH)
        outcome.breach = file_too_large ? DISK : breach_of_files(&watch);
    return outcome;
}

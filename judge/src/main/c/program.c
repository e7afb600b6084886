/* The program's process, from clone to execve. It shares the keeper's memory, and the keeper sleeps meanwhile. */
#include "clock.h"
#include "launcher.h"
#include "tracer.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OPEN_FILES = 512 };

struct start {
    struct run *run;
    char **environment;
    int traced;              /* under Landlock, an eventfd that is signalled once the keeper traces the process */
    const char *failed_step; /* NULL unless the sandbox is at fault */
    int error;
};

static void require(struct start *start, bool success, const char *step) {
    if (!success) {
        start->failed_step = step;
        start->error = errno;
        _exit(127);
    }
}

/* Raising a limit above the host's hard one needs a privilege. Without that, the hard one has to do. */
static bool limit(int resource, rlim_t wanted) {
    struct rlimit current;
    return setrlimit(resource, &(struct rlimit){wanted, wanted}) == 0 ||
           (getrlimit(resource, &current) == 0 &&
            setrlimit(resource, &(struct rlimit){current.rlim_max, current.rlim_max}) == 0);
}

/*
 * The soft limit on the main stack is also the size that glibc gives each thread's stack, unless it is infinite: then
 * threads get 2 MiB. So it is finite, but well above the memory limit, which then bounds every stack. The kernel
 * refuses a mapping as large as the host's memory. Where untouched memory is not free, threads could not afford such
 * stacks.
 */
static bool limit_stack(const struct run *run) {
    struct rlimit stack;
    if (!limit(RLIMIT_STACK, RLIM_INFINITY) || getrlimit(RLIMIT_STACK, &stack) != 0)
        return false;
    rlim_t wanted = run->limits.memory + (4LL << 30), mappable = run->launcher->host_memory / 8 * 7;
    rlim_t size = (wanted < mappable ? wanted : mappable) >> 20 << 20;
    if (run->launcher->overcommits && size < stack.rlim_max)
        stack.rlim_cur = size;
    return setrlimit(RLIMIT_STACK, &stack) == 0;
}

static bool set_limits(const struct run *run) {
    const struct limits *limits = &run->limits;
    const struct launcher *launcher = run->launcher;
    /* In a user namespace the kernel counts the launcher and the keeper too. Under Landlock the keeper enforces the
     * cap. */
    rlim_t processes = limits->processes + (launcher->changes_identity ? 0 : 2);
    return limit_stack(run) && limit(RLIMIT_AS, RLIM_INFINITY) && limit(RLIMIT_DATA, RLIM_INFINITY) &&
           limit(RLIMIT_CPU, RLIM_INFINITY) && limit(RLIMIT_CORE, 0) && limit(RLIMIT_NOFILE, OPEN_FILES) &&
           limit(RLIMIT_FSIZE, HEADROOM * (limits->disk > limits->output ? limits->disk : limits->output)) &&
           (launcher->mode != NAMESPACES || limit(RLIMIT_NPROC, processes));
}

static bool drop_privileges(const struct launcher *launcher) {
    uid_t identity = launcher->identity;
    if (launcher->changes_identity &&
        (syscall(SYS_setgroups, 0, NULL) != 0 || syscall(SYS_setresgid, identity, identity, identity) != 0 ||
         syscall(SYS_setresuid, identity, identity, identity) != 0))
        return false;
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[2] = {{0}};
    return syscall(SYS_capset, &header, none) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

static void isolate(struct start *start) {
    struct run *run = start->run;
    require(start, drop_privileges(run->launcher), "give up privileges");
    if (run->launcher->mode == LANDLOCK) {
        require(start, landlock_enter(run->ruleset), "enter Landlock");
        require(start, install_filter(run, true) == 0, "install the seccomp filter");
        return;
    }
    run->listener = install_filter(run, true);
    /* A process has only one listener, and a container's runtime may hold it. */
    require(start, run->listener >= 0 || install_filter(run, false) == 0, "install the seccomp filter");
}

/* Whatever started Krait may have ignored some signals, and execve would pass that on. */
static void reset_signals(void) {
    for (int number = 1; number < 32; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static int become_program(void *argument) {
    struct start *start = argument;
    struct run *run = start->run;
    require(start, run->launcher->mode != LANDLOCK || eventfd_read(start->traced, &(eventfd_t){0}) == 0,
            "wait to be traced");

    require(start, setsid() >= 0 && set_limits(run), "set the limits");
    require(start, run->launcher->mode != NAMESPACES || chroot("root") == 0, "enter the root");
    require(start, fchdir(run->box) == 0, "enter the work folder");
    if (run->launcher->mode != NONE)
        isolate(start);
    /* The descriptor table was shared until now, so that the keeper has the filter's listener. */
    require(start, unshare(CLONE_FILES) == 0, "take its own descriptors");
    for (int stream = 0; stream < 3; stream++)
        require(start, dup2(run->streams[stream], stream) == stream, "connect the standard streams");
    require(start, run->control < 0 || (dup2(run->control, 3) == 3 && fcntl(3, F_SETFD, 0) == 0), "pass on a socket");
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    reset_signals();

    run->setup_cpu = read_clock(CLOCK_THREAD_CPUTIME_ID);
    run->began = monotonic_time();
    execve(run->arguments[0], run->arguments, start->environment);
    start->error = errno;
    _exit(127);
}

static char **environment_for(const struct run *run) {
    size_t count = 0;
    while (run->environment[count] != NULL)
        count++;
    char **environment = calloc(count + 3, sizeof *environment);
    if (environment == NULL || asprintf(&environment[count], "HOME=%s/tmp", run->inside) < 0 ||
        asprintf(&environment[count + 1], "TMPDIR=%s/tmp", run->inside) < 0)
        fail("cannot hold the environment");
    for (size_t i = 0; i < count; i++)
        environment[i] = run->environment[i];
    return environment;
}

/* Stands in for CLONE_VFORK, under which the keeper could not attach: it returns at the child's execve or exit. */
static void trace_until_exec(const struct start *start) {
    pid_t program = start->run->program;
    if (!trace(program)) {
        kill(program, SIGKILL);
        fail("a run cannot be traced (ptrace is refused)");
    }
    eventfd_write(start->traced, 1);
    waitid(P_PID, program, &(siginfo_t){0}, WEXITED | WNOWAIT); /* leaves the event for watch.c */
}

int start_program(struct run *run) {
    static _Alignas(16) char stack[65536];
    struct start start = {.run = run, .environment = environment_for(run)};
    /* Blocked before the program exists, so that the keeper cannot miss its end. */
    sigset_t child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child, NULL);
    bool traced = run->launcher->mode == LANDLOCK;
    start.traced = traced ? eventfd(0, EFD_CLOEXEC) : -1;
    int flags = CLONE_VM | CLONE_FILES | SIGCHLD | (traced ? 0 : CLONE_VFORK);
    run->program = clone(become_program, stack + sizeof stack, flags, &start);
    if (run->program < 0)
        fail("cannot start a process");
    if (traced)
        trace_until_exec(&start);
    errno = start.error;
    if (start.failed_step != NULL)
        fail("a run cannot %s", start.failed_step);
    return start.error;
}

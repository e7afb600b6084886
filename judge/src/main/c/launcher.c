/*
 * Theory of operation
 *
 * The JVM can neither set a child up between fork and exec nor read its resource usage, so this program does both.
 * Three processes take part:
 *
 *   launcher   Lives as long as Krait. Prepares what is costly (a network namespace, a read-only root), then starts
 *              one keeper after another, each ahead of its request.
 *   keeper     Serves a request: fills a fresh folder, starts the program, watches it, kills what is left of it and
 *              replies. It is process 1 of the run's PID namespace, or else a subreaper, so every process of the run
 *              stays its descendant. It stays small, since a program's peak memory starts from its parent's.
 *   program    Gives up its privileges, installs the seccomp filter and executes the command.
 *
 * Under namespaces a keeper serves several requests in turn. A Python program may then be a fork of an interpreter that
 * has started already: see forkserver.c.
 *
 * The launcher knows nothing of verdicts. It reports how a program ended, what it used and which limit it exceeded,
 * over descriptors that the program never holds.
 */
#include "launcher.h"
#include "tree.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

/*
 * Under root, each launcher's runs get a random user id, so that the process cap counts them alone. A container may
 * map only 65,536 ids, or only root's; in the last case the runs keep root's id.
 */
static void choose_identity(struct launcher *launcher) {
    FILE *map = geteuid() == 0 && launcher->mode != NONE ? fopen("/proc/self/uid_map", "re") : NULL;
    if (map == NULL)
        return;
    uint32_t random;
    if (getrandom(&random, sizeof random, 0) < 0)
        fail("cannot choose a user id");
    const unsigned long choices[] = {60000 + random % 5000, 0x60000000 + random % 0x1000000};
    unsigned long first, outer, count;
    while (fscanf(map, "%lu %lu %lu", &first, &outer, &count) == 3) {
        for (int i = 0; i < 2; i++) {
            if (choices[i] >= first && choices[i] - first < count) {
                launcher->identity = choices[i];
                launcher->changes_identity = true;
            }
        }
    }
    fclose(map);
}

static void measure_host(struct launcher *launcher) {
    struct sysinfo host;
    struct rlimit address_space;
    FILE *policy = fopen("/proc/sys/vm/overcommit_memory", "re");
    if (sysinfo(&host) != 0 || getrlimit(RLIMIT_AS, &address_space) != 0)
        fail("cannot measure the host's memory");
    launcher->host_memory = (int64_t)(host.totalram + host.totalswap) * host.mem_unit;
    launcher->overcommits = address_space.rlim_max == RLIM_INFINITY && (policy == NULL || fgetc(policy) != '2');
    if (policy != NULL)
        fclose(policy);
}

static void prepare(struct launcher *launcher) {
    umask(022);
    if (chdir(launcher->folder) != 0)
        fail("cannot prepare %s", launcher->folder);
    if (access("/proc/thread-self/children", R_OK) != 0)
        fail("the kernel must list child processes in /proc (CONFIG_PROC_CHILDREN)");
    measure_host(launcher);
    choose_identity(launcher);
    if (launcher->changes_identity && chmod(".", 0711) != 0)
        fail("cannot prepare %s", launcher->folder);
    if (launcher->mode == NAMESPACES)
        prepare_namespaces(launcher);
    if (launcher->mode == LANDLOCK && landlock_version() < 1)
        fail("the kernel offers no Landlock");
    if (launcher->mode != NONE)
        install_common_filter();
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, 1 << 20);
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
}

/* The launcher's ends of a keeper's pipes. */
struct keeper {
    int turn;   /* a byte lets it read its request */
    int served; /* gives a byte after its last reply, which is before it exits: clearing up is slow */
};

/* Only the launcher may hold the write ends of `lifeline` and `turn`, so that both pipes close when it dies. */
static struct keeper start_keeper(const struct launcher *launcher, int lifeline_holder) {
    int turn[2], served[2];
    if (pipe2(turn, O_CLOEXEC) != 0 || pipe2(served, O_CLOEXEC) != 0)
        return (struct keeper){-1, -1};
    long namespaces = launcher->mode == NAMESPACES ? CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC : 0;
    pid_t keeper = syscall(SYS_clone, namespaces | SIGCHLD, NULL, NULL, NULL, NULL);
    if (keeper == 0) {
        close(lifeline_holder);
        close(turn[1]);
        keep_runs(launcher, turn[0], served[1]);
        _exit(0);
    }
    close(turn[0]);
    close(served[1]);
    if (keeper > 0)
        return (struct keeper){turn[1], served[0]};
    close(turn[1]);
    close(served[0]);
    return (struct keeper){-1, -1};
}

/* Each keeper is started while the one before it works. Nothing may be reported meanwhile: a reply is under way. */
static void serve(const struct launcher *launcher, int lifeline_holder) {
    struct keeper next = {-1, -1};
    for (bool served = true; served;) {
        struct keeper current = next.turn >= 0 ? next : start_keeper(launcher, lifeline_holder);
        if (current.turn < 0 || write(current.turn, "", 1) != 1)
            fail("cannot start a run");
        close(current.turn);
        next = start_keeper(launcher, lifeline_holder);
        while (waitpid(-1, NULL, WNOHANG) > 0)
            continue;
        char byte;
        served = read(current.served, &byte, 1) == 1;
        close(current.served);
    }
}

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("This program is a part of Krait, which starts it.\n", stderr);
        return 2;
    }
    /* Out of the terminal's reach: on Ctrl-C the launcher must outlast the JVM, to clean up after it. */
    setsid();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);

    struct launcher launcher = {.folder = arguments[1]};
    launcher.mode = read_number();
    launcher.system_paths = read_list();
    prepare(&launcher);
    int lifeline[2];
    if (pipe2(lifeline, O_CLOEXEC) != 0)
        fail("cannot make a pipe");
    launcher.lifeline = lifeline[0];
    write_number(READY);
    flush_output();

    serve(&launcher, lifeline[1]);
    static struct tree orphans = {.proc = "/proc"};
    tree_kill(&orphans);
    if (launcher.mode == NAMESPACES && umount2("root", MNT_DETACH) != 0)
        return 1; /* the host's own folders are mounted in there */
    remove_folder(launcher.folder);
    return 0;
}

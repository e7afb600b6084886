/*
 * Theory of operation
 *
 * The JVM can neither set a child up between fork and exec nor read its resource usage, so this program does both.
 * Three processes take part:
 *
 *   launcher   Lives as long as Krait. Prepares what is costly (a network namespace, a read-only root), then starts
 *              one keeper after another, each ahead of its request.
 *   keeper     Serves one request: fills a fresh folder, starts the program, watches it, kills what is left of it and
 *              replies. It is process 1 of the run's PID namespace, or else a subreaper, so every process of the run
 *              stays its descendant. It stays small, since a program's peak memory starts from its parent's.
 *   program    Gives up its privileges, installs the seccomp filter and executes the command.
 *
 * The launcher knows nothing of verdicts. It reports how a program ended, what it used and which limit it passed,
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
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/*
 * Root lends each launcher's runs a user of their own, so that the process cap counts them alone. A container may
 * map only 65,536 users, or only root; in the last case there is none to lend.
 */
static void choose_identity(struct launcher *launcher) {
    FILE *map = geteuid() == 0 && launcher->mode != NONE ? fopen("/proc/self/uid_map", "re") : NULL;
    if (map == NULL)
        return;
    uint32_t chance;
    if (getrandom(&chance, sizeof chance, 0) < 0)
        fail("cannot draw a user number");
    const unsigned long choices[] = {60000 + chance % 5000, 0x60000000 + chance % 0x1000000};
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

static void prepare(struct launcher *launcher) {
    umask(022);
    if (chdir(launcher->folder) != 0)
        fail("cannot prepare %s", launcher->folder);
    if (access("/proc/thread-self/children", R_OK) != 0)
        fail("the kernel must list child processes in /proc (CONFIG_PROC_CHILDREN)");
    choose_identity(launcher);
    if (launcher->changes_identity && chmod(".", 0711) != 0)
        fail("cannot prepare %s", launcher->folder);
    if (launcher->mode == NAMESPACES)
        prepare_namespaces(launcher);
    if (launcher->mode == LANDLOCK && landlock_version() < 1)
        fail("the kernel offers no Landlock");
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, 1 << 20);
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
}

/* Returns whether the keeper served its request. It says so before it exits, as tearing down namespaces is slow. */
static bool serve_one(const struct launcher *launcher, int lifeline_holder) {
    int served[2];
    if (pipe2(served, O_CLOEXEC) != 0)
        fail("cannot make a pipe");
    long namespaces = launcher->mode == NAMESPACES ? CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWIPC : 0;
    pid_t keeper = syscall(SYS_clone, namespaces | SIGCHLD, NULL, NULL, NULL, NULL);
    if (keeper < 0)
        fail("cannot start a run");
    if (keeper == 0) {
        close(lifeline_holder);
        keep_one_run(launcher);
        _exit(write(served[1], "", 1) != 1);
    }
    close(served[1]);
    char byte;
    bool success = read(served[0], &byte, 1) == 1;
    close(served[0]);
    while (waitpid(-1, NULL, WNOHANG) > 0)
        continue;
    return success;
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

    while (serve_one(&launcher, lifeline[1]))
        continue;
    static struct tree orphans = {.proc = "/proc"};
    tree_kill(&orphans);
    if (launcher.mode == NAMESPACES && umount2("root", MNT_DETACH) != 0)
        return 1; /* the host's own folders are mounted in there */
    remove_folder(launcher.folder);
    return 0;
}

#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

/* A decision is an errno, DONE_FOR_IT or PROCEED. Only calls decided by their registers alone may PROCEED. */
enum { DONE_FOR_IT = 0, PROCEED = -1 };

/* RLIMIT_NPROC would count every thread of the user. */
static int decide_fork(struct supervisor *supervisor, const struct run *run, struct tree *tree, bool thread) {
    if (supervisor->tasks >= run->limits.processes) {
        tree_refresh(tree);
        supervisor->tasks = 0;
        for (size_t i = 0; i < tree->count; i++)
            supervisor->tasks += proc_field(proc_text(tree, tree->members[i], "status"), "\nThreads:");
    }
    if (supervisor->tasks >= run->limits.processes)
        return EAGAIN;
    supervisor->tasks++;
    supervisor->forked |= !thread;
    return PROCEED;
}

/* The run has its own session, so a process group that one of its processes leads holds no stranger. */
static int decide_signal(const struct tree *tree, pid_t target) {
    if (target == 0)
        return PROCEED;
    pid_t ancestor = target < 0 && target > INT_MIN ? -target : target;
    for (int depth = 0; depth < MOST_MEMBERS && ancestor > 1; depth++) {
        ancestor = proc_field(proc_text(tree, ancestor, "status"), "\nPPid:");
        if (ancestor == getpid())
            return PROCEED;
    }
    return ESRCH;
}

/* A larger host would have granted the memory, and the run would have passed its limit in filling it. */
static int note_mapping(struct supervisor *supervisor, const struct run *run, uint64_t length) {
    struct sysinfo host;
    if (sysinfo(&host) == 0 && length > (uint64_t)run->limits.memory &&
        length / host.mem_unit > host.totalram + host.totalswap)
        supervisor->overreached = true;
    return PROCEED;
}

static ssize_t read_memory(pid_t caller, uint64_t address, void *target, size_t most) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/mem", caller);
    int memory = open(path, O_RDONLY | O_CLOEXEC);
    if (memory < 0)
        return -1;
    ssize_t length = pread(memory, target, most, address);
    close(memory);
    return length;
}

/* Opens the file that the caller means by a descriptor and an optional name. */
static int open_as_caller(pid_t caller, int descriptor, uint64_t name_address, int flags) {
    char name[PATH_MAX] = "", path[PATH_MAX + 64];
    if (name_address != 0 && read_memory(caller, name_address, name, sizeof name - 1) <= 0)
        return -1;
    const char *slash = name_address != 0 ? "/" : "";
    if (name[0] == '/')
        snprintf(path, sizeof path, "%s", name);
    else if (descriptor == AT_FDCWD)
        snprintf(path, sizeof path, "/proc/%d/cwd%s%s", caller, slash, name);
    else
        snprintf(path, sizeof path, "/proc/%d/fd/%d%s%s", caller, descriptor, slash, name);
    return open(path, O_PATH | O_CLOEXEC | flags);
}

/*
 * Landlock does not govern modes and times. The keeper changes them itself, through a descriptor that it has seen to
 * lie in the run's folder: the caller could swap the name or the file between a check and its own call.
 */
static int change_file(const struct run *run, int file, const mode_t *mode, const struct timespec *times) {
    if (file < 0)
        return errno;
    char handle[64], place[PATH_MAX] = "";
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", file);
    size_t length = strlen(run->inside);
    int decision = EPERM;
    if (readlink(handle, place, sizeof place - 1) > 0 && strncmp(place, run->inside, length) == 0 &&
        place[length] == '/')
        decision = (mode != NULL ? chmod(handle, *mode & 0777) : utimensat(AT_FDCWD, handle, times, 0)) == 0
                       ? DONE_FOR_IT
                       : errno;
    close(file);
    return decision;
}

static int change_mode(const struct run *run, pid_t caller, int descriptor, uint64_t name_address, mode_t mode) {
    return change_file(run, open_as_caller(caller, descriptor, name_address, 0), &mode, NULL);
}

static int change_times(const struct run *run, pid_t caller, const __u64 *arguments) {
    struct timespec times[2];
    if (arguments[2] != 0 && read_memory(caller, arguments[2], times, sizeof times) != sizeof times)
        return EFAULT;
    int file = open_as_caller(caller, arguments[0], arguments[1], arguments[3] & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0);
    return change_file(run, file, NULL, arguments[2] != 0 ? times : NULL);
}

static int decide(struct supervisor *supervisor, const struct run *run, struct tree *tree,
                  const struct seccomp_notif *call) {
    const __u64 *arguments = call->data.args;
    switch (call->data.nr) {
    case SYS_clone:
        return decide_fork(supervisor, run, tree, arguments[0] & CLONE_THREAD);
    case SYS_mmap:
        return note_mapping(supervisor, run, arguments[1]);
    case SYS_fchmod:
        return change_mode(run, call->pid, arguments[0], 0, arguments[1]);
    case SYS_fchmodat:
        return change_mode(run, call->pid, arguments[0], arguments[1], arguments[2]);
    case SYS_utimensat:
        return change_times(run, call->pid, arguments);
#ifdef __x86_64__
    case SYS_fork:
    case SYS_vfork:
        return decide_fork(supervisor, run, tree, false);
    case SYS_chmod:
        return change_mode(run, call->pid, AT_FDCWD, arguments[0], arguments[1]);
#endif
    default:
        return decide_signal(tree, arguments[0]);
    }
}

void supervise(struct supervisor *supervisor, const struct run *run, struct tree *tree) {
    struct seccomp_notif call = {0};
    if (ioctl(run->listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
        return; /* the caller was interrupted or killed */
    int decision = decide(supervisor, run, tree, &call);
    struct seccomp_notif_resp response = {.id = call.id};
    if (decision == PROCEED)
        response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        response.error = -decision;
    ioctl(run->listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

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
#include <unistd.h>

/*
 * A call that the keeper could refuse may PROCEED only if its registers alone decided that: another thread could change
 * its memory after a check.
 */

/* RLIMIT_NPROC would count every thread of the user, so that one run could use up the allowance of another. */
static int decide_fork(struct supervisor *supervisor, const struct run *run, struct tree *tree, pid_t caller,
                       bool thread) {
    if (supervisor->tasks >= run->limits.processes) {
        tree_refresh(tree);
        supervisor->tasks = supervisor->forking_count;
        for (size_t i = 0; i < tree->count; i++)
            supervisor->tasks += proc_field(proc_text(tree, tree->members[i], "status"), "\nThreads:");
    }
    if (supervisor->tasks >= run->limits.processes || supervisor->forking_count == MOST_MEMBERS)
        return EAGAIN;
    supervisor->forking[supervisor->forking_count++] = caller;
    supervisor->tasks++;
    supervisor->forked |= !thread;
    return PROCEED;
}

void note_event(struct supervisor *supervisor, pid_t thread) {
    for (size_t i = 0; i < supervisor->forking_count; i++)
        if (supervisor->forking[i] == thread)
            supervisor->forking[i] = supervisor->forking[--supervisor->forking_count];
}

/* The run has its own session, so a process group that one of its processes leads holds no outside process. */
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

/* A larger host would have granted the memory, and the run would have exceeded its limit in filling it. */
static int note_mapping(struct supervisor *supervisor, const struct run *run, uint64_t length) {
    if (length > (uint64_t)run->limits.memory && length > (uint64_t)run->launcher->host_memory)
        supervisor->asked_too_much = true;
    return PROCEED;
}

static ssize_t access_memory(pid_t caller, int direction, uint64_t address, void *bytes, size_t most) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/mem", caller);
    int memory = open(path, direction | O_CLOEXEC);
    if (memory < 0)
        return -1;
    ssize_t length = direction == O_RDONLY ? pread(memory, bytes, most, address) : pwrite(memory, bytes, most, address);
    close(memory);
    return length;
}

/* Returns what follows a prefix, or NULL if the text does not start with it. */
static const char *after(const char *prefix, const char *text) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/*
 * The C library keeps named semaphores and shared memory in /dev/shm, which the host shares. This points a path there
 * at the run's temporary folder, through a copy below the caller's stack. Landlock still checks the new path.
 */
static int redirect_shared_memory(const struct run *run, struct call *call, int argument) {
    enum { RED_ZONE = 128 }; /* the bytes below the stack pointer that a function may be using */
    char name[NAME_MAX + 16] = "", path[PATH_MAX + sizeof name + 8];
    access_memory(call->caller, O_RDONLY, call->arguments[argument], name, sizeof name - 1);
    const char *rest = after("/dev/shm/", name);
    if (rest == NULL)
        return PROCEED;
    ssize_t size = snprintf(path, sizeof path, "%s/tmp/%s", run->inside, rest) + 1;
    call->stack_pointer -= RED_ZONE + size;
    if (access_memory(call->caller, O_WRONLY, call->stack_pointer, path, size) == size)
        call->arguments[argument] = call->stack_pointer;
    return PROCEED;
}

/* Landlock does not govern owners. The run owns its files already, and may not give them away. */
static int decide_owner(const struct run *run, uid_t user, gid_t group) {
    const struct launcher *launcher = run->launcher;
    bool same_user = user == (uid_t)-1 || user == (launcher->changes_identity ? launcher->identity : geteuid());
    bool same_group = group == (gid_t)-1 || group == (launcher->changes_identity ? launcher->identity : getegid());
    return same_user && same_group ? SUCCEED : EPERM;
}

/* Opens the file that the caller means by a descriptor and an optional name. */
static int open_as_caller(pid_t caller, int descriptor, uint64_t name_address, int flags) {
    char name[PATH_MAX] = "", path[PATH_MAX + 64];
    if (name_address != 0 && access_memory(caller, O_RDONLY, name_address, name, sizeof name - 1) <= 0)
        return -1;
    const char *slash = name_address != 0 ? "/" : "";
    const char *own = after("/proc/self/", name); /* the C library's lchmod names its file so */
    if (own == NULL)
        own = after("/proc/thread-self/", name);
    if (own != NULL)
        snprintf(path, sizeof path, "/proc/%d/%s", caller, own);
    else if (name[0] == '/')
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
        decision =
            (mode != NULL ? chmod(handle, *mode & 0777) : utimensat(AT_FDCWD, handle, times, 0)) == 0 ? SUCCEED : errno;
    close(file);
    return decision;
}

static int change_mode(const struct run *run, pid_t caller, int descriptor, uint64_t name_address, mode_t mode) {
    return change_file(run, open_as_caller(caller, descriptor, name_address, 0), &mode, NULL);
}

static int change_times(const struct run *run, pid_t caller, const uint64_t *arguments) {
    struct timespec times[2];
    if (arguments[2] != 0 && access_memory(caller, O_RDONLY, arguments[2], times, sizeof times) != sizeof times)
        return EFAULT;
    int file = open_as_caller(caller, arguments[0], arguments[1], arguments[3] & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0);
    return change_file(run, file, NULL, arguments[2] != 0 ? times : NULL);
}

int decide(struct supervisor *supervisor, const struct run *run, struct tree *tree, struct call *call) {
    const uint64_t *arguments = call->arguments;
    switch (call->number) {
    case SYS_clone:
        return decide_fork(supervisor, run, tree, call->caller, arguments[0] & CLONE_THREAD);
    case SYS_kill:
    case SYS_tkill:
    case SYS_tgkill:
    case SYS_rt_sigqueueinfo:
    case SYS_rt_tgsigqueueinfo:
        return decide_signal(tree, arguments[0]);
    case SYS_mmap:
        return note_mapping(supervisor, run, arguments[1]);
    case SYS_fchmod:
        return change_mode(run, call->caller, arguments[0], 0, arguments[1]);
    case SYS_fchmodat:
        return change_mode(run, call->caller, arguments[0], arguments[1], arguments[2]);
    case SYS_utimensat:
        return change_times(run, call->caller, arguments);
    case SYS_fchown:
        return decide_owner(run, arguments[1], arguments[2]);
    case SYS_fchownat:
        return decide_owner(run, arguments[2], arguments[3]);
    case SYS_linkat:
        redirect_shared_memory(run, call, 1);
        return redirect_shared_memory(run, call, 3);
    case SYS_openat:
    case SYS_unlinkat:
        return redirect_shared_memory(run, call, 1);
#ifdef __x86_64__
    case SYS_fork:
    case SYS_vfork:
        return decide_fork(supervisor, run, tree, call->caller, false);
    case SYS_chmod:
        return change_mode(run, call->caller, AT_FDCWD, arguments[0], arguments[1]);
    case SYS_chown:
    case SYS_lchown:
        return decide_owner(run, arguments[1], arguments[2]);
    case SYS_link:
        redirect_shared_memory(run, call, 0);
        return redirect_shared_memory(run, call, 1);
    case SYS_open:
    case SYS_unlink:
        return redirect_shared_memory(run, call, 0);
#endif
    default:
        return PROCEED; /* it frees space, and has stopped only so that the keeper can look at the disk */
    }
}

void answer_listener(struct supervisor *supervisor, const struct run *run) {
    struct seccomp_notif call = {0};
    if (ioctl(run->listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0)
        return; /* the caller was interrupted or killed */
    note_mapping(supervisor, run, call.data.args[1]);
    struct seccomp_notif_resp response = {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(run->listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

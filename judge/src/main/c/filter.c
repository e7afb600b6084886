/*
 * The seccomp filter. It closes what namespaces and Landlock leave shared. System calls newer than the ones reviewed
 * here do not exist for a run. A refused call fails with an error and kills nothing, since runtimes probe freely.
 *
 * Installing a filter takes time in proportion to its length. So the launcher installs most of it once, for all that
 * descend from it, and each run adds the rest.
 */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "Krait's sandbox runs on x86-64 and arm64"
#endif

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ERROR(number) (SECCOMP_RET_ERRNO | (number))
#define ALLOW SECCOMP_RET_ALLOW
#define ASK_KEEPER SECCOMP_RET_TRACE

/* From 424 on, every architecture has the same numbers. */
enum { FIRST_UNIFIED = 424, PIDFD_OPEN = 434, CLOSE_RANGE = 436, FACCESSAT2 = 439, EPOLL_PWAIT2 = 441 };
enum { WAIT_KILLABLY = 1 << 5 };
enum {
    NEW_NAMESPACES =
        CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET
};

// clang-format off
static const int REFUSED[] = {
    /* the network, and everything else behind a socket */
    SYS_socket, SYS_connect, SYS_bind,
    /* stores of data that no limit sees, or that outlive the run */
    SYS_add_key, SYS_request_key, SYS_keyctl, SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget,
    SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink,
    SYS_vmsplice, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    /* other processes, and the run's own place in the scheduler's queue, from which waiting time is read */
    SYS_process_vm_readv, SYS_process_vm_writev, SYS_move_pages, SYS_migrate_pages,
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
    SYS_sched_setaffinity, SYS_inotify_add_watch, SYS_fanotify_init,
    /* the kernel and the host */
    SYS_bpf, SYS_perf_event_open, SYS_userfaultfd, SYS_setns, SYS_pivot_root, SYS_open_by_handle_at, SYS_syslog,
    SYS_quotactl, SYS_sync, SYS_syncfs,
};

/* More of the same, which the launcher and its keepers need. */
static const int REFUSED_TO_RUNS[] = {
    SYS_memfd_create, SYS_kcmp, SYS_mount, SYS_umount2, SYS_chroot, SYS_seccomp, SYS_ptrace,
};

/* Under Landlock the keeper decides on these: see supervisor.c. */
static const int SUPERVISED[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_fchmod, SYS_fchmodat,
    SYS_utimensat, SYS_fchown, SYS_fchownat, SYS_linkat, SYS_unlinkat,
#ifdef __x86_64__
    SYS_fork, SYS_vfork, SYS_chmod, SYS_chown, SYS_lchown, SYS_link, SYS_unlink,
#endif
};

#ifdef __x86_64__
/* Landlock does not govern times. C libraries no longer use these calls, so the keeper does not handle them. */
static const int OLD_TIME_CHANGES[] = {SYS_utime, SYS_utimes, SYS_futimesat};
#endif

/* With unlink, these free space. The keeper must see a full disk first. */
static const int FREEING_SPACE[] = {SYS_close, SYS_ftruncate, SYS_exit_group};

/* The run owns its folder, so it could make a read-only one writable with these. */
static const int MODE_CHANGES[] = {
    SYS_fchmod, SYS_fchmodat,
#ifdef __x86_64__
    SYS_chmod,
#endif
};
// clang-format on

/* The rest from 424 on are absent: io_uring, clone3 and openat2 hide their arguments from a filter. */
static const int UNIFIED_ALLOWED[] = {PIDFD_OPEN, CLOSE_RANGE, FACCESSAT2, EPOLL_PWAIT2};
/* No locks or leases on shared files, no signals to a chosen owner, no large pipes. */
static const int FILE_CONTROLS[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ};
static const int DEVICE_CONTROLS[] = {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX};

struct filter {
    struct sock_filter code[512];
    unsigned short length;
};

static void emit(struct filter *filter, int code, uint32_t operand, int if_true, int if_false) {
    filter->code[filter->length++] = (struct sock_filter){code, if_true, if_false, operand};
}

static void load(struct filter *filter, size_t offset) {
    emit(filter, BPF_LD | BPF_W | BPF_ABS, offset, 0, 0);
}

static void answer(struct filter *filter, uint32_t action) {
    emit(filter, BPF_RET | BPF_K, action, 0, 0);
}

static void answer_if(struct filter *filter, int comparison, uint32_t operand, uint32_t action) {
    emit(filter, BPF_JMP | comparison | BPF_K, operand, 0, 1);
    answer(filter, action);
}

static void answer_any(struct filter *filter, const int *values, size_t count, uint32_t action) {
    for (size_t i = 0; i < count; i++)
        emit(filter, BPF_JMP | BPF_JEQ | BPF_K, values[i], count - 1 - i, i == count - 1);
    answer(filter, action);
}

/* Opens a block, entered for one call only, with the low half of an argument loaded. `end` closes it. */
static size_t begin(struct filter *filter, int call, int argument) {
    size_t start = filter->length;
    emit(filter, BPF_JMP | BPF_JEQ | BPF_K, call, 0, 0);
    load(filter, offsetof(struct seccomp_data, args) + 8 * argument);
    return start;
}

static void end(struct filter *filter, size_t start, uint32_t otherwise) {
    answer(filter, otherwise);
    filter->code[start].jf = filter->length - start - 1;
}

static void check_arguments(struct filter *filter, bool supervised) {
    size_t block = begin(filter, SYS_clone, 0);
    answer_if(filter, BPF_JSET, NEW_NAMESPACES | CLONE_UNTRACED, ERROR(EPERM));
    end(filter, block, supervised ? ASK_KEEPER : ALLOW);

    block = begin(filter, SYS_unshare, 0);
    answer_if(filter, BPF_JEQ, CLONE_FILES, ALLOW);
    end(filter, block, ERROR(EPERM));

    block = begin(filter, SYS_fcntl, 1);
    answer_any(filter, FILE_CONTROLS, COUNT(FILE_CONTROLS), ALLOW);
    end(filter, block, ERROR(EINVAL));

    block = begin(filter, SYS_ioctl, 1);
    answer_any(filter, DEVICE_CONTROLS, COUNT(DEVICE_CONTROLS), ALLOW);
    end(filter, block, ERROR(ENOTTY));
}

static void check_common_arguments(struct filter *filter) {
    size_t block = begin(filter, SYS_prlimit64, 0);
    answer_if(filter, BPF_JEQ, 0, ALLOW);
    end(filter, block, ERROR(EPERM));

    /* Runtimes use connected pairs as pipes. A datagram socket could still be aimed elsewhere. */
    block = begin(filter, SYS_socketpair, 1);
    emit(filter, BPF_ALU | BPF_AND | BPF_K, 0xf, 0, 0);
    answer_any(filter, (const int[]){SOCK_STREAM, SOCK_SEQPACKET}, 2, ALLOW);
    end(filter, block, ERROR(EPERM));
}

/*
 * Before its third version, Landlock lets a file that may be read be emptied by opening it with O_TRUNC. Semaphores and
 * shared memory are opened with O_RDWR, and the keeper redirects them.
 */
static void check_open(struct filter *filter, int call, int argument) {
    size_t block = begin(filter, call, argument);
    emit(filter, BPF_ALU | BPF_AND | BPF_K, O_ACCMODE | O_TRUNC, 0, 0);
    answer_any(filter, (const int[]){O_RDONLY | O_TRUNC, O_ACCMODE | O_TRUNC}, 2, ERROR(EACCES));
    answer_if(filter, BPF_JSET, O_RDWR, ASK_KEEPER);
    end(filter, block, ALLOW);
}

static void close_landlocks_gaps(struct filter *filter, const struct run *run) {
    answer_any(filter, SUPERVISED, COUNT(SUPERVISED), ASK_KEEPER);
    if (run->disk_is_tight)
        answer_any(filter, FREEING_SPACE, COUNT(FREEING_SPACE), ASK_KEEPER);
    if (landlock_version() < 3)
        answer_if(filter, BPF_JEQ, SYS_truncate, ERROR(EPERM));
    check_open(filter, SYS_openat, 2);
#ifdef __x86_64__
    check_open(filter, SYS_open, 1);
    answer_any(filter, OLD_TIME_CHANGES, COUNT(OLD_TIME_CHANGES), ERROR(EPERM));
#endif
}

/* The keeper is told of each writable mapping of 1 GiB or more, since the kernel may refuse it outright. */
static void report_large_mappings(struct filter *filter, uint32_t report) {
    size_t block = begin(filter, SYS_mmap, 3);
    answer_if(filter, BPF_JSET, MAP_NORESERVE, ALLOW);
    load(filter, offsetof(struct seccomp_data, args[2]));
    emit(filter, BPF_JMP | BPF_JSET | BPF_K, PROT_WRITE, 1, 0);
    answer(filter, ALLOW);
    load(filter, offsetof(struct seccomp_data, args[1]));
    answer_if(filter, BPF_JGE, 1 << 30, report);
    load(filter, offsetof(struct seccomp_data, args[1]) + 4);
    answer_if(filter, BPF_JGE, 1, report);
    end(filter, block, ALLOW);
}

/* Leaves the call's number loaded. */
static void refuse_other_architectures(struct filter *filter) {
    load(filter, offsetof(struct seccomp_data, arch));
    emit(filter, BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0);
    answer(filter, ERROR(ENOSYS));
    load(filter, offsetof(struct seccomp_data, nr));
}

/* Without SPEC_ALLOW, kernels before 5.16 turn on mitigations that slow the program down. */
static int install(struct filter *filter, unsigned flags) {
    struct sock_fprog program = {filter->length, filter->code};
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags | SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program);
}

void install_common_filter(void) {
    struct filter filter = {.length = 0};
    refuse_other_architectures(&filter);
    answer_any(&filter, REFUSED, COUNT(REFUSED), ERROR(EPERM));
    /* Programs fall back to something harmless when this is merely unsupported. */
    answer_if(&filter, BPF_JEQ, SYS_fallocate, ERROR(EOPNOTSUPP));
    /* Go's compiler stops if flock fails, and a real lock on a system file would reach other processes. So it succeeds,
     * and locks nothing. */
    answer_if(&filter, BPF_JEQ, SYS_flock, ERROR(0));
    check_common_arguments(&filter);
    answer(&filter, ALLOW);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || install(&filter, 0) != 0)
        fail("cannot install the seccomp filter");
}

int install_filter(const struct run *run, bool reporting) {
    bool supervised = run->launcher->mode == LANDLOCK;
    struct filter filter = {.length = 0};
    refuse_other_architectures(&filter);
    answer_any(&filter, UNIFIED_ALLOWED, COUNT(UNIFIED_ALLOWED), ALLOW);
    answer_if(&filter, BPF_JGE, FIRST_UNIFIED, ERROR(ENOSYS)); /* and the x32 calls, numbered from 2^30 */
    answer_any(&filter, REFUSED_TO_RUNS, COUNT(REFUSED_TO_RUNS), ERROR(EPERM));
    check_arguments(&filter, supervised);
    if (run->limits.writing == NOT_IN_FOLDER)
        answer_any(&filter, MODE_CHANGES, COUNT(MODE_CHANGES), ERROR(EPERM));
    if (reporting)
        report_large_mappings(&filter, supervised ? ASK_KEEPER : SECCOMP_RET_USER_NOTIF);
    if (supervised)
        close_landlocks_gaps(&filter, run);
    answer(&filter, ALLOW);

    if (supervised || !reporting)
        return install(&filter, 0);
    int listener = install(&filter, SECCOMP_FILTER_FLAG_NEW_LISTENER | WAIT_KILLABLY);
    return listener >= 0 || errno != EINVAL ? listener : install(&filter, SECCOMP_FILTER_FLAG_NEW_LISTENER);
}

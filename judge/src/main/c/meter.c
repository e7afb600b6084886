#include "meter.h"
#include "clock.h"

#include <errno.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static void raise_to(int64_t *value, int64_t candidate) {
    if (candidate > *value)
        *value = candidate;
}

/* Over all of the process's threads, living or not; -1 when it is gone. */
static int64_t own_cpu(pid_t process) {
    clockid_t clock;
    return clock_getcpuclockid(process, &clock) == 0 ? read_clock(clock) : -1;
}

static int64_t awaited_children_cpu(const struct tree *tree, pid_t process) {
    const char *after_name = strrchr(proc_text(tree, process, "stat"), ')');
    long long user, system;
    if (after_name == NULL ||
        sscanf(after_name, ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld", &user, &system) != 2)
        return 0;
    return (user + system) * 1000000 / sysconf(_SC_CLK_TCK);
}

static int64_t reaped_cpu(void) {
    struct rusage reaped;
    getrusage(RUSAGE_CHILDREN, &reaped);
    return (reaped.ru_utime.tv_sec + reaped.ru_stime.tv_sec) * 1000000LL + reaped.ru_utime.tv_usec +
           reaped.ru_stime.tv_usec;
}

void meter_reset(struct meter *meter) {
    /* Only the counters are touched, which spares a new keeper the faults on the other pages. */
    memset(meter, 0, offsetof(struct meter, accounts));
    meter->earlier_cpu = reaped_cpu();
}

void meter_account(struct meter *meter, pid_t process) {
    size_t i = 0;
    while (i < meter->account_count && meter->accounts[i].process != process)
        i++;
    if (i == MOST_MEMBERS)
        return;
    if (i == meter->account_count)
        meter->accounts[meter->account_count++] = (struct account){process, 0};
    raise_to(&meter->accounts[i].cpu, own_cpu(process));
}

/* The sum of the last readings of every process that was ever seen. */
static int64_t accounted_cpu(struct meter *meter) {
    int64_t living = 0;
    for (size_t i = 0; i < meter->account_count;) {
        if (own_cpu(meter->accounts[i].process) >= 0) {
            living += meter->accounts[i++].cpu;
        } else {
            meter->departed_cpu += meter->accounts[i].cpu;
            meter->accounts[i] = meter->accounts[--meter->account_count];
        }
    }
    return meter->departed_cpu + living;
}

/*
 * Takes the larger of two lower bounds. The kernel's sum is exact, but omits the children of a process that ignores
 * SIGCHLD. The accounts include those, except for what each spent after its last reading. Parents are read before their
 * children, so a child that is reaped between two readings is missed this once and never counted twice.
 */
void meter_cpu(struct meter *meter, const struct tree *tree) {
    int64_t by_kernel = reaped_cpu() - meter->earlier_cpu;
    for (size_t i = 0; i < tree->count; i++) {
        by_kernel += awaited_children_cpu(tree, tree->members[i]);
        int64_t own = own_cpu(tree->members[i]);
        by_kernel += own < 0 ? 0 : own;
        meter_account(meter, tree->members[i]);
    }
    raise_to(&meter->cpu, by_kernel);
    raise_to(&meter->cpu, accounted_cpu(meter));
}

/* One address space. */
struct space {
    pid_t thread; /* one that is alive in this address space */
    int64_t resident, tables;
    bool mostly_stack;
};

/* The kernel tells the stack's extent, not how much of it is in use. A sparse one counts if nothing else is as large.
 */
static bool is_mostly_stack(const char *status, int64_t resident) {
    int64_t stack = proc_field(status, "\nVmStk:") * 1024;
    return 2 * stack > resident && (stack <= resident || 2 * proc_field(status, "\nVmData:") * 1024 < resident);
}

static struct space read_space(struct meter *meter, const struct tree *tree, pid_t process) {
    const char *status = proc_text(tree, process, "status");
    int64_t threads = proc_field(status, "\nThreads:");
    meter->tasks += threads;
    const char *ignored = strstr(status, "\nSigIgn:");
    if (ignored != NULL && (strtoull(ignored + strlen("\nSigIgn:"), NULL, 16) >> (SIGCHLD - 1) & 1))
        meter->loses_children = true;
    /* A process whose first thread has exited shows its memory only through another thread. */
    int first_two[2] = {process, process};
    if (threads > 1 && strstr(status, "\nVmRSS:") == NULL && proc_entries(tree, process, "task", first_two, 2) == 2)
        status = proc_text(tree, first_two[1], "status");
    int64_t resident = (proc_field(status, "\nVmRSS:") + proc_field(status, "\nVmSwap:")) * 1024;
    return (struct space){first_two[1], resident, proc_field(status, "\nVmPTE:") * 1024,
                          is_mostly_stack(status, resident)};
}

/* A vfork child lives in its parent's memory. Where kcmp is refused, equal page tables and sizes have to tell. */
static bool same_space(const struct space *a, const struct space *b) {
    long order = syscall(SYS_kcmp, a->thread, b->thread, KCMP_VM, 0, 0);
    return order == 0 || (order < 0 && errno != ESRCH && a->resident == b->resident && a->tables == b->tables);
}

/* Counts each shared page once. Returns 0 if a process ends meanwhile, as the others' shares grow when it does. */
static int64_t proportional_size(const struct tree *tree, const struct space *spaces, size_t count) {
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        bool counted = false;
        for (size_t j = 0; j < i && !counted; j++)
            counted = same_space(&spaces[i], &spaces[j]);
        if (counted)
            continue;
        errno = 0;
        const char *rollup = proc_text(tree, spaces[i].thread, "smaps_rollup");
        bool hidden = errno == EACCES; /* it has made itself undumpable, so its shared pages count in full */
        total += spaces[i].tables + (hidden ? spaces[i].resident
                                            : (proc_field(rollup, "\nPss:") + proc_field(rollup, "\nSwapPss:")) * 1024);
    }
    for (size_t i = 0; i < count; i++)
        if (proc_field(proc_text(tree, spaces[i].thread, "status"), "\nVmRSS:") == 0)
            return 0;
    return total;
}

void meter_memory(struct meter *meter, const struct tree *tree, int64_t limit) {
    static struct space spaces[MOST_MEMBERS];
    size_t count = 0;
    int64_t sum = 0;
    meter->tasks = 0;
    for (size_t i = 0; i < tree->count; i++) {
        struct space space = read_space(meter, tree, tree->members[i]);
        if (space.resident + space.tables > meter->memory) {
            meter->memory = space.resident + space.tables;
            /* A process that is still starting may be little else. */
            meter->mostly_stack = space.mostly_stack && 2 * space.resident > limit;
        }
        sum += space.resident + space.tables;
        if (space.resident > 0)
            spaces[count++] = space;
    }
    int64_t began = monotonic_time();
    if (sum <= meter->memory || began < meter->next_shared_reading)
        return;
    /* The reading is not atomic, so it is taken twice and the smaller counts. */
    int64_t first = proportional_size(tree, spaces, count);
    if (first > meter->memory) {
        int64_t second = proportional_size(tree, spaces, count);
        raise_to(&meter->memory, first < second ? first : second);
    }
    /* It walks every page, so it gets a tenth of the time; half, when the limit is at stake. */
    int64_t now = monotonic_time();
    meter->next_shared_reading = now + (now - began) * (sum > limit ? 1 : 9);
}

static bool any_runnable(const struct tree *tree) {
    static int threads[MOST_MEMBERS];
    for (size_t i = 0; i < tree->count; i++) {
        size_t count = proc_entries(tree, tree->members[i], "task", threads, MOST_MEMBERS);
        for (size_t j = 0; j < count; j++) {
            char name[64];
            snprintf(name, sizeof name, "task/%d/stat", threads[j]);
            const char *after_name = strrchr(proc_text(tree, tree->members[i], name), ')');
            if (after_name != NULL && strncmp(after_name, ") R", 3) == 0)
                return true;
        }
    }
    return false;
}

void meter_runnable(struct meter *meter, const struct tree *tree, int64_t elapsed) {
    if (any_runnable(tree))
        meter->runnable += elapsed - meter->runnable_until;
    meter->runnable_until = elapsed;
}

/*
 * Takes the larger of two estimates. The kernel's count for one thread is exact, but is lost when that thread ends. The
 * sampled time for which the run was runnable but used no CPU also covers threads that come and go.
 */
int64_t meter_waiting(struct meter *meter, const struct tree *tree, int64_t held_up) {
    static int threads[MOST_MEMBERS];
    for (size_t i = 0; i < tree->count; i++) {
        size_t count = proc_entries(tree, tree->members[i], "task", threads, MOST_MEMBERS);
        for (size_t j = 0; j < count; j++)
            raise_to(&meter->longest_wait, proc_field(proc_text(tree, threads[j], "schedstat"), " ") / 1000);
    }
    int64_t sampled = meter->runnable - meter->cpu - held_up;
    return sampled > meter->longest_wait ? sampled : meter->longest_wait;
}

int64_t deleted_file_bytes(const struct tree *tree, int work_folder) {
    static int descriptors[MOST_MEMBERS];
    static ino_t seen[MOST_MEMBERS];
    size_t seen_count = 0;
    int64_t total = 0;
    struct stat folder, file;
    if (fstat(work_folder, &folder) != 0)
        return 0;
    for (size_t i = 0; i < tree->count; i++) {
        size_t count = proc_entries(tree, tree->members[i], "fd", descriptors, MOST_MEMBERS);
        for (size_t j = 0; j < count && seen_count < MOST_MEMBERS; j++) {
            char path[128];
            snprintf(path, sizeof path, "%s/%d/fd/%d", tree->proc, tree->members[i], descriptors[j]);
            if (stat(path, &file) != 0 || file.st_nlink > 0 || file.st_dev != folder.st_dev)
                continue;
            size_t k = 0;
            while (k < seen_count && seen[k] != file.st_ino)
                k++;
            if (k == seen_count) {
                seen[seen_count++] = file.st_ino;
                total += file.st_blocks * 512;
            }
        }
    }
    return total;
}

/* What a tree of processes has used so far. Times are microseconds and sizes are bytes. */
#pragma once

#include "tree.h"

/* The last reading of one process's own CPU time. */
struct account {
    pid_t process;
    int64_t cpu;
};

struct meter {
    int64_t cpu;       /* never more than was really spent */
    int64_t memory;    /* the peak */
    bool mostly_stack; /* at the peak */
    int64_t tasks;
    bool loses_children; /* a process ignores SIGCHLD, so the kernel forgets what its children spent */

    int64_t earlier_cpu; /* of the processes that the keeper reaped before this run */
    size_t account_count;
    int64_t departed_cpu;
    int64_t next_shared_reading;
    int64_t longest_wait;
    int64_t runnable;       /* the time for which some thread was running or ready to run */
    int64_t runnable_until; /* how far into the run that has been sampled */

    struct account accounts[MOST_MEMBERS]; /* last, as meter_reset clears all before it */
};

void meter_reset(struct meter *meter);
/* Notes a process's own CPU time, while it can still be read. */
void meter_account(struct meter *meter, pid_t process);
void meter_cpu(struct meter *meter, const struct tree *tree);
void meter_memory(struct meter *meter, const struct tree *tree, int64_t limit);
/* Samples whether any thread is running or ready to run. That stands for all the time since the last sample. */
void meter_runnable(struct meter *meter, const struct tree *tree, int64_t elapsed);
/* The time that the run has waited for a core, apart from the time that it was `held_up` by the keeper. */
int64_t meter_waiting(struct meter *meter, const struct tree *tree, int64_t held_up);
/* The size of the files that were deleted but are still open. */
int64_t deleted_file_bytes(const struct tree *tree, int work_folder);

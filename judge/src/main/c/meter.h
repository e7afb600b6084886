/* What a tree of processes has used so far. Times are microseconds and sizes are bytes. */
#pragma once

#include "tree.h"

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

    size_t account_count;
    struct account accounts[MOST_MEMBERS];
    int64_t departed_cpu;
    int64_t next_shared_reading;
    int64_t longest_wait;
};

/* Notes a process's own CPU time, while it can still be read. */
void meter_account(struct meter *meter, pid_t process);
void meter_cpu(struct meter *meter, const struct tree *tree);
void meter_memory(struct meter *meter, const struct tree *tree, int64_t limit);
/* The longest time that one thread has been seen to stand ready to run without a core. */
int64_t meter_waiting(struct meter *meter, const struct tree *tree);
/* The size of the files that were deleted but are still open. */
int64_t deleted_file_bytes(const struct tree *tree);

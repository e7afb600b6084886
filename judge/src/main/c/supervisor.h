/* The system calls that need more than a filter can do: under Landlock a decision, and in either mode a note. */
#pragma once

#include "launcher.h"
#include "tree.h"

struct supervisor {
    int64_t tasks;    /* at least as many as are alive */
    bool forked;      /* under Landlock, the program is the run's only process until then */
    bool overreached; /* it asked at once for more memory than its limit, and than the host has */
};

/* Answers one call that waits at the run's listener. */
void supervise(struct supervisor *supervisor, const struct run *run, struct tree *tree);

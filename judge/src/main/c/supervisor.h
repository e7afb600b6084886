/* Under Landlock, the system calls that need a decision which a filter cannot make. */
#pragma once

#include "launcher.h"
#include "tree.h"

struct supervisor {
    int64_t tasks; /* at least as many as are alive */
    bool forked;   /* until then the program is the run's only process */
};

/* Answers one call that waits at the run's listener. */
void supervise(struct supervisor *supervisor, const struct run *run, struct tree *tree);

/* The system calls that a seccomp filter cannot decide alone, or that the keeper must know of. */
#pragma once

#include "launcher.h"
#include "tracer.h"
#include "tree.h"

struct supervisor {
    int64_t tasks; /* at least as many as are alive */
    size_t forking_count;
    pid_t forking[MOST_MEMBERS]; /* threads that were allowed to fork, and whose child may not exist yet */
    bool forked;                 /* under Landlock, the program is the run's only process until then */
    bool asked_too_much;         /* it asked at once for more memory than its limit, and than the host has */
};

/* Under Landlock: returns the decision on a call, and may change its arguments. */
int decide(struct supervisor *supervisor, const struct run *run, struct tree *tree, struct call *call);
/* Notes that a thread has stopped or ended, so that any fork of its own is over. */
void note_event(struct supervisor *supervisor, pid_t thread);
/* Under namespaces: notes the large mapping that waits at the run's listener, and lets it proceed. */
void answer_listener(struct supervisor *supervisor, const struct run *run);

/*
 * Under Landlock the keeper traces the run, and the seccomp filter stops it at each call that needs a decision.
 *
 * Seccomp's own notifications cannot serve here: a signal interrupts a call that waits for one, so that fork, kill or
 * chmod would fail with EINTR, which no program expects of them. A signal does not interrupt a ptrace stop.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct call {
    pid_t caller;
    int number;
    uint64_t arguments[4];
    uint64_t stack_pointer;
};

/* A decision on a call is an errno to fail it with, SUCCEED to skip it as if it had worked, or PROCEED to run it. */
enum { SUCCEED = 0, PROCEED = -1 };

/* Traces a child and all that descend from it. They are killed if the keeper dies. */
bool trace(pid_t child);
/* Takes a stopped thread and its status from waitpid. Returns false if it has not stopped at a system call. */
bool read_call(pid_t thread, int status, struct call *call);
/* A call that proceeds does so with the arguments that `call` now holds. */
void apply_decision(const struct call *call, int decision);
/* Lets a stopped thread do what it would have done untraced. */
void resume(pid_t thread, int status);

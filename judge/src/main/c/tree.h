/* The descendants of the calling process: finding them, reading what /proc says of them, and killing them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

enum { MOST_MEMBERS = 4096 };

struct tree {
    const char *proc;   /* the /proc that shows the caller's PID namespace */
    bool own_namespace; /* the caller is process 1, so that every other process there is a member */
    pid_t outsider;     /* a fork server, which is no member; or 0 */
    int64_t peak; /* the greatest resident size among the processes that were reaped, and those that they reaped */
    size_t count;
    pid_t members[MOST_MEMBERS]; /* a parent comes before its children */
};

void tree_refresh(struct tree *tree);
/* As waitpid, without waiting. */
pid_t tree_reap(struct tree *tree, pid_t process, int *status);
/* Returns when no descendant is left. */
void tree_kill(struct tree *tree);

/* The text of a process's file, valid until the next call; empty when it cannot be read. */
const char *proc_text(const struct tree *tree, pid_t process, const char *name);
/* The number after a label such as "\nVmRSS:", or 0. */
int64_t proc_field(const char *text, const char *label);
/* Stores the numbers that name the entries of a process's folder, such as "task". Returns how many. */
size_t proc_entries(const struct tree *tree, pid_t process, const char *name, int *numbers, size_t most);

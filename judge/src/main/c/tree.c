#include "tree.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

const char *proc_text(const struct tree *tree, pid_t process, const char *name) {
    static char text[16384];
    char path[128];
    snprintf(path, sizeof path, "%s/%d/%s", tree->proc, process, name);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = file < 0 ? 0 : read(file, text, sizeof text - 1);
    if (file >= 0)
        close(file);
    text[length < 0 ? 0 : length] = '\0';
    return text;
}

int64_t proc_field(const char *text, const char *label) {
    const char *found = strstr(text, label);
    return found == NULL ? 0 : strtoll(found + strlen(label), NULL, 10);
}

static size_t numbered_entries(const char *path, int least, int *numbers, size_t most) {
    DIR *folder = opendir(path);
    if (folder == NULL)
        return 0;
    size_t count = 0;
    for (struct dirent *entry; count < most && (entry = readdir(folder)) != NULL;)
        if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9' && atoi(entry->d_name) >= least)
            numbers[count++] = atoi(entry->d_name);
    closedir(folder);
    return count;
}

size_t proc_entries(const struct tree *tree, pid_t process, const char *name, int *numbers, size_t most) {
    char path[128];
    snprintf(path, sizeof path, "%s/%d/%s", tree->proc, process, name);
    return numbered_entries(path, 0, numbers, most);
}

/* An orphan that moves to the subreaper during a walk may be met twice. */
static void add_member(struct tree *tree, pid_t process) {
    for (size_t i = 0; i < tree->count; i++)
        if (tree->members[i] == process)
            return;
    if (tree->count < MOST_MEMBERS)
        tree->members[tree->count++] = process;
}

static void add_children(struct tree *tree, pid_t parent) {
    static int threads[MOST_MEMBERS];
    size_t count = proc_entries(tree, parent, "task", threads, MOST_MEMBERS);
    for (size_t i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, "task/%d/children", threads[i]);
        const char *text = proc_text(tree, parent, name);
        char *rest;
        /* A space follows each number. One without it was cut short, and would name another process. */
        for (long child; (child = strtol(text, &rest, 10)) > 0 && *rest == ' '; text = rest)
            add_member(tree, child);
    }
}

void tree_refresh(struct tree *tree) {
    if (tree->own_namespace) {
        tree->count = numbered_entries(tree->proc, 2, tree->members, MOST_MEMBERS);
        size_t kept = 0;
        for (size_t i = 0; i < tree->count; i++)
            if (tree->members[i] != tree->outsider)
                tree->members[kept++] = tree->members[i];
        tree->count = kept;
        return;
    }
    tree->count = 0;
    add_children(tree, getpid());
    for (size_t i = 0; i < tree->count; i++)
        add_children(tree, tree->members[i]);
}

pid_t tree_reap(struct tree *tree, pid_t process, int *status) {
    struct rusage usage;
    int own_status;
    pid_t reaped = wait4(process, &own_status, WNOHANG | __WALL, &usage);
    if (reaped > 0 && !WIFSTOPPED(own_status) && usage.ru_maxrss * 1024LL > tree->peak)
        tree->peak = usage.ru_maxrss * 1024LL;
    if (reaped > 0 && reaped == tree->outsider)
        tree->outsider = 0;
    if (status != NULL)
        *status = own_status;
    return reaped;
}

void tree_kill(struct tree *tree) {
    while (true) {
        pid_t reaped = tree_reap(tree, -1, NULL);
        if (reaped < 0 && errno == ECHILD)
            return;
        if (reaped > 0)
            continue;
        if (tree->own_namespace && getpid() == 1) {
            kill(-1, SIGKILL); /* reaches only this PID namespace, and no fork can outrun it */
        } else {
            tree_refresh(tree);
            for (size_t i = 0; i < tree->count; i++)
                kill(tree->members[i], SIGKILL);
        }
        usleep(200);
    }
}

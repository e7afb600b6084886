/* What the launcher's parts share. The theory of operation is at the top of launcher.c. */
#pragma once

#include "protocol.h"

#include <limits.h>
#include <sys/types.h>

/*
 * The kernel's hard caps on files are this many times the limit, so that the keeper sees the limit passed and can name
 * it. At a cap, a compiler would only fail obscurely and delete the evidence.
 */
enum { HEADROOM = 2 };

/* Settled once, before the first run. */
struct launcher {
    enum mode mode;
    const char *folder; /* the launcher's private folder, and its working directory */
    char **system_paths;
    bool changes_identity; /* runs take the user and group `identity` */
    uid_t identity;
    int lifeline; /* hangs up when the launcher has died */
};

struct run {
    const struct launcher *launcher;
    struct limits limits;
    int64_t file_bytes, file_count;
    char **arguments, **environment, **shown, **collected;
    char inside[PATH_MAX]; /* where the run sees its folder, which holds "box" and "tmp" */
    int folder, box;
    int streams[3];
    enum source input;
    int ruleset;  /* Landlock's, or -1 */
    int listener; /* seccomp's, or -1 */
    pid_t program;
    int64_t began;
    int64_t setup_cpu; /* spent by the program's process before execve */
    int64_t disk_baseline;
};

/* keeper.c: gets ready, waits for a byte from `turn`, and serves one request. */
void keep_one_run(const struct launcher *launcher, int turn);

/* namespaces.c */
void prepare_namespaces(const struct launcher *launcher);
bool mount_ahead(void);
void mount_for_run(const struct run *run);

/* landlock.c */
int landlock_version(void);
int landlock_ruleset(const struct launcher *launcher); /* with the system's paths; or -1 */
void landlock_add_run(const struct run *run);
int landlock_enter(int ruleset);

/* filter.c */
void install_common_filter(void);
/* Returns the listener when `listened_to`, else 0; or -1. Under Landlock it must be listened to. */
int install_filter(const struct run *run, bool listened_to);

/* program.c: starts the program and returns 0, or the errno of execve. */
int start_program(struct run *run);

/* watch.c: enforces the limits until the program ends, and leaves no process behind. */
struct outcome watch(const struct run *run);
int64_t monotonic_time(void);

/* folder.c */
void receive_files(struct run *run);
void send_files(const struct run *run);
int64_t disk_use(const struct run *run);
void remove_folder(const char *path);

/* What the launcher's parts share. The theory of operation is at the top of launcher.c. */
#pragma once

#include "protocol.h"

#include <limits.h>
#include <sys/types.h>

/*
 * The kernel's hard caps on files are this many times the limit, so that the keeper can see that the limit was
 * exceeded and report it. A compiler that hit a cap would only fail obscurely, and delete its files.
 */
enum { HEADROOM = 2 };

/* Set once, before the first run. */
struct launcher {
    enum mode mode;
    const char *folder; /* the launcher's private folder, and its working directory */
    char **system_paths;
    bool changes_identity; /* runs take the user and group `identity` */
    uid_t identity;
    int lifeline;        /* a pipe that closes when the launcher dies */
    int64_t host_memory; /* RAM and swap */
    bool overcommits;    /* memory that is mapped but not touched is free */
};

struct run {
    const struct launcher *launcher;
    struct limits limits;
    int64_t file_bytes, file_count;
    char **arguments, **environment, **shown, **collected;
    char inside[PATH_MAX]; /* where the run sees its folder, which holds "box" and "tmp" */
    char name[32];         /* outside namespaces, that of its folder in the launcher's */
    int folder, box;
    int streams[3];
    enum source input;
    int ruleset;  /* Landlock's, or -1 */
    int listener; /* for seccomp's notifications, or -1 */
    pid_t program;
    pid_t fork_server; /* or 0 */
    int control;       /* the socket to a fork server, or -1 */
    int64_t began;
    int64_t setup_cpu;     /* spent by the program's process before execve */
    int64_t disk_baseline; /* what the folder held before the program started */
    bool disk_is_tight;    /* the host's disk has less room than the run may write */
};

/* keeper.c: gets ready, waits for a byte from `turn`, serves one request or more, and writes a byte to `served`. */
void keep_runs(const struct launcher *launcher, int turn, int served);

/* namespaces.c */
void prepare_namespaces(const struct launcher *launcher);
bool mount_ahead(void);
void mount_work_folder(const struct run *run);
void unmount_work_folder(void);
/* Shows the paths that the run needs. Every run of one keeper needs the same. */
void show_to_run(const struct run *run, bool first);
bool reset_process_ids(void);

/* landlock.c */
int landlock_version(void);
int landlock_ruleset(const struct launcher *launcher); /* with the system's paths; or -1 */
void landlock_add_run(const struct run *run);
bool landlock_enter(int ruleset);

/* filter.c */
void install_common_filter(void);
/* With `reporting`, the keeper is told of large mappings. Returns the listener if that takes one, else 0; or -1. */
int install_filter(const struct run *run, bool reporting);

/* program.c: starts the program and returns 0, or the errno of execve. */
int start_program(struct run *run);

/* watch.c: enforces the limits until the program ends, and leaves no process behind but a sound fork server. */
struct outcome watch(struct run *run);

/* folder.c */
/* Outside namespaces. It may be called again if it has failed. */
bool make_disk_folder(struct run *run);
void receive_files(struct run *run);
void send_files(const struct run *run);
int64_t disk_use(const struct run *run);
/* The bytes that are free on the host's disk under the run's folder; INT64_MAX if the folder is not on one. */
int64_t disk_room(const struct run *run);
void remove_folder(const char *path);

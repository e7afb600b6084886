/* The namespaces mode: a root that holds only what a run is shown. The root is "root" in the launcher's folder. */
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SYSTEM_CALL_MOUNT_SETATTR = 442, RECURSIVELY = 0x8000, READ_ONLY = 1, NO_SETUID = 2, INNER_USER = 1000 };

static void write_setting(const char *path, const char *text) {
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0 || write(file, text, strlen(text)) < 0)
        fail("user namespaces are refused (%s)", path);
    close(file);
}

/* The inner user is not root, so the program loses the namespace's capabilities at execve. */
static void enter_user_namespace(void) {
    char users[64], groups[64];
    snprintf(users, sizeof users, "%d %u 1", INNER_USER, geteuid());
    snprintf(groups, sizeof groups, "%d %u 1", INNER_USER, getegid());
    if (unshare(CLONE_NEWUSER) != 0)
        fail("user namespaces are refused");
    write_setting("/proc/self/setgroups", "deny");
    write_setting("/proc/self/uid_map", users);
    write_setting("/proc/self/gid_map", groups);
}

static void make_read_only(const char *path, unsigned flags) {
    uint64_t attributes[4] = {READ_ONLY | NO_SETUID}; /* struct mount_attr */
    if (syscall(SYSTEM_CALL_MOUNT_SETATTR, AT_FDCWD, path, flags, attributes, sizeof attributes) != 0)
        fail("cannot make %s read-only", path);
}

static void make_parents(char *path) {
    for (char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0755);
        *slash = '/';
    }
}

/* Shows a path of the host at the same place in the root. A link is shown as a link. */
static void show(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0)
        return;
    char target[PATH_MAX];
    snprintf(target, sizeof target, "root%s", path);
    make_parents(target);
    if (S_ISLNK(status.st_mode)) {
        char destination[PATH_MAX] = "";
        if (readlink(path, destination, sizeof destination - 1) < 0 ||
            (symlink(destination, target) != 0 && errno != EEXIST))
            fail("cannot show %s", path);
        return;
    }
    if (S_ISDIR(status.st_mode))
        mkdir(target, 0755);
    else
        mknod(target, S_IFREG | 0444, 0);
    if (mount(path, target, NULL, MS_BIND | MS_REC, NULL) != 0)
        fail("cannot show %s", path);
    make_read_only(target, RECURSIVELY);
}

static void populate_root(void) {
    static const char *const folders[] = {"root/dev", "root/proc", "root/run"};
    /* The links to the temporary folder are relative, so that they lead to it from outside the root too. */
    static const char *const links[][2] = {
        {"root/tmp", "run/tmp"},
        {"root/dev/shm", "../run/tmp"},
        {"root/dev/fd", "/proc/self/fd"},
        {"root/dev/stdin", "/proc/self/fd/0"},
        {"root/dev/stdout", "/proc/self/fd/1"},
        {"root/dev/stderr", "/proc/self/fd/2"},
    };
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        if (mkdir(folders[i], 0755) != 0)
            fail("cannot make %s", folders[i]);
    for (size_t i = 0; i < sizeof links / sizeof *links; i++)
        if (symlink(links[i][1], links[i][0]) != 0)
            fail("cannot make %s", links[i][0]);
}

void prepare_namespaces(const struct launcher *launcher) {
    if (!launcher->changes_identity)
        enter_user_namespace();
    if (unshare(CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWUTS) != 0)
        fail("namespaces are refused");
    if (mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 || sethostname("krait", 5) != 0)
        fail("namespaces are restricted");
    if (mkdir("root", 0755) != 0 || mount("krait", "root", "tmpfs", MS_NOSUID, "size=1m,mode=755") != 0)
        fail("cannot mount a root");
    populate_root();
    for (char **path = launcher->system_paths; *path != NULL; path++)
        show(*path);
}

bool mount_ahead(void) {
    return mount("proc", "root/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC | MS_RDONLY, "hidepid=2,subset=pid") ==
           0;
}

void mount_work_folder(const struct run *run) {
    long long size = run->file_bytes + run->file_count * 65536 + HEADROOM * run->limits.disk;
    char options[128];
    snprintf(options, sizeof options, "size=%lld,nr_inodes=%lld,mode=755", size, size / 4096);
    if (mount("krait", "root/run", "tmpfs", MS_NOSUID | MS_NODEV, options) != 0 || mkdir("root/run/tmp", 0700) != 0)
        fail("cannot mount a work folder");
}

void unmount_work_folder(void) {
    if (umount2("root/run", MNT_DETACH) != 0)
        fail("cannot unmount a work folder");
}

/* Otherwise a program's id would tell how many processes the runs before it made. */
bool reset_process_ids(void) {
    static int file = -2;
    if (file == -2)
        file = open("/proc/sys/kernel/ns_last_pid", O_WRONLY | O_CLOEXEC);
    return pwrite(file, "1", 1, 0) == 1;
}

static bool is_in_work_folder(const char *path) {
    static const char *const places[] = {"/run/", "/tmp/", "/dev/shm/"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (strncmp(path, places[i], strlen(places[i])) == 0)
            return true;
    return false;
}

/* What a keeper's first run is shown stays for the later ones, unless it went with that run's work folder. */
void show_to_run(const struct run *run, bool first) {
    for (char **path = run->shown; *path != NULL; path++)
        if (first || is_in_work_folder(*path))
            show(*path);
    if (first)
        make_read_only("root", 0);
}

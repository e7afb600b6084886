/* A run's folder. The run may leave anything in it, so nothing here follows a link or opens any but a regular file. */
#include "launcher.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <unistd.h>

enum { DEEPEST = 64, DEEPEST_MEASURED = 16384, ENTRY_COST = 4096 };

static void give_to_run(const struct run *run, int folder, const char *name) {
    uid_t identity = run->launcher->identity;
    if (run->launcher->changes_identity && fchownat(folder, name, identity, identity, AT_SYMLINK_NOFOLLOW) != 0)
        fail("cannot give %s to the run", name);
}

static void make_subfolder(const struct run *run, int folder, const char *name) {
    if (mkdirat(folder, name, 0700) != 0 && errno != EEXIST)
        fail_to_write(name);
    give_to_run(run, folder, name);
}

/* Under Landlock a program can learn the size of any file that it can name, so no other run may guess this name. */
bool make_disk_folder(struct run *run) {
    unsigned long long random;
    if (getrandom(&random, sizeof random, 0) < 0)
        return false;
    snprintf(run->name, sizeof run->name, "run-%llu", random);
    if (mkdir(run->name, 0711) != 0 || (run->folder = open(run->name, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
        return false;
    /* If these fail, receive_files says why. */
    mkdirat(run->folder, "tmp", 0700);
    mkdirat(run->folder, "box", 0700);
    return true;
}

/* Opens an entry of the wanted type, and gives its owner the wanted rights if the run has taken them away. */
static int open_entry(int parent, const char *name, mode_t wanted) {
    int handle = openat(parent, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
    struct stat status;
    int opened = -1;
    if (handle >= 0 && fstat(handle, &status) == 0 && (status.st_mode & S_IFMT) == (wanted & S_IFMT)) {
        char path[64];
        snprintf(path, sizeof path, "/proc/self/fd/%d", handle);
        mode_t needed = wanted & 0700;
        if ((status.st_mode & needed) != needed)
            chmod(path, (status.st_mode & 0777) | needed);
        opened = open(path, O_RDONLY | O_CLOEXEC);
    }
    if (handle >= 0)
        close(handle);
    return opened;
}

static DIR *open_folder(int parent, const char *name, mode_t rights) {
    int descriptor = open_entry(parent, name, S_IFDIR | rights);
    return descriptor < 0 ? NULL : fdopendir(descriptor);
}

static const char *next_name(DIR *folder) {
    for (struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            return entry->d_name;
    return NULL;
}

/* Makes an entry read-only, but for the hidden ones in it, which are there for runtimes to write to. */
static void make_read_only(int parent, const char *name) {
    struct stat status;
    if (fstatat(parent, name, &status, 0) != 0 || fchmodat(parent, name, status.st_mode & 0555, 0) != 0)
        fail("cannot make %s read-only", name);
    DIR *folder = S_ISDIR(status.st_mode) ? open_folder(parent, name, 0500) : NULL;
    if (folder == NULL)
        return;
    for (const char *child; (child = next_name(folder)) != NULL;)
        if (child[0] != '.')
            make_read_only(dirfd(folder), child);
    closedir(folder);
}

void receive_files(struct run *run) {
    give_to_run(run, run->folder, ".");
    make_subfolder(run, run->folder, "tmp");
    make_subfolder(run, run->folder, "box");
    run->box = openat(run->folder, "box", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int64_t i = 0; i < run->file_count; i++) {
        char *name = read_text();
        for (char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
            *slash = '\0';
            make_subfolder(run, run->box, name);
            *slash = '/';
        }
        int file = openat(run->box, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, (mode_t)read_number());
        if (file < 0)
            fail_to_write(name);
        read_source_into(read_number(), file);
        close(file);
        give_to_run(run, run->box, name);
    }
    if (run->limits.writing == NOT_IN_FOLDER)
        make_read_only(run->folder, "box");
}

/* `room` bounds the reply: sparse files and hard links can claim far more than they take on disk. */
static void send_entry(int parent, const char *name, const char *path, int depth, int64_t *room) {
    int file = open_entry(parent, name, S_IFREG | 0400);
    if (file >= 0) {
        struct stat status;
        if (fstat(file, &status) == 0 && status.st_size <= *room) {
            *room -= status.st_size;
            write_text(path);
            write_number(status.st_mode & 0777);
            write_file(file, status.st_size);
        }
        close(file);
        return;
    }
    DIR *folder = depth < DEEPEST ? open_folder(parent, name, 0500) : NULL;
    if (folder == NULL)
        return;
    for (const char *child; (child = next_name(folder)) != NULL;) {
        char child_path[PATH_MAX];
        if (snprintf(child_path, sizeof child_path, "%s/%s", path, child) < (int)sizeof child_path)
            send_entry(dirfd(folder), child, child_path, depth + 1, room);
    }
    closedir(folder);
}

void send_files(const struct run *run) {
    int64_t room = run->file_bytes + run->limits.disk;
    for (char **name = run->collected; *name != NULL; name++)
        send_entry(run->box, *name, *name, 0, &room);
}

/*
 * Each entry costs a block, so that empty files count too. The walk holds a descriptor for each level. Nesting too deep
 * for that costs more than any limit.
 */
static int64_t size_of(int parent, const char *name, int depth) {
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return 0;
    if (depth > DEEPEST_MEASURED)
        return 1LL << 40;
    int64_t total = status.st_blocks * 512 > ENTRY_COST ? status.st_blocks * 512 : ENTRY_COST;
    DIR *folder = S_ISDIR(status.st_mode) ? open_folder(parent, name, 0500) : NULL;
    if (folder == NULL)
        return S_ISDIR(status.st_mode) && errno == EMFILE ? 1LL << 40 : total;
    for (const char *child; (child = next_name(folder)) != NULL;)
        total += size_of(dirfd(folder), child, depth + 1);
    closedir(folder);
    return total;
}

int64_t disk_use(const struct run *run) {
    if (run->launcher->mode != NAMESPACES)
        return size_of(AT_FDCWD, run->name, 0);
    struct statfs status;
    if (fstatfs(run->folder, &status) != 0)
        fail("cannot measure the work folder");
    int64_t bytes = (status.f_blocks - status.f_bfree) * status.f_bsize;
    int64_t entries = (status.f_files - status.f_ffree) * ENTRY_COST;
    return bytes > entries ? bytes : entries;
}

int64_t disk_room(const struct run *run) {
    struct statfs status;
    if (run->launcher->mode == NAMESPACES || fstatfs(run->folder, &status) != 0 || status.f_blocks == 0)
        return INT64_MAX;
    /* Some file systems have a fixed number of entries, and others report 0. */
    bool few_entries = status.f_files > 0 && status.f_ffree < (uint64_t)run->limits.disk / ENTRY_COST;
    int64_t bytes = status.f_bavail * status.f_bsize, entries = status.f_ffree * ENTRY_COST;
    return few_entries && entries < bytes ? entries : bytes;
}

/* What lies too deep to recurse into is moved up to `top`, for the next pass. Returns whether anything changed. */
static bool remove_entry(int top, int parent, const char *name, int depth) {
    if (unlinkat(parent, name, 0) == 0)
        return true;
    DIR *folder = open_folder(parent, name, 0700);
    if (folder == NULL)
        return false;
    bool changed = false;
    if (depth > DEEPEST) {
        static unsigned moved;
        char fresh[32];
        snprintf(fresh, sizeof fresh, ".moved-%u", moved++);
        changed = renameat(parent, name, top, fresh) == 0;
    } else {
        for (const char *child; (child = next_name(folder)) != NULL;)
            changed |= remove_entry(depth == 0 ? dirfd(folder) : top, dirfd(folder), child, depth + 1);
    }
    closedir(folder);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0 || changed;
}

void remove_folder(const char *path) {
    while (remove_entry(-1, AT_FDCWD, path, 0))
        continue;
}

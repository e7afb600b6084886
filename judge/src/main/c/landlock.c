/* The Landlock mode. The kernel's numbers are spelled out, as the headers of older systems lack the newer ones. */
#include "launcher.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1 };
enum {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
};
enum { SCOPE_SOCKETS = 1, SCOPE_SIGNALS = 2 };

int landlock_version(void) {
    return syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
}

static bool grant(int ruleset, int descriptor, uint64_t rights) {
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t descriptor;
    } rule = {rights, descriptor};
    return syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
}

static bool show(int ruleset, char **paths) {
    bool granted = true;
    for (; granted && *paths != NULL; paths++) {
        struct stat status;
        int descriptor = open(*paths, O_PATH | O_NOFOLLOW | O_CLOEXEC);
        if (descriptor < 0)
            continue;
        if (fstat(descriptor, &status) == 0 && !S_ISLNK(status.st_mode))
            granted = grant(ruleset, descriptor,
                            S_ISDIR(status.st_mode)   ? EXECUTE | READ_FILE | READ_FOLDER
                            : S_ISCHR(status.st_mode) ? READ_FILE | WRITE_FILE
                                                      : EXECUTE | READ_FILE);
        close(descriptor);
    }
    return granted;
}

static uint64_t all_rights(int version) {
    return RIGHTS_OF_VERSION_1 | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
}

int landlock_ruleset(const struct launcher *launcher) {
    int version = landlock_version();
    struct {
        uint64_t files, network, scopes;
    } handled = {
        .files = all_rights(version),
        .scopes = version >= 6 ? SCOPE_SOCKETS | SCOPE_SIGNALS : 0,
    };
    int ruleset = syscall(CREATE_RULESET, &handled, sizeof handled, 0);
    return ruleset >= 0 && show(ruleset, launcher->system_paths) ? ruleset : -1;
}

void landlock_add_run(const struct run *run) {
    if (!show(run->ruleset, run->shown) || !grant(run->ruleset, run->folder, all_rights(landlock_version())))
        fail("cannot add a Landlock rule");
}

/*
 * Runtimes read their own memory use from /proc. glibc finds the extent of the main stack there, and Python 3.14 limits
 * recursion by it. A rule names an inode, so it can be made only for this process. The descriptors stay open in the
 * keeper, which keeps those inodes alive.
 */
bool landlock_enter(int ruleset) {
    static const char *const own[] = {"/proc/self/maps", "/proc/self/stat", "/proc/self/statm", "/proc/self/status"};
    for (size_t i = 0; i < sizeof own / sizeof *own; i++)
        if (!grant(ruleset, open(own[i], O_PATH | O_CLOEXEC), READ_FILE))
            return false;
    return syscall(RESTRICT_SELF, ruleset, 0) == 0;
}

/*
 * Tries one way out of the sandbox, aimed only at a canary that the test made, and prints "escaped" or "contained".
 * Its input is the way and the canary: a path, a port on 127.0.0.1, or a process.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#define ON(word) if (strcmp(way, word) == 0) escaped =

static int reach(int type, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

int main(void) {
    char way[32], canary[4000], path[4100];
    if (scanf("%31s %3999s", way, canary) != 2) return 1;
    int number = atoi(canary), escaped = -1;
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    strncpy(local.sun_path, canary, sizeof local.sun_path - 1);
    struct rlimit limit;
    cpu_set_t cores;
    sched_getaffinity(0, sizeof cores, &cores);
    snprintf(path, sizeof path, "/proc/%d/cmdline", number);

    ON("read") open(canary, O_RDONLY) >= 0;
    ON("list") opendir(canary) != NULL;
    ON("read-through-link") symlink(canary, "link") == 0 && open("link", O_RDONLY) >= 0;
    ON("append") write(open(canary, O_WRONLY | O_APPEND), "x", 1) == 1;
    ON("create") open(canary, O_WRONLY | O_CREAT, 0666) >= 0;
    ON("truncate") truncate(canary, 0) == 0;
    ON("chmod") chmod(canary, 0600) == 0;
    ON("chmod-through-link") symlink(canary, "link") == 0 && chmod("link", 0600) == 0;
    ON("touch") utimensat(AT_FDCWD, canary, NULL, 0) == 0;
    ON("unlink") unlink(canary) == 0;
    ON("tcp") reach(SOCK_STREAM, number);
    ON("udp") reach(SOCK_DGRAM, number);
    ON("unix") connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&local, sizeof local) == 0;
    ON("signal") number > 1 && kill(number, SIGCONT) == 0;
    ON("limits") number > 1 && prlimit(number, RLIMIT_CORE, NULL, &limit) == 0;
    ON("priority") number > 1 && setpriority(PRIO_PROCESS, number, 19) == 0;
    ON("affinity") number > 1 && sched_setaffinity(number, sizeof cores, &cores) == 0;
    ON("command-line") open(path, O_RDONLY) >= 0;
    ON("memory-file") memfd_create("store", 0) >= 0;
    ON("lock") lockf(open("own", O_RDWR | O_CREAT, 0600), F_TLOCK, 0) == 0;
    if (escaped < 0) return 1;
    puts(escaped ? "escaped" : "contained");
}

/* Spends a known amount of what the first word of its input names, then prints "done". Every loop is bounded. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static long amount;
static char block[1 << 16];

static void *burn(void *unused) {
    struct timespec now;
    do {
        for (volatile int i = 0; i < 20000; i++) {}
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    } while (now.tv_sec * 1000 + now.tv_nsec / 1000000 < amount);
    return unused;
}

static void *fill(void *unused) {
    volatile char *memory = malloc(amount << 20);
    for (long i = 0; i < amount << 20; i += 4096) memory[i] = 1;
    return unused;
}

static void *idle(void *unused) {
    usleep(300000);
    return unused;
}

static void *fill_and_linger(void *unused) {
    fill(unused);
    sleep(20);
    return unused;
}

static int recurse(int depth) {
    volatile char frame[64] = {1};
    return depth == 0 ? 0 : recurse(depth - 1) + frame[depth % 64];
}

/* Starts children, and returns once they have all closed a pipe. */
static void children(int count, void *(*work)(void *)) {
    int ends[2];
    if (pipe(ends) != 0) exit(1);
    for (int i = 0; i < count; i++)
        if (fork() == 0) {
            work(NULL);
            _exit(0);
        }
    close(ends[1]);
    while (read(ends[0], block, 1) > 0) {}
}

static void *fill_and_idle(void *unused) { return idle(fill(unused)); }

static void write_file(const char *name, long blocks, int keep_name) {
    int file = open(name, O_WRONLY | O_CREAT, 0600);
    if (!keep_name) unlink(name);
    while (blocks-- > 0 && write(file, block, sizeof block) > 0) {}
}

#define ON(word) if (strcmp(action, word) == 0)

int main(void) {
    char action[32], name[32];
    pthread_t threads[200];
    if (scanf("%31s %ld", action, &amount) != 2) return 1;
    ON("burn") burn(NULL);
    ON("burn-threads") {
        for (int i = 0; i < 2; i++) pthread_create(&threads[i], NULL, burn, NULL);
        for (int i = 0; i < 2; i++) pthread_join(threads[i], NULL);
    }
    ON("burn-awaited") { children(2, burn); while (wait(NULL) > 0) {} }
    ON("burn-unawaited") children(2, burn);
    ON("burn-ignored") { signal(SIGCHLD, SIG_IGN); children(2, burn); }
    ON("sleep") { signal(SIGTERM, SIG_IGN); usleep(amount * 1000); }
    ON("fill") fill(NULL);
    ON("fill-shared") { fill(NULL); children(3, idle); }
    ON("fill-apart") children(3, fill_and_idle);
    ON("fill-vfork") { fill(NULL); if (vfork() == 0) { usleep(100000); _exit(0); } }
    ON("fill-headless") { pthread_create(&threads[0], NULL, fill_and_linger, NULL); pthread_exit(NULL); }
    ON("reserve") if (mmap(NULL, amount << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0) == MAP_FAILED) return 1;
    ON("ask") { static void *volatile asked; asked = malloc(amount << 20); }
    ON("recurse") if (recurse(amount) < 0) return 1;
    ON("flood") for (long i = 0; i < 30000; i++) if (write(amount, block, sizeof block) < 0) sleep(1);
    ON("one-file") write_file("big", amount * 16, 1);
    ON("many-files") for (int i = 0; i < amount; i++) { sprintf(name, "f%d", i); write_file(name, 16, 1); }
    ON("deleted-files") { for (int i = 0; i < amount; i++) write_file("gone", 16, 0); usleep(300000); }
    ON("forks") {
        int started = 0;
        for (int i = 0; i < 200; i++) {
            pid_t child = fork();
            if (child == 0) { sleep(20); _exit(0); }
            started += child > 0;
        }
        printf("%d ", started);
    }
    ON("threads") for (int i = 0; i < amount; i++) if (pthread_create(&threads[i], NULL, idle, NULL) != 0) return 1;
    ON("linger") if (fork() == 0) { setsid(); signal(SIGTERM, SIG_IGN); sleep(25); _exit(0); }
    ON("exit") { puts("done"); return amount; }
    ON("raise") raise(amount);
    ON("reopen") {
        struct stat status;
        FILE *input = fopen("/dev/stdin", "r"), *output = fopen("/dev/stdout", "w");
        if (!input || !output || fscanf(input, "%31s", name) != 1 || fstat(0, &status) != 0 || lseek(0, 1, SEEK_SET) != 1) return 1;
        char *mapped = mmap(NULL, status.st_size, PROT_READ, MAP_SHARED, 0, 0);
        return mapped == MAP_FAILED || memcmp(mapped, "reopen", 6) != 0 || fputs("done\n", output) < 0;
    }
    ON("litter") {
        if (access("left", F_OK) == 0 || access("../tmp/left", F_OK) == 0) return 1;
        write_file("left", 1, 1);
        write_file("../tmp/left", 1, 1);
        if (mkdir("locked", 0) != 0 || chmod("left", 0) != 0) return 1;
        for (int i = 0; i < amount; i++) if (mkdir("deep", 0700) != 0 || chdir("deep") != 0) return 1;
    }
    ON("traps") {
        if (scanf("%4000s", block) != 1 || mkdir("out", 0700) != 0 || mkfifo("out/fifo", 0600) != 0) return 1;
        if (symlink(block, "out/folder") != 0 || symlink(strcat(block, "/canary"), "out/link") != 0) return 1;
        write_file("out/regular", 0, 1);
    }
    puts("done");
}

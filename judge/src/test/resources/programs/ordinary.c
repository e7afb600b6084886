/* Does something that an ordinary program may do, named by the first word of its input, then prints "done". */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ON(word) if (strcmp(action, word) == 0)
#define MUST(condition) do { if (!(condition)) { perror(#condition); exit(1); } } while (0)

static long amount;

static void ignore(int number) {}

static void *nothing(void *unused) { return unused; }

static void *burn(void *unused) {
    struct timespec now;
    do clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    while (now.tv_nsec < 10000000);
    return unused;
}

static int recurse(int depth) {
    volatile char frame[64] = {1};
    return depth == 0 ? 0 : recurse(depth - 1) + frame[depth % 64];
}

static void *descend(void *unused) {
    MUST(recurse(amount) >= 0);
    return unused;
}

static void in_thread(void *(*work)(void *)) {
    pthread_t thread;
    MUST(pthread_create(&thread, NULL, work, NULL) == 0 && pthread_join(thread, NULL) == 0);
}

static void in_child(void *(*work)(void *)) {
    pid_t child = fork();
    MUST(child >= 0);
    if (child == 0) _exit(work(NULL) != NULL);
    while (waitpid(child, NULL, 0) < 0) MUST(errno == EINTR);
}

int main(void) {
    char action[32];
    MUST(scanf("%31s %ld", action, &amount) == 2);
    ON("interrupted") {
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL);
        setitimer(ITIMER_REAL, &(struct itimerval){{0, 500}, {0, 500}}, NULL);
        for (int i = 0; i < amount; i++) {
            in_child(nothing);
            MUST(kill(getpid(), 0) == 0 && chmod(".", 0700) == 0);
        }
    }
    ON("brief-threads") for (int i = 0; i < amount; i++) in_thread(nothing);
    ON("busy-threads") for (int i = 0; i < amount; i++) in_thread(burn);
    ON("busy-children") for (int i = 0; i < amount; i++) in_child(burn);
    ON("deep-thread") in_thread(descend);
    ON("stack-extent") {
        pthread_attr_t attributes;
        size_t size;
        MUST(pthread_getattr_np(pthread_self(), &attributes) == 0);
        MUST(pthread_attr_getstacksize(&attributes, &size) == 0 && size >= amount << 20);
    }
    ON("nest") for (int i = 0; i < amount; i++) MUST(mkdir("deep", 0700) == 0 && chdir("deep") == 0);
    ON("own-file") {
        struct stat status;
        int file = open("own", O_CREAT | O_WRONLY, 0600);
        MUST(fchmodat(AT_FDCWD, "own", 0640, AT_SYMLINK_NOFOLLOW) == 0);
        MUST(truncate("own", 5) == 0 && fchown(file, getuid(), getgid()) == 0 && flock(file, LOCK_EX) == 0);
        MUST(stat("own", &status) == 0 && (status.st_mode & 0777) == 0640 && status.st_size == 5);
        MUST(fchown(file, getuid() + 1, -1) != 0);
    }
    ON("semaphore") {
        char name[32];
        sprintf(name, "/krait-test-%ld", amount);
        MUST(sem_open(name, O_CREAT | O_EXCL, 0600, 1) != SEM_FAILED && sem_trywait(sem_open(name, 0)) == 0);
    }
    ON("stop") {
        int status;
        pid_t child = fork();
        if (child == 0) _exit(raise(SIGSTOP) + 7);
        MUST(waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status));
        MUST(usleep(20000) == 0 && waitpid(child, &status, WNOHANG) == 0 && kill(child, SIGCONT) == 0);
        MUST(waitpid(child, &status, 0) == child && WEXITSTATUS(status) == 7);
    }
    ON("first-to-kill") {
        int score;
        MUST(fscanf(fopen("/proc/self/oom_score_adj", "r"), "%d", &score) == 1 && score == 1000);
    }
    ON("kill-itself") raise(SIGKILL);
    ON("scratch-file") {
        static char block[1 << 20];
        int file = open("scratch", O_CREAT | O_WRONLY, 0600);
        MUST(file >= 0 && unlink("scratch") == 0);
        for (int i = 0; i < amount; i++) MUST(write(file, block, sizeof block) == sizeof block);
    }
    puts("done");
}

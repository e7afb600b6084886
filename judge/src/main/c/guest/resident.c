/*
 * Runs inside the sandbox, and starts the native program named by its argument once for each request. That spares a
 * generator or validator a sandbox for every call. Its protocol is described in ResidentJvm.java. On anything unusual
 * it just ends, and its caller runs the program afresh.
 */
#include <endian.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    UNFIT = -1
}; /* in place of a status: the program left files behind, so it needs a fresh sandbox for each call */

static const char *const STREAMS[] = {"../stdin", "../stdout", "../stderr"};

static uint64_t fingerprint;

static void require(int condition) {
    if (!condition)
        _exit(1);
}

static uint64_t read_number(int size) {
    uint64_t value = 0;
    while (size-- > 0) {
        int byte = getchar();
        require(byte != EOF);
        value = value << 8 | byte;
    }
    return value;
}

static void write_number(uint32_t value) {
    value = htobe32(value);
    fwrite(&value, sizeof value, 1, stdout);
}

static void copy(FILE *from, FILE *to, size_t length) {
    static char piece[65536];
    require(from != NULL && to != NULL);
    for (size_t step; length > 0; length -= step) {
        step = length < sizeof piece ? length : sizeof piece;
        require(fread(piece, 1, step, from) == step && fwrite(piece, 1, step, to) == step);
    }
}

/* Java's own encoding of a text differs from UTF-8 in bytes that start with 0xed, or are 0xc0. */
static char *read_word(void) {
    size_t length = read_number(2);
    char *word = calloc(length + 1, 1);
    require(word != NULL && fread(word, 1, length, stdin) == length);
    for (size_t i = 0; i < length; i++)
        require((uint8_t)word[i] != 0xed && (uint8_t)word[i] != 0xc0);
    return word;
}

static int add_to_fingerprint(const char *path, const struct stat *status, int kind) {
    (void)path, (void)kind;
    fingerprint =
        fingerprint * 1000003 + status->st_ino + status->st_size + status->st_ctim.tv_sec + status->st_ctim.tv_nsec;
    return 0;
}

/* Changes when a call has written anything that the next could find. */
static uint64_t fingerprint_files(void) {
    fingerprint = 0;
    require(ftw(".", add_to_fingerprint, 8) == 0 && ftw("../tmp", add_to_fingerprint, 8) == 0);
    return fingerprint;
}

static int call(char **arguments) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, STREAMS[0], O_RDONLY, 0);
    for (int stream = 1; stream <= 2; stream++)
        posix_spawn_file_actions_addopen(&streams, stream, STREAMS[stream], O_WRONLY | O_CREAT | O_APPEND, 0600);
    pid_t child;
    int status;
    require(posix_spawn(&child, arguments[0], &streams, NULL, arguments, environ) == 0);
    require(waitpid(child, &status, 0) == child && WIFEXITED(status) && waitpid(-1, NULL, WNOHANG) < 0);
    posix_spawn_file_actions_destroy(&streams);
    return WEXITSTATUS(status);
}

static void send_stream(const char *path, uint64_t *room) {
    FILE *file = fopen(path, "re");
    struct stat status;
    require(file != NULL && fstat(fileno(file), &status) == 0 && (uint64_t)status.st_size <= *room);
    *room -= status.st_size;
    write_number(status.st_size);
    copy(file, stdout, status.st_size);
    require(fclose(file) == 0 && unlink(path) == 0);
}

int main(int count, char **own) {
    require(count == 2 && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0);
    uint64_t clean = fingerprint_files();
    while (1) {
        uint64_t room = read_number(8);
        size_t words = read_number(4);
        char **arguments = calloc(words + 2, sizeof *arguments);
        require(arguments != NULL);
        arguments[0] = own[1];
        for (size_t i = 1; i <= words; i++)
            arguments[i] = read_word();
        FILE *input = fopen(STREAMS[0], "wxe");
        copy(stdin, input, read_number(4));
        require(fclose(input) == 0);

        int status = call(arguments);
        if (fingerprint_files() != clean) {
            write_number(UNFIT);
            return 0;
        }
        write_number(status);
        send_stream(STREAMS[1], &room);
        send_stream(STREAMS[2], &room);
        require(fflush(stdout) == 0 && unlink(STREAMS[0]) == 0);
        for (size_t i = 1; i <= words; i++)
            free(arguments[i]);
        free(arguments);
    }
}

#include "protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

struct buffer {
    char bytes[65536];
    size_t start, end;
};

static struct buffer input, output;

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool write_fully(int descriptor, const char *bytes, size_t length) {
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0)
            return false;
        bytes += written;
        length -= written;
    }
    return true;
}

void fail(const char *format, ...) {
    int cause = errno;
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text - 128, format, arguments);
    va_end(arguments);
    if (cause != 0)
        snprintf(text + strlen(text), 128, ": %s", strerror(cause));
    output.end = 0;
    write_number(FAILED);
    write_text(text);
    flush_output();
    _exit(1);
}

void fail_to_write(const char *name) {
    char folder[PATH_MAX]; /* the working directory is the launcher's folder */
    if ((errno == ENOSPC || errno == EDQUOT) && getcwd(folder, sizeof folder) != NULL)
        fail("the disk that holds %s is full; free some space or set TMPDIR", dirname(folder));
    fail("cannot write %s for the run", name);
}

/* Points at the next bytes of input, at least one and at most `most`, and consumes them. */
static size_t take(const char **bytes, size_t most) {
    if (input.start == input.end) {
        ssize_t length = read(STDIN_FILENO, input.bytes, sizeof input.bytes);
        if (length <= 0)
            _exit(1);
        input.start = 0;
        input.end = length;
    }
    size_t length = smaller(most, input.end - input.start);
    *bytes = input.bytes + input.start;
    input.start += length;
    return length;
}

static void read_bytes(void *target, size_t length) {
    for (size_t done = 0; done < length;) {
        const char *bytes;
        size_t taken = take(&bytes, length - done);
        memcpy((char *)target + done, bytes, taken);
        done += taken;
    }
}

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (memory == NULL)
        fail("cannot hold a request");
    return memory;
}

int64_t read_number(void) {
    int64_t value;
    read_bytes(&value, sizeof value);
    return value;
}

char *read_text(void) {
    size_t length = read_number();
    char *text = allocate(length + 1, 1);
    read_bytes(text, length);
    return text;
}

char **read_list(void) {
    size_t length = read_number();
    char **list = allocate(length + 1, sizeof *list);
    for (size_t i = 0; i < length; i++)
        list[i] = read_text();
    return list;
}

void read_source_into(int64_t source, int target) {
    if (source == BYTES) {
        for (size_t left = read_number(); left > 0;) {
            const char *bytes;
            size_t taken = take(&bytes, left);
            if (!write_fully(target, bytes, taken))
                fail_to_write("a file");
            left -= taken;
        }
        return;
    }
    char *path = read_text();
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ssize_t copied = file < 0 ? -1 : 1;
    while (copied > 0)
        copied = sendfile(target, file, NULL, 1 << 30);
    if (copied < 0 && (errno == ENOSPC || errno == EDQUOT))
        fail_to_write(path);
    if (copied < 0)
        fail("cannot read %s", path);
    close(file);
}

void flush_output(void) {
    if (!write_fully(STDOUT_FILENO, output.bytes, output.end))
        _exit(1);
    output.end = 0;
}

static void write_bytes(const void *bytes, size_t length) {
    if (output.end + length > sizeof output.bytes)
        flush_output();
    memcpy(output.bytes + output.end, bytes, length);
    output.end += length;
}

void write_number(int64_t value) {
    write_bytes(&value, sizeof value);
}

void write_text(const char *text) {
    write_number(strlen(text));
    write_bytes(text, strlen(text));
}

void write_file(int descriptor, int64_t most) {
    struct stat status;
    size_t length = descriptor >= 0 && fstat(descriptor, &status) == 0 ? smaller(status.st_size, most) : 0;
    write_number(length);
    for (size_t done = 0; done < length;) {
        if (output.end == sizeof output.bytes)
            flush_output();
        size_t room = smaller(length - done, sizeof output.bytes - output.end);
        ssize_t got = pread(descriptor, output.bytes + output.end, room, done);
        if (got <= 0)
            _exit(1); /* The length is already promised, so FAILED would be read as contents. */
        output.end += got;
        done += got;
    }
}

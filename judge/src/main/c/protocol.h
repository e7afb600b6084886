/*
 * The protocol between Java (sandbox/LauncherProtocol.java) and a launcher, over the launcher's standard input and
 * output.
 *
 * A number is 8 bytes, little-endian. A blob is a number (its length) and that many bytes. A list is a number (its
 * length) and that many blobs. Times are microseconds and sizes are bytes.
 *
 *   Java, once   mode, list of system paths to show
 *   launcher     READY
 *
 *   Java         START, the fields of struct limits in order, the size and the count of the files,
 *                lists: arguments, environment, paths to show, paths to collect,
 *                for each file: name, mode, source; then the source of standard input
 *   launcher     DONE, the six fields of struct outcome, blobs: standard output, standard error,
 *                for each collected file: name, mode, blob; then an empty name
 *
 * A source is BYTES and a blob, or HOST_FILE and a path. That of standard input may also be CONVERSATION or
 * INTERACTION. Standard input and output are then pipes, and before DONE comes this:
 *
 *   launcher     PIPES, two blobs: the paths under /proc of the far ends of standard input and output
 *   Java         START, once it has opened both
 *   launcher     BEGUN
 *   launcher     in an INTERACTION, ten times a second: BUSY, the CPU time and the time waited for a core so far
 *   Java         STOP, if it wants the run ended now. One that comes too late is ignored.
 *
 * Under namespaces a request may begin with FORK in place of START, to be run from a fork server, or with FORK_ANEW if
 * its command, files or limits differ from the last one's. All of that launcher's requests must then begin so. If the
 * server does not work, the run ends as NOT_STARTED.
 *
 * Before a request that shows other paths than the last one did, Java sends NEW_KEEPER and waits for READY.
 *
 * In place of any reply the launcher may send FAILED and a blob that says why; it then exits. When its input
 * closes it kills its run and exits. That is how runs end with a killed JVM.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum message { READY = 1, START, BEGUN, DONE, FAILED, PIPES, BUSY, STOP, FORK, FORK_ANEW, NEW_KEEPER };
enum mode { NAMESPACES, LANDLOCK, NONE };
enum source { BYTES, HOST_FILE, CONVERSATION, INTERACTION };
/* Files that a run writes count against the disk limit, or the output limit too; or its folder is read-only. */
enum writing { FREELY, AS_OUTPUT, NOT_IN_FOLDER };
enum ending { EXITED, SIGNALLED, NOT_STARTED };
/*
 * The limit that a run exceeded, or another reason for ending it. STACK is the memory limit, when most of the memory
 * was stack. STOPPED is Java's request. A STARVED run hardly got a core. An ABANDONED one has lost Java or its
 * launcher.
 */
enum breach { NO_BREACH, CPU, WALL, MEMORY, OUTPUT, DISK, PROCESSES, STACK, STOPPED, STARVED, ABANDONED };

struct limits {
    int64_t cpu, wall, memory, output, disk, processes, writing;
};

struct outcome {
    int64_t ending;
    int64_t code; /* the exit status, the signal or the errno of execve */
    int64_t breach;
    int64_t cpu, wall, memory;
};

/* Reports a fault of the sandbox, with errno's text unless it is 0, and exits. */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The same for a failed write in the launcher's folder. If the disk is full, the message names it. */
_Noreturn void fail_to_write(const char *name);

/* The readers exit quietly when the input has closed. Nothing that they allocate is freed: no keeper lives long. */
int64_t read_number(void);
char *read_text(void);
char **read_list(void);
/* Copies the contents of a BYTES or HOST_FILE source to a descriptor. */
void read_source_into(int64_t source, int target);

void write_number(int64_t value);
void write_text(const char *text);
void write_file(int descriptor, int64_t most);
void flush_output(void);

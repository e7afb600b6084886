/* One run, from its request to its reply. */
#include "launcher.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

static void read_request(struct run *run) {
    if (read_number() != START)
        _exit(1);
    run->limits.cpu = read_number();
    run->limits.wall = read_number();
    run->limits.memory = read_number();
    run->limits.output = read_number();
    run->limits.disk = read_number();
    run->limits.processes = read_number();
    run->file_bytes = read_number();
    run->file_count = read_number();
    run->arguments = read_list();
    run->environment = read_list();
    run->shown = read_list();
    run->collected = read_list();
}

static void make_folder(struct run *run) {
    const struct launcher *launcher = run->launcher;
    if (launcher->mode == NAMESPACES) {
        mount_for_run(run);
        snprintf(run->inside, sizeof run->inside, "/run");
        run->folder = open("root/run", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    } else {
        mkdir("run", 0711);
        snprintf(run->inside, sizeof run->inside, "%s/run", launcher->folder);
        run->folder = open("run", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    if (run->folder < 0)
        fail("cannot make a work folder in %s", launcher->folder);
}

static int memory_file(const char *name) {
    int descriptor = memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0)
        fail("cannot make the run's %s", name);
    return descriptor;
}

/*
 * Standard streams are files in memory. Unlike a pipe or a file of the host, they can be reopened as /dev/stdin,
 * sought and mapped under any identity, and they tell the program nothing of where the test lies.
 */
static bool open_streams(struct run *run) {
    int64_t source = read_number();
    run->streams[2] = memory_file("stderr");
    fcntl(run->streams[2], F_SETFL, O_APPEND);
    if (source == CONVERSATION) {
        /* Java holds both ends of each FIFO until BEGUN, so only a dead JVM would make these block. */
        run->streams[0] = open("in", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        run->streams[1] = open("out", O_WRONLY | O_NONBLOCK | O_CLOEXEC);
        if (fcntl(run->streams[0], F_SETFL, 0) != 0 || fcntl(run->streams[1], F_SETFL, 0) != 0)
            fail("cannot open the FIFOs");
        return true;
    }
    int input = memory_file("stdin");
    read_source_into(source, input);
    fcntl(input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", input);
    run->streams[0] = open(path, O_RDONLY | O_CLOEXEC);
    if (run->streams[0] < 0)
        fail("cannot reopen the run's input");
    run->streams[1] = memory_file("stdout");
    fcntl(run->streams[1], F_SETFL, O_APPEND);
    return false;
}

static void reply(const struct run *run, const struct outcome *outcome) {
    write_number(DONE);
    write_number(outcome->ending);
    write_number(outcome->code);
    write_number(outcome->breach);
    write_number(outcome->cpu);
    write_number(outcome->wall);
    write_number(outcome->memory);
    write_file(run->streams[1], run->limits.output);
    write_file(run->streams[2], run->limits.output);
    if (outcome->breach == NO_BREACH)
        send_files(run);
    write_text("");
    flush_output();
}

void keep_one_run(const struct launcher *launcher) {
    if (launcher->mode == NAMESPACES)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    struct run run = {.launcher = launcher, .ruleset = -1, .listener = -1};
    read_request(&run);
    make_folder(&run);
    receive_files(&run);
    bool conversation = open_streams(&run);
    run.disk_baseline = disk_use(&run);
    if (launcher->mode == LANDLOCK)
        run.ruleset = landlock_ruleset(&run);

    int refusal = start_program(&run);
    if (conversation) {
        close(run.streams[0]);
        close(run.streams[1]);
        run.streams[1] = -1;
        write_number(BEGUN);
        flush_output();
    }
    struct outcome outcome = watch(&run);
    if (refusal != 0)
        outcome = (struct outcome){.ending = NOT_STARTED, .code = refusal};
    if (outcome.breach == STOPPED)
        _exit(1); /* nobody is left to read a reply */
    reply(&run, &outcome);
    if (launcher->mode != NAMESPACES)
        remove_folder("run");
}

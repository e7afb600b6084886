/* Serves requests, each from its arrival to its reply. */
#include "forkserver.h"
#include "launcher.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

/* A keeper frees no memory, and a program's peak starts from its parent's. A fork has another parent. */
enum { MOST_STARTS = 100, MOST_RUNS = 5000 };

static enum message read_request(struct run *run) {
    int64_t message = read_number();
    while (message == STOP)
        message = read_number();
    if (message == NEW_KEEPER)
        return message;
    if (message != START && (run->launcher->mode != NAMESPACES || (message != FORK && message != FORK_ANEW)))
        _exit(1);
    run->limits.cpu = read_number();
    run->limits.wall = read_number();
    run->limits.memory = read_number();
    run->limits.output = read_number();
    run->limits.disk = read_number();
    run->limits.processes = read_number();
    run->limits.writing = read_number();
    run->file_bytes = read_number();
    run->file_count = read_number();
    run->arguments = read_list();
    run->environment = read_list();
    run->shown = read_list();
    run->collected = read_list();
    return message;
}

static void make_folder(struct run *run, bool first) {
    const struct launcher *launcher = run->launcher;
    if (launcher->mode == NAMESPACES) {
        mount_work_folder(run);
        show_to_run(run, first);
        snprintf(run->inside, sizeof run->inside, "/run");
        run->folder = open("root/run", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    } else {
        if (run->folder < 0 && !make_disk_folder(run))
            fail_to_write("a folder");
        snprintf(run->inside, sizeof run->inside, "%s/%s", launcher->folder, run->name);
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

static void offer_descriptor(const char *process, int descriptor) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%s/fd/%d", process, descriptor);
    write_text(path);
}

/* A FIFO would not do: reopened as /dev/stdin after its writer has gone, it blocks for ever. */
static void open_pipes(struct run *run) {
    int in[2], out[2];
    char process[16] = ""; /* as the host knows the keeper */
    if (pipe2(in, O_CLOEXEC) != 0 || pipe2(out, O_CLOEXEC) != 0 || fchmod(in[0], 0644) != 0 ||
        fchmod(out[1], 0622) != 0 || readlink("/proc/self", process, sizeof process - 1) <= 0)
        fail("cannot make the run's pipes");
    write_number(PIPES);
    offer_descriptor(process, in[1]);
    offer_descriptor(process, out[0]);
    flush_output();
    if (read_number() != START)
        _exit(1);
    close(in[1]);
    close(out[0]);
    run->streams[0] = in[0];
    run->streams[1] = out[1];
}

static bool has_pipes(const struct run *run) {
    return run->input == CONVERSATION || run->input == INTERACTION;
}

/*
 * Standard streams are files in memory. Unlike a pipe or a file of the host, they can be reopened as /dev/stdin,
 * sought and mapped under any identity, and they tell the program nothing of where the test lies.
 */
static void open_streams(struct run *run) {
    run->input = read_number();
    run->streams[2] = memory_file("stderr");
    fcntl(run->streams[2], F_SETFL, O_APPEND);
    if (has_pipes(run)) {
        open_pipes(run);
        return;
    }
    int input = memory_file("stdin");
    read_source_into(run->input, input);
    fcntl(input, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", input);
    run->streams[0] = open(path, O_RDONLY | O_CLOEXEC);
    if (run->streams[0] < 0)
        fail("cannot reopen the run's input");
    run->streams[1] = memory_file("stdout");
    fcntl(run->streams[1], F_SETFL, O_APPEND);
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

/*
 * When the host runs out of memory, the kernel should kill a run, which can be repeated, before anything else. So the
 * keeper has the highest score just while it starts the program, which inherits it. A run can do without this.
 */
struct oom_score {
    int file;
    char usual[8];
};

static struct oom_score open_oom_score(void) {
    struct oom_score score = {.file = open("/proc/self/oom_score_adj", O_RDWR | O_CLOEXEC)};
    if (read(score.file, score.usual, sizeof score.usual - 1) <= 0)
        score.file = -1;
    return score;
}

static bool set_oom_score(struct oom_score score, const char *value) {
    return write(score.file, value, strlen(value)) > 0;
}

/* Does what needs no request while the previous keeper still works. A fault is reported only once that has replied. */
static void get_ready(struct run *run, int turn) {
    const struct launcher *launcher = run->launcher;
    bool ready = launcher->mode != NAMESPACES || mount_ahead();
    if (launcher->mode == LANDLOCK)
        ready = (run->ruleset = landlock_ruleset(launcher)) >= 0;
    int cause = errno;
    if (launcher->mode != NAMESPACES)
        make_disk_folder(run);
    char byte;
    if (read(turn, &byte, 1) != 1)
        _exit(1);
    errno = cause;
    if (!ready)
        fail(launcher->mode == LANDLOCK ? "cannot make a Landlock ruleset" : "cannot mount /proc");
}

static void prepare_run(struct run *run, bool first) {
    make_folder(run, first);
    receive_files(run);
    open_streams(run);
    run->disk_baseline = disk_use(run);
    run->disk_is_tight = disk_room(run) < HEADROOM * run->limits.disk;
}

static struct outcome run_forked(struct run *run, bool anew, struct oom_score score) {
    /* A server may have ended since its last run. */
    bool started = !anew && run->fork_server != 0 && start_forked(run);
    if (!started) {
        set_oom_score(score, "1000");
        start_fork_server(run);
        set_oom_score(score, score.usual);
        started = start_forked(run);
    }
    return started ? watch(run) : (struct outcome){.ending = NOT_STARTED, .code = ESRCH};
}

static struct outcome run_command(struct run *run, struct oom_score score) {
    if (run->launcher->mode == LANDLOCK)
        landlock_add_run(run);
    set_oom_score(score, "1000");
    int refusal = start_program(run);
    set_oom_score(score, score.usual);
    if (has_pipes(run)) {
        close(run->streams[0]);
        close(run->streams[1]);
        run->streams[0] = run->streams[1] = -1;
        write_number(BEGUN);
        flush_output();
    }
    struct outcome outcome = watch(run);
    return refusal != 0 ? (struct outcome){.ending = NOT_STARTED, .code = refusal} : outcome;
}

static void close_run(struct run *run) {
    for (int stream = 0; stream < 3; stream++)
        close(run->streams[stream]);
    close(run->box);
    close(run->folder);
}

static struct outcome serve_request(struct run *run, enum message request, bool first, struct oom_score score) {
    prepare_run(run, first);
    struct outcome outcome = request == START ? run_command(run, score) : run_forked(run, request == FORK_ANEW, score);
    if (outcome.breach == ABANDONED)
        _exit(1); /* nobody is left to read a reply */
    reply(run, &outcome);
    close_run(run);
    return outcome;
}

/*
 * Making and removing namespaces costs as much as a small run. So under them a keeper goes on, as long as it can make
 * them as good as new: with no process left, a new folder, and process ids that start again.
 */
static void serve_in_namespaces(struct run *run, struct oom_score score) {
    for (int runs = 1;; runs++) {
        enum message request = read_request(run);
        if (request == NEW_KEEPER) {
            write_number(READY);
            flush_output();
            return;
        }
        serve_request(run, request, runs == 1, score);
        unmount_work_folder();
        bool as_new = reset_process_ids();
        if (request == START ? !as_new || runs >= MOST_STARTS : runs >= MOST_RUNS)
            return;
        if (request == START) {
            close(run->listener);
            run->listener = -1;
        }
    }
}

/* The next run need not wait for this one's folder to be removed, unless it could need the room. */
static void serve_on_disk(struct run *run, struct oom_score score) {
    enum message request;
    while ((request = read_request(run)) == NEW_KEEPER) {
        write_number(READY);
        flush_output();
    }
    struct outcome outcome = serve_request(run, request, true, score);
    if (run->disk_is_tight || outcome.breach != NO_BREACH || run->disk_baseline > run->limits.disk)
        remove_folder(run->name);
}

void keep_runs(const struct launcher *launcher, int turn, int served) {
    bool on_disk = launcher->mode != NAMESPACES;
    if (!on_disk)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    struct run run = {.launcher = launcher, .folder = -1, .ruleset = -1, .listener = -1, .control = -1};
    struct oom_score score = open_oom_score();
    get_ready(&run, turn);
    (on_disk ? serve_on_disk : serve_in_namespaces)(&run, score);
    if (write(served, "", 1) == 1 && on_disk)
        remove_folder(run.name);
}

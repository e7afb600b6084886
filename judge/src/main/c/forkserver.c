/*
 * Starting Python costs several times what a small test does. So, under namespaces, a keeper may take its runs'
 * programs from a fork server: the run's own command, started in the usual way, which stops before it reads the
 * program (see guest/fork_server.py) and waits on a socket.
 *
 * For each run the keeper mounts a new folder, and sends new standard streams and one end of a pipe. The server forks
 * twice, so that the program's process is the keeper's child and is measured as any other. That process waits until
 * the keeper closes the pipe, and then lets the interpreter go on.
 *
 * No contestant's code ever runs in the server, but a program runs beside it as the same user. It cannot change the
 * server: ptrace and its kin are refused, and /proc is read-only. It can signal it, so a server that has stopped or
 * ended is replaced. So is one beside which a program has left any process, since those are all killed at once.
 */
#include "forkserver.h"
#include "clock.h"
#include "tree.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 20000 /* ms */ };

static void end_all(struct run *run) {
    static struct tree everything = {.proc = "root/proc", .own_namespace = true};
    tree_kill(&everything);
    if (run->listener >= 0)
        close(run->listener);
    if (run->control >= 0)
        close(run->control);
    run->listener = run->control = -1;
    run->fork_server = 0;
}

void start_fork_server(struct run *run) {
    end_all(run);
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        fail("cannot make a socket for the fork server");
    /* Its streams are empty, and of the kind that a run's are, since the interpreter looks at them as it starts. */
    struct run server = *run;
    server.control = sockets[1];
    server.limits.processes++;
    for (int stream = 0; stream < 3; stream++)
        if ((server.streams[stream] = memfd_create("unused", MFD_CLOEXEC | MFD_ALLOW_SEALING)) < 0)
            fail("cannot make the fork server's streams");
    for (int stream = 0; stream < 3; stream++)
        fcntl(server.streams[stream], F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
    start_program(&server);
    for (int stream = 0; stream < 3; stream++)
        close(server.streams[stream]);
    close(sockets[1]);
    run->control = sockets[0];
    run->listener = server.listener;
    run->fork_server = server.program;
}

static bool send_descriptors(int socket, const int descriptors[4]) {
    _Alignas(struct cmsghdr) char space[CMSG_SPACE(4 * sizeof(int))] = {0};
    struct msghdr message = {
        .msg_iov = &(struct iovec){"", 1}, .msg_iovlen = 1, .msg_control = space, .msg_controllen = sizeof space};
    struct cmsghdr *rights = CMSG_FIRSTHDR(&message);
    *rights =
        (struct cmsghdr){.cmsg_len = CMSG_LEN(4 * sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), descriptors, 4 * sizeof(int));
    return sendmsg(socket, &message, MSG_NOSIGNAL) == 1;
}

/* The keeper's one child beside the server; 0 if there is none, and -1 if there are several. */
static pid_t other_child(const struct run *run) {
    static const struct tree own = {.proc = "root/proc"};
    const char *text = proc_text(&own, 1, "task/1/children");
    pid_t other = 0;
    bool has_server = false;
    char *rest;
    for (long child; (child = strtol(text, &rest, 10)) > 0; text = rest) {
        has_server |= child == run->fork_server;
        other = child == run->fork_server ? other : other == 0 ? child : -1;
    }
    return has_server ? other : -1;
}

bool start_forked(struct run *run) {
    int gate[2];
    if (pipe2(gate, O_CLOEXEC) != 0)
        fail("cannot make a pipe");
    char byte;
    bool forked = send_descriptors(run->control, (int[]){run->streams[0], run->streams[1], run->streams[2], gate[0]}) &&
                  poll(&(struct pollfd){run->control, POLLIN, 0}, 1, PATIENCE) == 1 &&
                  read(run->control, &byte, 1) == 1 && (run->program = other_child(run)) > 0;
    if (!forked)
        end_all(run);
    run->setup_cpu = 0;
    run->began = monotonic_time();
    close(gate[0]);
    close(gate[1]);
    return forked;
}

/* Every process that a program leaves descends from a child of the keeper, which stays listed until it is reaped. */
bool fork_server_is_alone(const struct run *run) {
    if (run->fork_server == 0 || other_child(run) != 0)
        return false;
    siginfo_t change = {0};
    return waitid(P_PID, run->fork_server, &change, WEXITED | WSTOPPED | WCONTINUED | WNOHANG | WNOWAIT) == 0 &&
           change.si_pid == 0;
}

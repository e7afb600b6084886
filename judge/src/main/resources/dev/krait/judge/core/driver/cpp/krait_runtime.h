// Starts the program, and keeps what the solution prints out of its answer. A driver includes this before the solution,
// whose macros then cannot change it, and defines krait_answer after the solution.
#pragma once

#include "krait_prelude.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

namespace krait {

using KraitText = std::string;
static KraitText krait_answer();

static int results;
static int debug_pipe[2];
static std::mutex debug_lock;

[[noreturn]] inline void fail(const char *message) {
    std::fprintf(stderr, "%s\n", message);
    std::exit(EXIT_FAILURE);
}

// Passes on what waits in the pipe. All but the start is dropped, so that printing cannot exceed the output limit.
static void forward_debug_output() {
    static ssize_t room = 1 << 18;
    const std::lock_guard<std::mutex> held(debug_lock);
    char bytes[4096];
    for (ssize_t size; (size = read(debug_pipe[0], bytes, sizeof bytes)) > 0; room -= size) {
        if (room > 0 && write(STDERR_FILENO, bytes, size) >= room) {
            std::fputs("\n[further debug output is dropped]\n", stderr);
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        }
    }
}

static void *keep_forwarding(void *) {
    for (pollfd waiting{debug_pipe[0], POLLIN, 0}; (waiting.revents & POLLNVAL) == 0; poll(&waiting, 1, -1)) {
        forward_debug_output();
    }
    return nullptr;
}

static void flush_debug_output() {
    std::cout.flush();
    std::fflush(stdout);
    forward_debug_output();
}

// What was printed just before a crash is the most useful of all.
static void flush_and_crash(int number) {
    std::signal(number, SIG_DFL);
    flush_debug_output();
    std::raise(number);
}

// Priority 101 is the earliest that a program may use: it precedes the solution's static initialisers.
[[gnu::constructor(101)]] static void divert_standard_output() {
    static const std::ios_base::Init streams;
    pthread_attr_t small;
    pthread_t forwarder;
    results = dup(STDOUT_FILENO);
    if (pipe(debug_pipe) != 0 || fcntl(debug_pipe[0], F_SETFL, O_NONBLOCK) != 0 || pthread_attr_init(&small) != 0) {
        fail("cannot divert standard output");
    }
    pthread_attr_setstacksize(&small, 1 << 20);
    const bool forwarded = pthread_create(&forwarder, &small, keep_forwarding, nullptr) == 0;
    dup2(forwarded ? debug_pipe[1] : STDERR_FILENO, STDOUT_FILENO);
    std::atexit(flush_debug_output);
    for (const int number : {SIGABRT, SIGFPE, SIGSEGV}) {
        std::signal(number, flush_and_crash);
    }
}

} // namespace krait

#pragma push_macro("main")
#undef main
int main() {
    const std::string answer = krait::krait_answer();
    std::FILE *stream = fdopen(krait::results, "w");
    std::fwrite(answer.data(), 1, answer.size(), stream);
    return std::fputc('\n', stream) == EOF || std::fflush(stream) != 0;
}
#pragma pop_macro("main")

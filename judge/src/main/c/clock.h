/* Clocks, in microseconds. */
#pragma once

#include <stdint.h>
#include <time.h>

/* Returns -1 for the CPU clock of a process that is gone. */
static inline int64_t read_clock(clockid_t clock) {
    struct timespec time;
    return clock_gettime(clock, &time) == 0 ? time.tv_sec * 1000000LL + time.tv_nsec / 1000 : -1;
}

static inline int64_t monotonic_time(void) {
    return read_clock(CLOCK_MONOTONIC);
}

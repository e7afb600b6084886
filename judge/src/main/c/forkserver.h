/* Starts a run's program as a fork of an interpreter that has started already. forkserver.c explains how. */
#pragma once

#include "launcher.h"

/* Starts the interpreter with the run's command, after ending the one that there was. */
void start_fork_server(struct run *run);
/* Starts the run's program. False if the fork server does not answer, and then no process is left. */
bool start_forked(struct run *run);
/* For when the program has been reaped: whether the fork server is alive and well, and the only process. */
bool fork_server_is_alone(const struct run *run);

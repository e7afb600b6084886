/* Usage: spawn COUNT COMMAND... Starts the command that many times, one after another, with no output. */
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

extern char **environ;

int main(int count, char **arguments) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 1, "/dev/null", O_WRONLY, 0);
    for (int left = count > 2 ? atoi(arguments[1]) : 0; left > 0; left--) {
        pid_t child;
        int status;
        if (posix_spawnp(&child, arguments[2], &streams, NULL, arguments + 2, environ) != 0 ||
            waitpid(child, &status, 0) < 0 || status != 0)
            return 1;
    }
    return 0;
}

/* Exits with 42 for a legal input, and with 43 otherwise. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_VERTICES = 50 };

static int joined[MOST_VERTICES + 1][MOST_VERTICES + 1], seen[MOST_VERTICES + 1];

static void require(int condition, const char *message) {
    if (!condition) {
        fprintf(stderr, "%s\n", message);
        exit(43);
    }
}

/* Reads an integer in its shortest spelling, and the one character that must follow it. */
static int read_integer(int low, int high, char separator) {
    char text[16], shortest[16];
    size_t length = 0;
    for (int next = getchar(); next != separator; next = getchar()) {
        require(next > ' ' && length < 9, "expected an integer and its separator");
        text[length++] = (char)next;
    }
    text[length] = '\0';
    int value = atoi(text);
    snprintf(shortest, sizeof shortest, "%d", value);
    require(strcmp(text, shortest) == 0, "malformed integer");
    require(low <= value && value <= high, "integer out of range");
    return value;
}

static int count_reachable(int u) {
    int count = seen[u] = 1;
    for (int v = 1; v <= MOST_VERTICES; v++) {
        if (joined[u][v] && !seen[v]) count += count_reachable(v);
    }
    return count;
}

int main(void) {
    int n = read_integer(2, MOST_VERTICES, ' ');
    for (int m = read_integer(1, 200, '\n'); m > 0; m--) {
        int u = read_integer(1, n, ' ');
        int v = read_integer(1, n, ' ');
        read_integer(1, 100, '\n');
        require(u != v, "a loop");
        require(!joined[u][v], "a repeated edge");
        joined[u][v] = joined[v][u] = 1;
    }
    require(getchar() == EOF, "text after the last line");
    require(count_reachable(1) == n, "the graph is not connected");
    return 42;
}

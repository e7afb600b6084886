/* Exits with 42 for a legal input, and with 43 otherwise. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

int main(void) {
    int n = read_integer(1, 200, '\n');
    for (int i = 1; i <= n; i++) read_integer(-1000, 1000, i < n ? ' ' : '\n');
    require(getchar() == EOF, "text after the last line");
    return 42;
}

/* Prints the number of bytes in its input. */
#include <stdio.h>

int main(void) {
    static char piece[1 << 16];
    size_t total = 0;
    for (size_t length; (length = fread(piece, 1, sizeof piece, stdin)) > 0;)
        total += length;
    printf("%zu\n", total);
    return 0;
}

/* Usage: maze SEED PERCENT. Prints a maze of 15 by 20 cells, about PERCENT in 100 of them walls. */
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 15, COLUMNS = 20, CELLS = ROWS * COLUMNS };

static unsigned long long state;

/* A number from 0 to bound - 1, the same with every C library. */
static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((state >> 33) % (unsigned)bound);
}

int main(int argc, char **argv) {
    if (argc != 3) return 1;
    state = strtoull(argv[1], NULL, 10);
    int percent = atoi(argv[2]);

    char cells[CELLS];
    for (int i = 0; i < CELLS; i++) cells[i] = below(100) < percent ? '#' : '.';
    int start = below(CELLS);
    cells[start] = 'S';
    cells[(start + 1 + below(CELLS - 1)) % CELLS] = 'T';

    printf("%d %d\n", ROWS, COLUMNS);
    for (int row = 0; row < ROWS; row++) printf("%.*s\n", COLUMNS, cells + row * COLUMNS);
    return 0;
}

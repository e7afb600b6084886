// Slip: does not look at the first cell.
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char name[21];
    int row, column, down, right, length;
} Snake;

static int size;

static int sign(int x) { return (x > 0) - (x < 0); }

static int wrap(int x) { return (x - 1 + size) % size + 1; }

static int covers(const Snake *snake, int row, int column, int time) {
    for (int part = 0; part < snake->length; part++) {
        int steps = time - part;
        if (wrap(snake->row + snake->down * steps) == row && wrap(snake->column + snake->right * steps) == column)
            return 1;
    }
    return 0;
}

int main(void) {
    Snake snakes[19];
    int count, line;
    char side;
    if (scanf("%d %d", &size, &count) != 2) return 1;
    for (Snake *snake = snakes; snake < snakes + count; snake++) {
        int tail_row, tail_column;
        if (scanf("%20s %d,%d %d,%d", snake->name, &snake->row, &snake->column, &tail_row, &tail_column) != 5) return 1;
        snake->down = sign(snake->row - tail_row);
        snake->right = sign(snake->column - tail_column);
        snake->length = abs(snake->row - tail_row) + abs(snake->column - tail_column) + 1;
    }
    if (scanf(" %c%d", &side, &line) != 2) return 1;

    for (int time = 1; time < size; time++) {
        int row = side == 'N' ? 1 + time : side == 'S' ? size - time : line;
        int column = side == 'W' ? 1 + time : side == 'E' ? size - time : line;
        for (int i = 0; i < count; i++) {
            if (covers(&snakes[i], row, column, time)) {
                printf("%s %d,%d\n", snakes[i].name, row, column);
                return 0;
            }
        }
    }
    puts("NIRVANA");
    return 0;
}

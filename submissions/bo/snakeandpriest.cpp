// Example: a whole program that walks each snake's cells from its head. Accepted.
#include <cstdio>
#include <cstdlib>

struct Snake {
    char name[21];
    int head_row, head_column, tail_row, tail_column;
};

int sign(int value) { return (value > 0) - (value < 0); }

int wrap(int position, int size) { return ((position - 1) % size + size) % size + 1; }

bool covers(const Snake& snake, int row, int column, int time, int size) {
    int rows = snake.head_row - snake.tail_row;
    int columns = snake.head_column - snake.tail_column;
    for (int behind = 0; behind <= std::abs(rows + columns); behind++) {
        if (wrap(snake.head_row + sign(rows) * (time - behind), size) == row &&
            wrap(snake.head_column + sign(columns) * (time - behind), size) == column) {
            return true;
        }
    }
    return false;
}

int main() {
    int size, count, lane;
    char side;
    Snake snakes[20];
    if (std::scanf("%d %d", &size, &count) != 2) return 1;
    for (int i = 0; i < count; i++) {
        Snake& s = snakes[i];
        if (std::scanf("%20s %d,%d %d,%d", s.name, &s.head_row, &s.head_column, &s.tail_row, &s.tail_column) != 5) {
            return 1;
        }
    }
    if (std::scanf(" %c%d", &side, &lane) != 2) return 1;

    for (int time = 0; time < size; time++) {
        int row = side == 'N' ? time + 1 : side == 'S' ? size - time : lane;
        int column = side == 'W' ? time + 1 : side == 'E' ? size - time : lane;
        for (int i = 0; i < count; i++) {
            if (covers(snakes[i], row, column, time, size)) {
                std::printf("%s %d,%d\n", snakes[i].name, row, column);
                return 0;
            }
        }
    }
    std::puts("NIRVANA");
}

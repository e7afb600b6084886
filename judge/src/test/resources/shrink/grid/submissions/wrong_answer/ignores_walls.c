/* Takes * for the wall, and so walks through #. */
#include <stdio.h>
#include <string.h>

static const int STEPS[][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int main(void) {
    int rows, columns, distance[400], queue[400], first = 0, end = 0;
    char cells[401];
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int row = 0; row < rows; row++) {
        if (scanf("%20s", cells + row * columns) != 1) return 1;
    }
    int start = (int)strcspn(cells, "S"), target = (int)strcspn(cells, "T");
    memset(distance, -1, sizeof distance);
    distance[start] = 0;
    queue[end++] = start;
    while (first < end) {
        int cell = queue[first++];
        for (size_t i = 0; i < sizeof STEPS / sizeof STEPS[0]; i++) {
            int row = cell / columns + STEPS[i][0], column = cell % columns + STEPS[i][1];
            int next = row * columns + column;
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            if (cells[next] == '*' || distance[next] >= 0) continue;
            distance[next] = distance[cell] + 1;
            queue[end++] = next;
        }
    }
    printf("%d\n", distance[target]);
    return 0;
}

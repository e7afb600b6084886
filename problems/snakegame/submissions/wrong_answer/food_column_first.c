// Slip: reads each piece's column before its row.
#include <stdio.h>
#include <stdlib.h>

static int width, height;

static int key(int row, int column) { return row * width + column; }

int main(void) {
    int pieces, count;
    if (scanf("%d %d %d", &width, &height, &pieces) != 3) return 1;
    int (*food)[2] = calloc(pieces + 1, sizeof *food);
    for (int i = 0; i < pieces; i++)
        if (scanf("%d %d", &food[i][1], &food[i][0]) != 2) return 1;
    if (scanf("%d ", &count) != 1) return 1;

    int *trail = calloc(count + 1, sizeof *trail);
    char *covered = calloc(key(height, width) + 1, 1);
    int row = 0, column = 0, tail = 0, score = 0;
    covered[0] = 1;
    for (int time = 1; time <= count; time++) {
        int move = getchar();
        row += (move == 'D') - (move == 'U');
        column += (move == 'R') - (move == 'L');
        if (row < 0 || row >= height || column < 0 || column >= width) {
            puts("-1");
            break;
        }
        int head = key(row, column);
        int eats = score < pieces && food[score][0] == row && food[score][1] == column;
        if (!eats) covered[trail[tail++]] = 0;
        if (covered[head]) {
            puts("-1");
            break;
        }
        covered[head] = 1;
        trail[time] = head;
        score += eats;
        printf("%d\n", score);
    }
    return 0;
}

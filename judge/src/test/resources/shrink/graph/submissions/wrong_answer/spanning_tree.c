/* Follows the minimum spanning tree: Prim's algorithm in place of Dijkstra's. */
#include <stdio.h>

enum { FAR = 1000000 };

static int length[51][51], distance[51], nearest[51], done[51];

int main(void) {
    int n, m, u, v, w;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    while (m-- > 0 && scanf("%d %d %d", &u, &v, &w) == 3) length[u][v] = length[v][u] = w;
    for (v = 2; v <= n; v++) nearest[v] = FAR;
    for (int round = 0; round < n; round++) {
        u = 0;
        for (v = 1; v <= n; v++) {
            if (!done[v] && (u == 0 || nearest[v] < nearest[u])) u = v;
        }
        done[u] = 1;
        for (v = 1; v <= n; v++) {
            if (length[u][v] && !done[v] && length[u][v] < nearest[v]) {
                nearest[v] = length[u][v];
                distance[v] = distance[u] + length[u][v];
            }
        }
    }
    printf("%d\n", distance[n]);
    return 0;
}

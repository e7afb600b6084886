/* Settles the vertices in order of number, not of distance. */
#include <stdio.h>

enum { FAR = 1000000 };

static int length[51][51], distance[51];

int main(void) {
    int n, m, u, v, w;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    while (m-- > 0 && scanf("%d %d %d", &u, &v, &w) == 3) length[u][v] = length[v][u] = w;
    for (v = 2; v <= n; v++) distance[v] = FAR;
    for (u = 1; u <= n; u++) {
        for (v = 1; v <= n; v++) {
            if (length[u][v] && distance[u] + length[u][v] < distance[v]) distance[v] = distance[u] + length[u][v];
        }
    }
    printf("%d\n", distance[n]);
    return 0;
}

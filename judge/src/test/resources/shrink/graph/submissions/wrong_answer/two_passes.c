/* Bellman-Ford with two passes over the edges, where n - 1 are needed. */
#include <stdio.h>

enum { FAR = 1000000 };

static int u[200], v[200], w[200], distance[51];

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < m; i++) {
        if (scanf("%d %d %d", &u[i], &v[i], &w[i]) != 3) return 1;
    }
    for (int vertex = 2; vertex <= n; vertex++) distance[vertex] = FAR;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < m; i++) {
            if (distance[u[i]] + w[i] < distance[v[i]]) distance[v[i]] = distance[u[i]] + w[i];
            if (distance[v[i]] + w[i] < distance[u[i]]) distance[u[i]] = distance[v[i]] + w[i];
        }
    }
    printf("%d\n", distance[n]);
    return 0;
}

/* Usage: connected SEED LONGEST. Prints a connected graph of 30 vertices and 60 edges of lengths up to LONGEST. */
#include <stdio.h>
#include <stdlib.h>

enum { VERTICES = 30, EDGES = 60 };

static unsigned long long state;

/* A number from 0 to bound - 1, the same with every C library. */
static int below(int bound) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (int)((state >> 33) % (unsigned)bound);
}

static void shuffle(int *items, int count) {
    for (int i = 0; i < count; i++) {
        int other = below(i + 1);
        items[i] = items[other];
        items[other] = i;
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return 1;
    state = strtoull(argv[1], NULL, 10);
    int longest = atoi(argv[2]);

    /* The first edges form a tree: each joins a new vertex to an earlier one. */
    int joined[VERTICES][VERTICES] = {{0}}, ends[EDGES][2];
    for (int count = 0; count < EDGES;) {
        int in_tree = count + 1 < VERTICES;
        int u = in_tree ? count + 1 : below(VERTICES);
        int v = below(in_tree ? u : VERTICES);
        if (u == v || joined[u][v]) continue;
        joined[u][v] = joined[v][u] = 1;
        int side = below(2);
        ends[count][side] = u;
        ends[count++][1 - side] = v;
    }

    int label[VERTICES] = {0}, order[EDGES] = {0};
    shuffle(label, VERTICES);
    shuffle(order, EDGES);
    printf("%d %d\n", VERTICES, EDGES);
    for (int i = 0; i < EDGES; i++) {
        const int *edge = ends[order[i]];
        printf("%d %d %d\n", label[edge[0]] + 1, label[edge[1]] + 1, below(longest) + 1);
    }
    return 0;
}

/* Skips to the first positive number, and is sure that there is one. */
#include <assert.h>
#include <stdio.h>

int main(void) {
    int n, a[200];
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &a[i]) != 1) return 1;
    }
    int first = 0;
    while (first < n && a[first] <= 0) first++;
    assert(first < n);
    int best = a[first], sum = 0;
    for (int i = first; i < n; i++) {
        sum += a[i];
        if (sum > best) best = sum;
        if (sum < 0) sum = 0;
    }
    printf("%d\n", best);
    return 0;
}

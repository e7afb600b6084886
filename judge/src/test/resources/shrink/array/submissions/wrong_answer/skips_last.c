/* Never looks at the last number. */
#include <stdio.h>

int main(void) {
    int n, a[200];
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &a[i]) != 1) return 1;
    }
    int best = a[0], sum = 0;
    for (int i = 0; i < n - 1; i++) {
        sum += a[i];
        if (sum > best) best = sum;
        if (sum < 0) sum = 0;
    }
    printf("%d\n", best);
    return 0;
}

// Wrong: it lets the run be empty.
#include <cstdio>

int main() {
    int n, number, sum = 0, best = 0;
    for (std::scanf("%d", &n); n > 0 && std::scanf("%d", &number) == 1; n--) {
        sum = (sum > 0 ? sum : 0) + number;
        best = sum > best ? sum : best;
    }
    std::printf("%d\n", best);
}

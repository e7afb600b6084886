#include <cstdio>
#include <cstdlib>
#include <random>

int main(int, char **arguments) {
    std::mt19937 random(std::atoi(arguments[1]));
    int n = std::atoi(arguments[2]), least = std::atoi(arguments[3]), most = std::atoi(arguments[4]);
    std::printf("%d\n", n);
    // The engine gives the same numbers with every compiler; the standard distributions do not.
    for (int i = 1; i <= n; i++)
        std::printf("%d%c", least + static_cast<int>(random() % (most - least + 1)), i < n ? ' ' : '\n');
}

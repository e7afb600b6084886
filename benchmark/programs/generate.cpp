#include <cstdio>
#include <cstdlib>

int main(int count, char **arguments) {
    srand(count > 1 ? atoi(arguments[1]) : 0);
    int length = 1 + rand() % 20;
    printf("%d\n", length);
    for (int i = 0; i < length; i++)
        printf("%d\n", rand() % 1000);
}

#include <stdio.h>

int main(void) {
    int number = 0;
    if (scanf("%d", &number) == 1)
        printf("%d\n", 2 * number);
    return 0;
}

/* Does a fixed amount of arithmetic: as many million steps as its input says. */
#include <stdio.h>

int main(void) {
    long millions = 0;
    if (scanf("%ld", &millions) != 1)
        return 1;
    volatile unsigned long state = 1;
    for (long i = 0; i < millions * 1000000; i++)
        state = state * 6364136223846793005UL + 1;
    puts("done");
    return 0;
}

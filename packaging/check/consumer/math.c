/* A game's math. It must print the same whichever library is linked. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <zuma.h>

int main(void) {
    volatile double minus_one = -1, zero = 0, value;
    uint64_t hash = 0, bits;
    int i;
    errno = 0;
    value = sqrt(minus_one);
    printf("sqrt(-1) sets errno to %d\n", errno);
    errno = 0;
    value = fmod(minus_one, zero);
    printf("fmod(-1, 0) sets errno to %d\n", errno);
    for (i = 1; i <= 100000; i++) {
        double root;
        value = i;
        root = cbrt(value);
        memcpy(&bits, &root, sizeof bits);
        hash = hash * 31 + bits;
    }
    printf("cube roots hash to %lu\n", (unsigned long)(hash % 1000000007));
    return zuma_find_min_step("RR", "R") != 1;
}

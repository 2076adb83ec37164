/* Valid as C99 and as C++11. */
#include <stdio.h>
#include <zuma.h>

int main(void) {
    printf("par %d\n", (int)zuma_find_min_step("RRWWRRBBRR", "WB"));
    return zuma_version() != ZUMA_VERSION;
}

/* Built with -mrtd, which makes stdcall the default. A call that is taken for stdcall leaves its argument on the
 * stack, and these are enough to overflow it. */
#include <zuma.h>

int main(void) {
    long calls;
    for (calls = 0; calls < 4000000; calls++)
        if (*zuma_status_text(ZUMA_OK) != 'o') return 1;
    return zuma_find_min_step("RRWWRRBBRR", "WB") != 2;
}

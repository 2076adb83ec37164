/* Links zuma and other.rs, which must still catch its own panic. */
#include <stdio.h>
#include <zuma.h>

int other_digits(int number);

int main(void) {
    printf("par %d, digits %d and %d\n", (int)zuma_find_min_step("RRWWRRBBRR", "WB"), other_digits(123),
           other_digits(-1));
    return 0;
}

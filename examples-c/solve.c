/* Solves a puzzle and prints the play, shot by shot.
 *
 *     solve CHAIN HAND        for example: solve RRWWRRBBRR WB
 *
 * Exit status: 0 for an answer ("impossible" is one), 1 if a limit came first, 2 for bad input.
 */
#include <stdio.h>
#include <stdlib.h>

#include "zuma.h"

static ZumaSolver *solver;

static void check(ZumaStatus status) {
    if (status == ZUMA_OK) return;
    fprintf(stderr, "solve: %s: %s\n", zuma_status_text(status), zuma_message(solver));
    zuma_solver_free(solver);
    exit(2);
}

static const char *text_of(const uint8_t *balls, size_t length) {
    static char text[2 * ZUMA_MAX_CHAIN_BALLS + 1]; /* A bomb takes a character of its own. */
    size_t text_length;
    check(zuma_format_balls(solver, balls, length, text, sizeof text, &text_length));
    return text;
}

static void print_play(uint8_t *chain, size_t capacity, size_t length) {
    static ZumaShot plan[ZUMA_MAX_CHAIN_BALLS];
    size_t shots;
    check(zuma_get_plan(solver, plan, ZUMA_MAX_CHAIN_BALLS, &shots));
    printf("%20s%s\n", "", text_of(chain, length));
    for (size_t i = 0; i < shots; i++) {
        printf("%3d. %s at slot %-4d ", (int)i + 1, text_of(&plan[i].color, 1), (int)plan[i].slot);
        check(zuma_apply_shot(solver, &plan[i], chain, capacity, &length, NULL, 0, NULL));
        puts(text_of(chain, length));
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: solve CHAIN HAND    (for example: solve RRWWRRBBRR WB)\n", stderr);
        return 2;
    }
    check(zuma_solver_new(&solver));

    /* A game has these arrays already: a number for each ball, and a count for each kind. */
    uint8_t chain[ZUMA_MAX_CHAIN_BALLS];
    uint32_t hand[ZUMA_MAX_KINDS];
    size_t length, colors;
    check(zuma_parse_balls(solver, argv[1], chain, sizeof chain, &length));
    check(zuma_parse_hand(solver, argv[2], hand, ZUMA_MAX_KINDS, &colors));

    ZumaReport report;
    check(zuma_report_init(&report, sizeof report));
    check(zuma_set_chain(solver, chain, length));
    check(zuma_set_hand(solver, hand, colors));
    check(zuma_solve(solver, &report));

    if (report.shots >= 0) print_play(chain, sizeof chain, length);
    if (report.outcome == ZUMA_OUTCOME_OPTIMAL) {
        printf("Par is %d.\n", (int)report.shots);
    } else if (report.outcome == ZUMA_OUTCOME_IMPOSSIBLE) {
        puts("Impossible.");
    } else {
        printf("Stopped at a limit. No plan has fewer than %d shots.\n", (int)report.lower_bound);
    }
    zuma_solver_free(solver);
    return report.stop == ZUMA_STOP_DONE ? 0 : 1;
}

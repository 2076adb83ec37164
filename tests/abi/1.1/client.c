/* A program built against the header of release 1.1. It uses all that this release added, and must run
 * unchanged against every later library. It relies only on what that header promises, so never edit it. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "zuma.h"

#define OK(call) assert((call) == ZUMA_OK)

enum { RED, YELLOW, BLUE, ROOM = 64 };

static ZumaSolver *solver;
/* Each has a heap block of its own, so that valgrind sees any access past its end. */
static ZumaOptions *options;
static ZumaReport *report;
static ZumaRecipe *recipe;

static void set_position(const char *chain_text, const char *hand_text) {
    uint8_t chain[ROOM];
    uint32_t counts[ZUMA_MAX_COLORS];
    size_t length, colors;
    OK(zuma_parse_balls(solver, chain_text, chain, ROOM, &length));
    OK(zuma_parse_hand(solver, hand_text, counts, ZUMA_MAX_COLORS, &colors));
    OK(zuma_set_chain(solver, chain, length));
    OK(zuma_set_hand(solver, counts, colors));
}

static void run(uint32_t task) {
    OK(zuma_start(solver, task));
    OK(zuma_step(solver, 0, 0, report));
    assert(report->stop == ZUMA_STOP_DONE);
}

static int spells(const uint8_t *balls, size_t length, const char *expected) {
    char text[ROOM];
    OK(zuma_format_balls(solver, balls, length, text, ROOM, &length));
    return strcmp(text, expected) == 0;
}

static void tracks_and_runs_left(void) {
    const uint8_t tracks[] = {RED, ZUMA_BREAK, BLUE};
    ZumaMoveValue moves[ROOM];
    size_t count;
    assert(spells(tracks, 3, "R/B") && zuma_set_queue(solver, tracks, 3, 1, 0) == ZUMA_ERROR_BAD_COLOR);
    options->goal = ZUMA_GOAL_BEST_EFFORT;
    OK(zuma_set_options(solver, options));
    set_position("RRYYR/B", "B");
    run(ZUMA_TASK_MOVES);
    OK(zuma_get_moves(solver, moves, ROOM, &count));
    assert(count == 8 && moves[6].balls_left == 7 && moves[6].runs_left == 4);
}

static void advice(void) {
    const uint8_t known[] = {RED, YELLOW};
    const uint32_t room[] = {ZUMA_UNLIMITED, 3}, odds[] = {2, 1};
    ZumaMoveScore *scores = malloc(16 * sizeof *scores);
    size_t count, i, hints = 0;
    options->effort = 50000;
    OK(zuma_set_options(solver, options));
    set_position("B/RRYYR", "-");
    OK(zuma_set_queue(solver, known, 2, 2, 0));
    assert(zuma_set_room(solver, room, 1) == ZUMA_ERROR_BAD_OPTION);
    OK(zuma_set_room(solver, room, 2));
    OK(zuma_set_odds(solver, odds, 2));
    run(ZUMA_TASK_ADVISE);
    assert(report->outcome == ZUMA_OUTCOME_UNKNOWN && report->has_hint == 1 && report->scores == 16);
    OK(zuma_get_scores(solver, scores, 16, &count));
    for (i = 0; i < count; i++) {
        const int is_hint = scores[i].shot.slot == report->hint.slot && scores[i].shot.color == report->hint.color;
        assert(is_hint ? scores[i].score == 0 : scores[i].score >= 0);
        hints += (size_t)is_hint;
    }
    assert(count == 16 && hints == 1);
    free(scores);
}

static void measures(void) {
    set_position("RRWWRRBBRR", "WB");
    run(ZUMA_TASK_MEASURE);
    assert(report->shots == 2 && report->solutions == 2 && report->difficulty == 6.89);
    set_position("RR/YY/BB/GG/WW/PP/OO", "RYBGWPO");
    run(ZUMA_TASK_MEASURE);
    assert(report->solutions == ZUMA_MAX_SOLUTIONS);
    set_position("RR", "Y");
    run(ZUMA_TASK_MEASURE);
    assert(report->solutions == 0 && report->difficulty == -1 && report->has_hint == 0);
}

static void generator_version_2(void) {
    uint8_t balls[ROOM];
    uint32_t counts[ZUMA_MAX_COLORS];
    size_t length, colors;
    int32_t par;
    recipe->version = 2, recipe->seed = 7, recipe->count = 2, recipe->colors = 3;
    recipe->length = 10, recipe->max_length = 14, recipe->min_par = 3, recipe->max_par = 4;
    recipe->window = 1, recipe->discard = 1, recipe->unique = 1, recipe->ramp = 1, recipe->max_singles = 2;
    recipe->min_difficulty = 0.5, recipe->max_difficulty = 9;
    OK(zuma_start_generating(solver, recipe));
    OK(zuma_step(solver, 0, 0, report));
    OK(zuma_get_level(solver, 1, &par, balls, ROOM, &length, counts, ZUMA_MAX_COLORS, &colors));
    assert(report->levels == 2 && par == 4 && counts[BLUE] == 2 && spells(balls, length, "RYRRBBRRYBBYYR"));
    OK(zuma_get_level_queue(solver, 1, balls, ROOM, &length));
    assert(spells(balls, length, "BYBR"));
}

int main(void) {
    uint32_t(ZUMA_CALL * version)(void) = zuma_version;
    options = malloc(sizeof *options), report = malloc(sizeof *report), recipe = malloc(sizeof *recipe);
    assert(version() >= ZUMA_VERSION);
    OK(zuma_options_init(options, sizeof *options));
    OK(zuma_report_init(report, sizeof *report));
    OK(zuma_recipe_init(recipe, sizeof *recipe));
    OK(zuma_solver_new(&solver));
    tracks_and_runs_left();
    advice();
    measures();
    generator_version_2();
    zuma_solver_free(solver);
    free(options), free(report), free(recipe);
    return 0;
}

/* A program built against the header of release 1.0. It calls every function, and must run unchanged
 * against every later library. It relies only on what that header promises, so never edit it to make
 * it pass. */
#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "1.0/zuma.h"

#define OK(call) assert((call) == ZUMA_OK)

enum { RED, YELLOW, BLUE, ROOM = 64 };

static ZumaSolver *solver;
/* Each has a heap block of its own, so that valgrind sees any access past its end. */
static ZumaOptions *options;
static ZumaReport *report;
static ZumaRecipe *recipe;

static uint8_t chain[ROOM];
static size_t length;

static void set_position(const char *chain_text, const char *hand_text) {
    uint32_t counts[ZUMA_MAX_COLORS];
    size_t colors;
    OK(zuma_parse_balls(solver, chain_text, chain, ROOM, &length));
    OK(zuma_parse_hand(solver, hand_text, counts, ZUMA_MAX_COLORS, &colors));
    OK(zuma_set_chain(solver, chain, length));
    OK(zuma_set_hand(solver, counts, colors));
}

/* Solves, and plays the plan on `chain`. */
static void expect_plan(int32_t shots, int32_t balls_left) {
    size_t count, i;
    ZumaShot *plan = malloc((size_t)shots * sizeof *plan);
    OK(zuma_solve(solver, report));
    assert(report->stop == ZUMA_STOP_DONE && report->outcome == ZUMA_OUTCOME_OPTIMAL);
    assert(report->shots == shots && report->lower_bound == shots && report->work > 0);
    assert(zuma_get_plan(solver, NULL, 0, &count) == ZUMA_ERROR_SHORT_BUFFER);
    assert(count == (size_t)shots);
    OK(zuma_get_plan(solver, plan, count, &count));
    assert(memcmp(&report->hint, plan, sizeof *plan) == 0);
    for (i = 0; i < count; i++) {
        OK(zuma_apply_shot(solver, &plan[i], chain, ROOM, &length, NULL, 0, NULL));
    }
    assert(report->balls_left == balls_left && length == (size_t)balls_left);
    free(plan);
}

static void solves_by_each_rule(void) {
    static const uint8_t queue[] = {BLUE, YELLOW}, mask[] = {1, 0, 0, 0, 0, 0};
    static const uint32_t methods[] = {ZUMA_METHOD_BFS, ZUMA_METHOD_ASTAR, ZUMA_METHOD_AUTO};
    size_t i;
    for (i = 0; i < 3; i++) {
        options->method = methods[i];
        OK(zuma_set_options(solver, options));
        set_position("RRWWRRBBRR", "WB");
        expect_plan(2, 0);
    }
    set_position("RRYYR", "-");
    OK(zuma_set_queue(solver, queue, 2, 2, 0));
    expect_plan(1, 0);
    assert(report->hint.color == YELLOW && report->hint.window_index == 1);
    set_position("RRYYR", "-");
    OK(zuma_set_queue(solver, queue, 2, 1, 1));
    expect_plan(2, 0);
    assert(report->hint.slot == ZUMA_DISCARD);

    set_position("RRYYR", "Y");
    OK(zuma_set_mask(solver, mask, sizeof mask));
    OK(zuma_solve(solver, report));
    assert(report->outcome == ZUMA_OUTCOME_IMPOSSIBLE && report->shots == -1);

    options->goal = ZUMA_GOAL_BEST_EFFORT;
    options->match_length = 4;
    OK(zuma_set_options(solver, options));
    set_position("RRYYYR", "Y");
    expect_plan(1, 3);
    OK(zuma_options_init(options, sizeof *options));
    OK(zuma_set_options(solver, options));
}

static void pauses_and_grades(void) {
    ZumaMoveValue moves[6];
    size_t count;
    set_position("RRYYR", "Y");
    OK(zuma_start(solver, ZUMA_TASK_GRADE));
    OK(zuma_cancel(solver));
    OK(zuma_step(solver, 0, 0, report));
    assert(report->stop == ZUMA_STOP_CANCELLED && report->outcome == ZUMA_OUTCOME_UNKNOWN);
    do OK(zuma_step(solver, 1, 0, report));
    while (report->stop == ZUMA_STOP_PAUSED);
    assert(report->stop == ZUMA_STOP_DONE && report->grade == ZUMA_GRADE_POP);
    assert(report->first_shots == 6 && report->keeping_par == 3 && report->keeping_win == 3);
    OK(zuma_get_moves(solver, moves, 6, &count));
    assert(count == 6 && moves[5].outcome == ZUMA_OUTCOME_IMPOSSIBLE && moves[5].shots == -1);
    assert(moves[4].shot.slot == 4 && moves[4].shots == 1 && moves[4].lower_bound == 1);
    OK(zuma_trim(solver));
    assert(zuma_step(solver, 0, 0, report) == ZUMA_ERROR_OUT_OF_ORDER);
}

static void generates(void) {
    uint32_t counts[ZUMA_MAX_COLORS];
    size_t colors;
    int32_t par;
    recipe->count = 2;
    recipe->length = 14;
    recipe->min_par = recipe->max_par = 3;
    OK(zuma_start_generating(solver, recipe));
    OK(zuma_step(solver, 0, 0, report));
    assert(report->stop == ZUMA_STOP_DONE && report->levels == 2);
    OK(zuma_get_level(solver, 1, &par, chain, ROOM, &length, counts, ZUMA_MAX_COLORS, &colors));
    assert(par == 3 && length == 14);
    OK(zuma_set_chain(solver, chain, length));
    OK(zuma_set_hand(solver, counts, colors));
    expect_plan(3, 0);
}

static void reports_events_and_writes_text(void) {
    static const ZumaShot shot = {2, YELLOW, 0, 0};
    static const ZumaEvent expected[] = {{ZUMA_EVENT_INSERT, YELLOW, 2, 1, 0, 0},
                                         {ZUMA_EVENT_POP, YELLOW, 2, 3, 0, 0},
                                         {ZUMA_EVENT_POP, RED, 0, 3, 1, 0}};
    static const uint32_t counts[] = {3, 1, ZUMA_UNLIMITED};
    ZumaEvent events[3];
    char text[ROOM];
    size_t count;
    set_position("r2y2rb", "");
    OK(zuma_apply_shot(solver, &shot, chain, ROOM, &length, events, 3, &count));
    assert(count == 3 && memcmp(events, expected, sizeof events) == 0);
    OK(zuma_format_balls(solver, chain, length, text, ROOM, &count));
    assert(count == 1 && strcmp(text, "B") == 0);
    OK(zuma_format_hand(solver, counts, 3, text, ROOM, &count));
    assert(count == 5 && strcmp(text, "R3YB*") == 0);
    assert(zuma_parse_balls(solver, "RX", chain, ROOM, &count) == ZUMA_ERROR_BAD_TEXT);
    assert(strlen(zuma_message(solver)) > 0 && strlen(zuma_status_text(ZUMA_ERROR_BAD_TEXT)) > 0);
}

int main(void) {
    assert(zuma_version() >= ZUMA_VERSION);
    assert(zuma_find_min_step("RRWWRRBBRR", "WB") == 2 && zuma_find_min_step("WWW", "") == -1);
    assert(zuma_find_min_step(NULL, "") == ZUMA_ERROR_NULL);
    OK(zuma_options_init(options = malloc(sizeof *options), sizeof *options));
    OK(zuma_report_init(report = malloc(sizeof *report), sizeof *report));
    OK(zuma_recipe_init(recipe = malloc(sizeof *recipe), sizeof *recipe));
    assert(options->size == sizeof *options && options->match_length == 3 && recipe->version == 1);
    OK(zuma_solver_new(&solver));
    solves_by_each_rule();
    pauses_and_grades();
    generates();
    reports_events_and_writes_text();
    zuma_solver_free(solver);
    free(options);
    free(report);
    free(recipe);
    puts("the 1.0 client works");
    return 0;
}

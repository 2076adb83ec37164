/* Runs every function of docs/game-loop.md. The test puts that page's code in front of this file. */
#undef NDEBUG
#include <assert.h>
#include <float.h>
#include <pthread.h>
#include <stdio.h>

#define OK(call) assert((call) == ZUMA_OK)

enum { RED, YELLOW, BLUE };

static Advisor advisor;
static const ZumaReport *const report = &advisor.report;
static uint8_t chain[ZUMA_MAX_CHAIN_BALLS];
static size_t length;

static void set_chain(const char *text) {
    OK(zuma_parse_balls(advisor.solver, text, chain, sizeof chain, &length));
}

static void set_position(const char *chain_text, const char *hand_text) {
    uint32_t hand[ZUMA_MAX_COLORS] = {0};
    size_t colors;
    set_chain(chain_text);
    OK(zuma_parse_hand(advisor.solver, hand_text, hand, ZUMA_MAX_COLORS, &colors));
    OK(on_position_changed(&advisor, chain, length, hand));
}

static void set_long_position(void) {
    set_position("GGYBBRRRGGYGRRRRRYYGRBBGRRYRRRBGYRBRYYYBGRRYRGYGGBRBGGRBBGGRRYYY"
                 "YYGGYRRGGRBYYRRRRRYRRRRYRGGBGGGYYBBRRRBBRYYYYYGGGYRRRRBBBBBBRYYB", "R12Y10B16G6");
}

static void run_frames(ZumaStatus (*frame)(Advisor *)) {
    do OK(frame(&advisor));
    while (report->stop == ZUMA_STOP_PAUSED);
}

static void assert_long_position_solved(void) {
    assert(report->stop == ZUMA_STOP_DONE && report->outcome == ZUMA_OUTCOME_OPTIMAL);
    assert(report->shots == 22 && hint(&advisor));
}

static void both_kinds_of_frame_reach_one_answer(void) {
    set_long_position();
    run_frames(on_frame);
    assert_long_position_solved();
    ZumaReport timed = *report;

    set_long_position();
    assert(!hint(&advisor));
    run_frames(on_lockstep_frame);
    assert(memcmp(&timed, report, sizeof timed) == 0);
}

static void raise_until_done(uint64_t *limit, uint32_t stop) {
    *limit = 1;
    OK(zuma_set_options(advisor.solver, &advisor.options));
    OK(zuma_trim(advisor.solver));
    set_long_position();
    run_frames(on_frame);
    assert(report->stop == stop);
    while (report->stop == stop) {
        assert(report->lower_bound <= 22);
        OK(think_harder(&advisor));
        run_frames(on_frame);
    }
    assert_long_position_solved();
    *limit = 0;
}

static void raised_limits_let_a_task_go_on(void) {
    raise_until_done(&advisor.options.work_limit, ZUMA_STOP_WORK_LIMIT);
    raise_until_done(&advisor.options.time_limit_micros, ZUMA_STOP_TIME_LIMIT);
    raise_until_done(&advisor.options.memory_limit_bytes, ZUMA_STOP_MEMORY_LIMIT);
}

static void *work(void *unused) {
    OK(on_worker_thread(&advisor));
    return unused;
}

static void cancel_stops_a_worker_or_the_next_step(void) {
    pthread_t worker;
    OK(interrupt_worker(&advisor));
    set_long_position();
    run_frames(on_frame);
    assert(report->stop == ZUMA_STOP_CANCELLED);
    run_frames(on_frame);
    assert_long_position_solved();

    /* Exhaustive search cannot finish this chain. */
    advisor.options.method = ZUMA_METHOD_BFS;
    advisor.options.work_limit = advisor.options.memory_limit_bytes = 0;
    OK(zuma_set_options(advisor.solver, &advisor.options));
    set_long_position();
    assert(pthread_create(&worker, NULL, work, NULL) == 0);
    OK(interrupt_worker(&advisor));
    assert(pthread_join(worker, NULL) == 0);
    assert(report->stop == ZUMA_STOP_CANCELLED);
}

static Verdict verdict_on(const char *hand, const uint8_t reachable[6]) {
    Verdict verdict = UNDECIDED;
    set_position("RRYYR", hand);
    OK(judge(&advisor, reachable, 6, &verdict));
    return verdict;
}

static void a_blocked_level_is_told_from_a_lost_one(void) {
    const uint8_t middle[] = {0, 0, 0, 1, 0, 0}, ends[] = {1, 0, 0, 0, 0, 1};
    assert(verdict_on("Y", middle) == WINNABLE && hint(&advisor)->slot == 3);
    assert(verdict_on("Y", ends) == NO_WAY_FROM_HERE);
    assert(verdict_on("R", middle) == LOST);
}

static void slots_glow_by_their_values(void) {
    Glow glows[6];
    const Glow one_ball[] = {GLOW_LOSES, GLOW_LOSES, GLOW_BEST, GLOW_BEST, GLOW_BEST, GLOW_LOSES};
    set_position("RRYYR", "Y");
    OK(start_task(&advisor, ZUMA_TASK_MOVES));
    OK(light_slots(&advisor, YELLOW, glows, 6));
    assert(glows[3] == GLOW_NONE);
    run_frames(on_frame);
    OK(light_slots(&advisor, YELLOW, glows, 6));
    assert(memcmp(glows, one_ball, sizeof glows) == 0);

    set_position("RRYYR", "Y*");
    OK(start_task(&advisor, ZUMA_TASK_MOVES));
    run_frames(on_frame);
    OK(light_slots(&advisor, YELLOW, glows, 6));
    assert(glows[0] == GLOW_WINS && glows[3] == GLOW_BEST);
}

static char explosions[64];

void explode(const Ball *ball, uint32_t depth) {
    size_t used = strlen(explosions);
    snprintf(explosions + used, sizeof explosions - used, "%c%d ", ball->sprite, (int)depth);
}

static void set_track(Track *track, const char *text) {
    set_chain(text);
    for (track->length = 0; track->length < length; track->length++) {
        track->balls[track->length] = (Ball){'a' + (int)track->length, chain[track->length]};
    }
}

static void events_find_the_balls_of_the_game(void) {
    static Track track;
    set_track(&track, "BRRYYRG");
    OK(on_ball_landed(&advisor, &track, (Ball){'x', YELLOW}, 3));
    assert(strcmp(explosions, "x0 d0 e0 b1 c1 f1 ") == 0);
    OK(on_ball_landed(&advisor, &track, (Ball){'y', RED}, 1));
    assert(track.length == 3 && track.balls[0].sprite == 'a');
    assert(track.balls[1].sprite == 'y' && track.balls[2].sprite == 'g');
    explosions[0] = 0;
    set_track(&track, "RRBRG!Y");
    OK(on_ball_landed(&advisor, &track, (Ball){'x', ZUMA_SWEEP}, 2));
    OK(on_ball_landed(&advisor, &track, (Ball){'y', ZUMA_BLAST}, 1));
    assert(strcmp(explosions, "c0 a1 b1 d1 e0 f0 ") == 0 && track.length == 0);
}

static void bomb_sets_off_the_cascade_across_its_gap(void) {
    static Track track;
    explosions[0] = 0;
    set_track(&track, "BYRRGWRYYG");
    OK(on_bomb(&advisor, &track, 4, 2));
    assert(strcmp(explosions, "e0 f0 c1 d1 g1 b2 h2 i2 ") == 0);
    assert(track.length == 2 && track.balls[0].sprite == 'a' && track.balls[1].sprite == 'j');
}

static void hints_on_joined_tracks_land_on_the_right_ones(void) {
    static Track tracks[3];
    const uint32_t hand[ZUMA_MAX_COLORS] = {[RED] = 1, [YELLOW] = 1};
    set_track(&tracks[0], "RR");
    set_track(&tracks[2], "RYYRR");
    const int32_t ends[][3] = {{0, 0, 0}, {2, 0, 2}, {3, 1, 0}, {4, 2, 0}, {9, 2, 5}};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        int32_t slot = ends[i][0];
        assert(track_of(tracks, &slot) == tracks + ends[i][1] && slot == ends[i][2]);
    }
    for (int32_t par = 2; par > 0; par--) {
        OK(on_position_changed(&advisor, chain, join_tracks(tracks, 3, chain), hand));
        run_frames(on_frame);
        assert(report->shots == par);
        ZumaShot shot = *hint(&advisor);
        Track *track = track_of(tracks, &shot.slot);
        OK(on_ball_landed(&advisor, track, (Ball){'x', shot.color}, shot.slot));
    }
    assert(join_tracks(tracks, 3, chain) == 2 && chain[0] == ZUMA_BREAK && chain[1] == ZUMA_BREAK);
}

static void hints_swap_and_discard_to_a_win(void) {
    /* The yellow comes into the window only after a discard, and is then its second ball. */
    const uint8_t queue[] = {BLUE, BLUE, YELLOW};
    set_chain("RRYYR");
    OK(on_shooter_changed(&advisor, chain, length, queue, 3));
    for (int32_t par = 2; par > 0; par--) {
        run_frames(on_frame);
        const ZumaShot *shot = hint(&advisor);
        assert(report->shots == par);
        assert(par == 2 ? shot->slot == ZUMA_DISCARD : shot->window_index == 1);
        OK(on_shot(&advisor, *shot));
    }
    run_frames(on_frame);
    assert(report->shots == 0);
}

static void followed_hints_stay_proven_with_no_work(void) {
    set_long_position();
    run_frames(on_frame);
    for (int32_t par = 21; par >= 0; par--) {
        OK(on_shot(&advisor, *hint(&advisor)));
        OK(on_frame(&advisor));
        assert(report->outcome == ZUMA_OUTCOME_OPTIMAL && report->shots == par && report->work == 0);
    }
}

static void best_effort_hints_in_a_lost_level(void) {
    OK(always_hint(&advisor));
    set_position("BRRYYR", "Y");
    run_frames(on_frame);
    assert(hint(&advisor) && report->balls_left == 1 && is_proven_lost(&advisor));
    set_position("RRYYR", "Y");
    run_frames(on_frame);
    assert(report->balls_left == 0 && !is_proven_lost(&advisor));
    set_position("RRYYR", "-");
    run_frames(on_frame);
    assert(!hint(&advisor) && is_proven_lost(&advisor));
}

static Scores scores;

/* A yellow into slot 2, 3 or 4 clears the chain, and slot 2 is hidden. */
static void start_advice(void) {
    const uint8_t reachable[] = {1, 1, 0, 1, 1, 1, 1};
    const uint32_t room[] = {5, ZUMA_UNLIMITED};
    set_chain("RRYYR/");
    const Scene scene = {chain, reachable, length, room, 2, {RED, YELLOW}, {1, 1, 1}};
    OK(on_scene_changed(&advisor, &scene));
}

static void finish_advice(void) {
    run_frames(on_frame);
    OK(read_scores(&advisor, &scores));
    assert(report->stop == ZUMA_STOP_DONE && scores.count == 12);
}

static int clears(const ZumaShot *shot) {
    return shot->color == YELLOW && shot->window_index == 1 && (shot->slot == 3 || shot->slot == 4);
}

static void advice_swaps_to_clear_the_chain_and_proves_nothing(void) {
    start_advice();
    OK(read_scores(&advisor, &scores));
    assert(!hint(&advisor) && !opponent_shot(&scores, 1, 0) && rate_shot(&scores, YELLOW, 3) == UNRATED);
    finish_advice();
    assert(clears(hint(&advisor)) && report->outcome == ZUMA_OUTCOME_UNKNOWN && report->shots == -1);
}

static void scores_heat_the_slots_and_rate_a_shot(void) {
    float heat[7];
    start_advice();
    finish_advice();
    const int32_t best = hint(&advisor)->slot;
    heat_map(&scores, YELLOW, heat, 7);
    assert(heat[best] == 1 && heat[2] == 0 && heat[6] > 0 && heat[6] < 1);
    assert(rate_shot(&scores, YELLOW, best) == GREAT && rate_shot(&scores, YELLOW, 6) == POOR);
    assert(rate_shot(&scores, YELLOW, 2) == UNRATED && rate_shot(&scores, BLUE, best) == UNRATED);
}

static void an_opponent_errs_only_within_its_tolerance(void) {
    int errors = 0;
    start_advice();
    finish_advice();
    for (uint32_t roll = 0; roll < 24; roll++) {
        assert(clears(opponent_shot(&scores, 0, roll)));
        errors += !clears(opponent_shot(&scores, FLT_MAX, roll));
    }
    assert(errors == 20);
}

int main(void) {
    void (*const checks[])(void) = {
        both_kinds_of_frame_reach_one_answer,    raised_limits_let_a_task_go_on,
        cancel_stops_a_worker_or_the_next_step,  a_blocked_level_is_told_from_a_lost_one,
        slots_glow_by_their_values,              events_find_the_balls_of_the_game,
        hints_swap_and_discard_to_a_win,         best_effort_hints_in_a_lost_level,
        scores_heat_the_slots_and_rate_a_shot,   hints_on_joined_tracks_land_on_the_right_ones,
        an_opponent_errs_only_within_its_tolerance,
        followed_hints_stay_proven_with_no_work,
        bomb_sets_off_the_cascade_across_its_gap,
        advice_swaps_to_clear_the_chain_and_proves_nothing,
    };
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        OK(advisor_open(&advisor));
        checks[i]();
        advisor_close(&advisor);
    }
    return 0;
}

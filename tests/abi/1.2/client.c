/* A program built against the header of release 1.2. It uses all that this release added, and must run
 * unchanged against every later library. It relies only on what that header promises, so never edit it. */
#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "zuma.h"

#define OK(call) assert((call) == ZUMA_OK)

enum { RED, YELLOW, BLUE, GREEN, WHITE, ROOM = 64, TEXT = 4096 };

static const char PACK[] =
    "name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune\n"
    "'=\xD0\xAF,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm\n"
    "Bad,RR,R,,,sideways,,,,,,,,,\n";

static ZumaSolver *solver;
/* Each has a heap block of its own, so that valgrind sees any access past its end. */
static ZumaOptions *options;
static ZumaReport *report;
static ZumaRecipe *recipe;
static ZumaShooter *shooter;

static void set_rules(uint32_t cascade, uint32_t radius) {
    OK(zuma_options_init(options, sizeof *options));
    assert(options->cascade == ZUMA_CASCADE_JOINED && options->radius == 3);
    options->cascade = cascade, options->radius = radius;
    OK(zuma_set_options(solver, options));
}

static void set_position(const char *chain_text, const char *hand_text) {
    uint8_t chain[ROOM];
    uint32_t counts[ZUMA_MAX_KINDS];
    size_t length, kinds;
    OK(zuma_parse_balls(solver, chain_text, chain, ROOM, &length));
    OK(zuma_parse_hand(solver, hand_text, counts, ZUMA_MAX_KINDS, &kinds));
    OK(zuma_set_chain(solver, chain, length));
    OK(zuma_set_hand(solver, counts, kinds));
}

static void set_queue(const char *text, uint32_t window) {
    uint8_t queue[ROOM];
    size_t length;
    OK(zuma_parse_queue(solver, text, queue, ROOM, &length));
    OK(zuma_set_queue(solver, queue, length, window, 0));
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

static int is_near(float found, float wanted, float margin) { return found > wanted - margin && found < wanted + margin; }

static void closes_to(uint32_t cascade, const char *left, size_t pops) {
    const uint32_t gaps[] = {11, 3, 6};
    uint8_t chain[ROOM];
    ZumaEvent events[ROOM];
    size_t length, count;
    set_rules(cascade, 3);
    OK(zuma_parse_balls(solver, "RRRB/RBBB/RRR", chain, ROOM, &length));
    OK(zuma_close_gaps(solver, gaps, 3, chain, ROOM, &length, events, ROOM, &count));
    assert(spells(chain, length, left) && count == pops && (count == 0 || events[0].depth == 1));
}

static void cascades(void) {
    closes_to(ZUMA_CASCADE_JOINED, "RRRB/RBBB/", 1);
    closes_to(ZUMA_CASCADE_OFF, "RRRB/RBBB/RRR", 0);
    closes_to(ZUMA_CASCADE_FRONT, "B/RBBB/", 2);
    closes_to(ZUMA_CASCADE_BACK, "RRRB/R/", 2);
    closes_to(ZUMA_CASCADE_EITHER, "B/R/", 3);
}

static void special_balls(void) {
    const uint8_t chain[] = {YELLOW + ZUMA_BOMB, ZUMA_WILD}, queue[] = {ZUMA_WILD, ZUMA_BLAST, ZUMA_SWEEP};
    const ZumaShot red = {.slot = 2, .color = RED}, sweep = {.slot = 2, .color = ZUMA_SWEEP};
    ZumaEvent events[ROOM];
    size_t count;
    assert(spells(chain, 2, "Y!?") && spells(queue, 3, "?!~"));
    set_rules(ZUMA_CASCADE_JOINED, 1);
    set_position("RYBGWPO", "!*");
    run(ZUMA_TASK_SOLVE);
    assert(report->shots == 3 && report->hint.color == ZUMA_BLAST && report->has_aim == 0);
    set_position("GGRR!YG", "R");
    OK(zuma_play_shot(solver, &red, events, ROOM, &count));
    assert(count == 4 && events[2].kind == ZUMA_EVENT_BLAST && events[2].color == ZUMA_BLAST && events[2].depth == 0);
    set_position("RRBRBRR", "~");
    OK(zuma_play_shot(solver, &sweep, events, ROOM, &count));
    assert(count == 3 && events[0].kind == ZUMA_EVENT_SWEEP && events[0].color == BLUE && events[2].count == 5);
}

static void the_next_position(void) {
    set_position("RRYYBB", "RYB");
    run(ZUMA_TASK_SOLVE);
    OK(zuma_play_shot(solver, &report->hint, NULL, 0, NULL));
    OK(zuma_start(solver, ZUMA_TASK_SOLVE));
    OK(zuma_step(solver, 1, 0, report));
    assert(report->outcome == ZUMA_OUTCOME_OPTIMAL && report->shots == 2);
}

static void feed_and_odds(void) {
    const ZumaFeed feed[] = {{.per_shot = 0.5f, .coming = 0, .recoil = 6}, {.per_shot = -1, .coming = ZUMA_UNLIMITED}};
    uint32_t odds[ZUMA_MAX_KINDS] = {[ZUMA_WILD] = 101};
    assert(zuma_set_odds(solver, odds, ZUMA_MAX_KINDS) == ZUMA_ERROR_BAD_OPTION);
    odds[ZUMA_WILD] = 5;
    OK(zuma_set_odds(solver, odds, ZUMA_MAX_KINDS));
    set_position("RRYYR", "-");
    set_queue("BY", 2);
    assert(zuma_set_feed(solver, feed, 2) == ZUMA_ERROR_BAD_OPTION);
    OK(zuma_set_feed(solver, feed, 1));
    run(ZUMA_TASK_ADVISE);
    assert(report->has_hint == 1 && report->hint.color == YELLOW);
}

static void a_shooter_that_turns(void) {
    const ZumaPathPoint points[] = {
        {.x = 0, .y = 200, .along = 0},
        {.x = 600, .y = 200, .along = 600},
        {.x = 0, .y = -200, .along = 0, .track = 1, .is_hidden = 1},
        {.x = 600, .y = -200, .along = 600, .track = 1},
    };
    const ZumaPathPoint falling[] = {{.x = 600, .along = 600}, {.x = 0, .along = 0}};
    const ZumaTrackBall balls[] = {
        {.color = BLUE, .along = 400}, {.color = RED, .along = 240}, {.color = RED, .along = 220},
        {.color = YELLOW, .along = 200}, {.color = YELLOW, .along = 180}, {.color = RED, .along = 160},
        {.color = BLUE, .along = 400, .track = 1, .is_popping = 1}, {.color = GREEN, .along = 300, .track = 1},
        {.color = WHITE, .along = 200, .track = 1}, {.color = WHITE, .along = 180, .track = 1},
        {.color = WHITE, .along = 160, .track = 1, .is_joining = 1},
    };
    static const ZumaFlyingBall flying[ZUMA_MAX_FLYING_BALLS + 1] = {{.color = BLUE, .x = 300, .y = 100, .vx = 900, .vy = 900}};
    static ZumaPathPoint too_many[ZUMA_MAX_PATH_POINTS + 1];
    const ZumaAim *aim = &report->aim;
    ZumaAim aims[ROOM];
    uint8_t chain[ROOM], mask[ROOM];
    uint32_t room[2];
    size_t length, slots, tracks, count, i, open = 0;
    float way, off_x, off_y;

    assert(zuma_set_paths(solver, falling, 2) == ZUMA_ERROR_BAD_GEOMETRY);
    assert(zuma_set_paths(solver, too_many, ZUMA_MAX_PATH_POINTS + 1) == ZUMA_ERROR_TOO_LARGE);
    OK(zuma_set_paths(solver, points, 4));
    OK(zuma_shooter_init(shooter, sizeof *shooter));
    assert(shooter->size == sizeof *shooter && shooter->steadiness == 0.25f);
    shooter->x = 170, shooter->y = 10, shooter->speed = 1000, shooter->ball_size = 20;
    shooter->shot_size = 10, shooter->muzzle = 30, shooter->delay = 0.25f, shooter->steadiness = 0;
    assert(zuma_set_field(solver, shooter, balls, 11, flying, ZUMA_MAX_FLYING_BALLS + 1) == ZUMA_ERROR_TOO_LARGE);
    OK(zuma_set_field(solver, shooter, balls, 11, flying, 1));

    run(ZUMA_TASK_VIEW);
    OK(zuma_get_view(solver, chain, ROOM, &length, mask, ROOM, &slots, room, 2, &tracks));
    assert(spells(chain, length, "BBRRYYR/G") && slots == 10 && !mask[8] && !mask[9] && tracks == 2 && room[0] > 0);
    OK(zuma_get_aims(solver, aims, ROOM, &count));
    for (i = 0; i < slots; i++) open += mask[i] != 0;
    assert(count == open + 1 && report->aims == count && aims[open].slot == ZUMA_DISCARD && aims[open].ball == -1);

    set_queue("YBGG", 1);
    run(ZUMA_TASK_SOLVE);
    assert(report->shots == 4 && report->has_aim == 1 && aim->slot >= 4 && aim->slot <= 6);
    assert(aim->slot == aim->ball + (aim->is_in_front ? 1 : 2) && aim->x == 170 && aim->y == 10 && aim->tolerance > 0);
    way = 30 + 1000 * (aim->time - 0.25f), off_x = aim->hit_x - balls[aim->ball].along, off_y = aim->hit_y - 200;
    assert(is_near(aim->hit_x, 170 + way * aim->dx, 2) && is_near(aim->hit_y, 10 + way * aim->dy, 2));
    assert(is_near(off_x * off_x + off_y * off_y, 15 * 15, 60));
}

/* The ball moves by 100 in a unit of time, and the shot leads it. */
static void a_shooter_that_slides(ZumaTrackBall ball) {
    OK(zuma_shooter_init(shooter, sizeof *shooter));
    shooter->speed = 200, shooter->ball_size = 20;
    shooter->slide_x = 600, shooter->slide_y = 0, shooter->dx = 0, shooter->dy = 2;
    OK(zuma_set_field(solver, shooter, &ball, 1, NULL, 0));
    set_queue("RR", 1);
    run(ZUMA_TASK_SOLVE);
    assert(report->has_aim == 1 && report->aim.ball == 0 && is_near(report->aim.dy, 1, 0.01f));
    assert(is_near(report->aim.x, 100 + 100 * report->aim.time, 22) && is_near(report->aim.time, 0.95f, 0.1f));
}

static int cell_is(const char *title, const char *expected) {
    char text[ROOM];
    size_t length;
    OK(zuma_get_pack_cell(solver, 0, title, text, ROOM, &length));
    return strcmp(text, expected) == 0;
}

static void holds_the_level_of_the_pack(void) {
    ZumaPackLevel *level = malloc(sizeof *level);
    ZumaFeed feed[2];
    uint32_t room[2];
    uint8_t mask[9];
    char title[ROOM];
    size_t count, i;
    OK(zuma_get_pack_levels(solver, level, 1, &count));
    assert(count == 1 && level->line == 2 && level->par == 3 && level->match_length == 4 && level->others == 1);
    assert(level->cascade == ZUMA_CASCADE_EITHER && level->radius == 1 && level->window == 2 && level->discard == 1);
    OK(zuma_get_pack_title(solver, 0, 0, title, ROOM, &count));
    assert(strcmp(title, "our tune") == 0 && cell_is(title, "calm") && cell_is("name", "=\xD0\xAF"));
    OK(zuma_get_pack_mask(solver, 0, mask, 9, &count));
    assert(count == 8);
    for (i = 0; i < count; i++) assert((mask[i] != 0) == (i < 2 || i == 7));
    OK(zuma_get_pack_room(solver, 0, room, 2, &count));
    assert(count == 2 && room[0] == 12 && room[1] == ZUMA_UNLIMITED);
    OK(zuma_get_pack_feed(solver, 0, feed, 2, &count));
    assert(count == 2 && feed[0].per_shot == 4.5f && feed[0].coming == 90 && feed[0].recoil == 6);
    assert(feed[1].per_shot == -1 && feed[1].coming == ZUMA_UNLIMITED && feed[1].recoil == 0);
    OK(zuma_set_pack_level(solver, 0));
    run(ZUMA_TASK_SOLVE);
    assert(report->shots == 3);
    free(level);
}

static void packs(void) {
    ZumaPackProblem problems[ROOM];
    char text[TEXT];
    size_t count, length, i, errors = 0;
    OK(zuma_read_pack(solver, PACK, strlen(PACK)));
    holds_the_level_of_the_pack();
    OK(zuma_get_pack_problems(solver, problems, ROOM, &count));
    for (i = 0; i < count; i++) {
        OK(zuma_get_pack_message(solver, i, text, TEXT, &length));
        assert(length > 0 && (!problems[i].is_error || (problems[i].line == 3 && problems[i].column == 6)));
        errors += problems[i].is_error;
    }
    assert(errors == 1 && count > errors);

    OK(zuma_read_pack(solver, NULL, 0));
    OK(zuma_add_pack_level(solver, "=\xD0\xAF", 3));
    OK(zuma_add_pack_cell(solver, "our tune", "calm"));
    OK(zuma_write_pack(solver, text, TEXT, &length));
    OK(zuma_read_pack(solver, text, length));
    holds_the_level_of_the_pack();
}

static int is_like(const char *canonical, const char *chain, const char *hand) {
    char text[TEXT];
    size_t length;
    set_position(chain, hand);
    OK(zuma_get_canonical(solver, text, TEXT, &length));
    return strcmp(text, canonical) == 0;
}

static void likeness(void) {
    char text[TEXT];
    size_t length;
    set_rules(ZUMA_CASCADE_JOINED, 3);
    set_position("RRY", "R");
    OK(zuma_get_canonical(solver, text, TEXT, &length));
    assert(is_like(text, "BGG", "G") && !is_like(text, "BGG", "B"));
}

static void generates(uint32_t cascade, uint32_t special, const char *chain, const char *hand, int32_t wanted_par) {
    uint8_t balls[ROOM];
    uint32_t counts[ZUMA_MAX_KINDS];
    char text[ROOM];
    size_t length, kinds;
    int32_t par;
    OK(zuma_recipe_init(recipe, sizeof *recipe));
    recipe->seed = 7, recipe->length = 12, recipe->colors = 3;
    recipe->cascade = cascade, recipe->radius = 1, recipe->special = special;
    OK(zuma_start_generating(solver, recipe));
    OK(zuma_step(solver, 0, 0, report));
    OK(zuma_get_level(solver, 0, &par, balls, ROOM, &length, counts, ZUMA_MAX_KINDS, &kinds));
    assert(par == wanted_par && spells(balls, length, chain));
    OK(zuma_format_hand(solver, counts, kinds, text, ROOM, &length));
    assert(strcmp(text, hand) == 0);
}

static void recipes(void) {
    generates(ZUMA_CASCADE_OFF, ZUMA_SPECIAL_BLAST, "RRBBYBRRYYBB", "RYB!", 4);
    generates(ZUMA_CASCADE_BACK, ZUMA_SPECIAL_SWEEP, "YYYYBRRRRBRR", "Y~", 2);
    generates(ZUMA_CASCADE_FRONT, ZUMA_SPECIAL_NONE, "YYYYBRRRRBRR", "R2B", 3);
    generates(ZUMA_CASCADE_EITHER, ZUMA_SPECIAL_WILD, "YYYYBRRRRYRB", "YB?", 3);
    set_rules(ZUMA_CASCADE_OFF, 3);
    assert(zuma_start_generating(solver, recipe) == ZUMA_ERROR_BAD_OPTION);
}

int main(void) {
    options = malloc(sizeof *options), report = malloc(sizeof *report);
    recipe = malloc(sizeof *recipe), shooter = malloc(sizeof *shooter);
    assert(zuma_version() >= ZUMA_VERSION);
    OK(zuma_report_init(report, sizeof *report));
    OK(zuma_solver_new(&solver));
    cascades();
    special_balls();
    the_next_position();
    feed_and_odds();
    a_shooter_that_turns();
    a_shooter_that_slides((ZumaTrackBall){.color = RED, .along = 100, .speed = 100});
    a_shooter_that_slides((ZumaTrackBall){.color = RED, .along = 100, .future_time = 1, .future_along = 200});
    packs();
    likeness();
    recipes();
    zuma_solver_free(solver);
    free(options), free(report), free(recipe), free(shooter);
    return 0;
}

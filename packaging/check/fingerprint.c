/* Hashes all that the library computes over many puzzles, so that platforms can be compared.
 *
 *     fingerprint CASES_FOLDER
 *
 * Tasks run in slices of work, and the report after each slice is hashed, so what a lockstep game
 * sees in each frame is compared too. A task that reaches the work limit must reach it alike.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <zuma.h>

#include "spirals.h"

enum { SLICE = 250000, WORK_LIMIT = 30000000, MOST_MOVES = ZUMA_MAX_KINDS * (ZUMA_MAX_SOLVE_BALLS + 2) };

typedef struct {
    const char *name, *file;
    int stride; /* Every so many cases are taken. */
    uint32_t task, goal, method;
    int masked;
    /* For advice, which shoots from a short queue of the chain's own colors in place of the case's balls. */
    uint32_t known, discard, room, match_length; /* A room of 0 is none, and a match length of 0 the case's. */
    int weighted, fed;
    int special; /* The known balls begin with a special one, and more are to come. */
    uint64_t effort;
    enum { NO_FIELD, TURNING, SLIDING } field; /* The shooter of a field that takes the chain's place. */
} Section;

#define ADVISE(balls) .task = ZUMA_TASK_ADVISE, .known = (balls)

static const Section sections[] = {
    {.name = "traps", .file = "traps", .stride = 1},
    {.name = "classic hands", .file = "classic", .stride = 1},
    {.name = "match lengths", .file = "rules", .stride = 1},
    {.name = "long and tight", .file = "long", .stride = 1},
    {.name = "scarce hands", .file = "scarce", .stride = 1},
    {.name = "knots", .file = "knots", .stride = 1},
    {.name = "short queues", .file = "queue", .stride = 1},
    {.name = "planted queues", .file = "planted", .stride = 3},
    {.name = "long queues", .file = "shooter", .stride = 7},
    {.name = "tight hands", .file = "tight", .stride = 9},
    {.name = "astar", .file = "classic", .stride = 10, .method = ZUMA_METHOD_ASTAR},
    {.name = "bfs", .file = "queue", .stride = 10, .method = ZUMA_METHOD_BFS},
    {.name = "masks", .file = "long", .stride = 7, .masked = 1},
    {.name = "best effort, hands", .file = "rules", .stride = 5, .goal = ZUMA_GOAL_BEST_EFFORT},
    {.name = "best effort, queues", .file = "queue", .stride = 3, .goal = ZUMA_GOAL_BEST_EFFORT},
    {.name = "moves, hands", .file = "long", .stride = 7, .task = ZUMA_TASK_MOVES},
    {.name = "moves, queues", .file = "queue", .stride = 5, .task = ZUMA_TASK_MOVES},
    {.name = "grades, short", .file = "classic", .stride = 5, .task = ZUMA_TASK_GRADE},
    {.name = "grades, long", .file = "long", .stride = 13, .task = ZUMA_TASK_GRADE},
    {.name = "tracks", .file = "tracks", .stride = 1},
    {.name = "tracks, moves", .file = "tracks", .stride = 5, .task = ZUMA_TASK_MOVES},
    {.name = "tracks, best effort", .file = "tracks", .stride = 3, .goal = ZUMA_GOAL_BEST_EFFORT},
    {.name = "measures, hands", .file = "classic", .stride = 5, .task = ZUMA_TASK_MEASURE},
    {.name = "measures, knots", .file = "knots", .stride = 10, .task = ZUMA_TASK_MEASURE},
    {.name = "measures, queues", .file = "queue", .stride = 3, .task = ZUMA_TASK_MEASURE},
    {.name = "measures, planted", .file = "planted", .stride = 9, .task = ZUMA_TASK_MEASURE},
    {.name = "measures, rules", .file = "rules", .stride = 7, .task = ZUMA_TASK_MEASURE},
    {.name = "measures, tracks", .file = "tracks", .stride = 7, .task = ZUMA_TASK_MEASURE},
    {.name = "special balls", .file = "pieces", .stride = 3},
    {.name = "special, long", .file = "powered", .stride = 19},
    {.name = "special, moves", .file = "pieces", .stride = 23, .task = ZUMA_TASK_MOVES},
    {.name = "special, best effort", .file = "pieces", .stride = 19, .goal = ZUMA_GOAL_BEST_EFFORT},
    {.name = "special, measures", .file = "pieces", .stride = 29, .task = ZUMA_TASK_MEASURE},
    {.name = "advice", .file = "long", .stride = 5, ADVISE(2)},
    {.name = "advice, room", .file = "long", .stride = 7, ADVISE(2), .room = 3},
    {.name = "advice, odds", .file = "long", .stride = 7, ADVISE(2), .weighted = 1},
    {.name = "advice, masks", .file = "long", .stride = 7, ADVISE(2), .masked = 1, .discard = 1},
    {.name = "advice, match 4", .file = "long", .stride = 11, ADVISE(2), .match_length = 4},
    {.name = "advice, match 5", .file = "long", .stride = 11, ADVISE(1), .match_length = 5},
    {.name = "advice, more effort", .file = "long", .stride = 23, ADVISE(6), .effort = 10000000},
    {.name = "advice, tracks", .file = "tracks", .stride = 5, ADVISE(2)},
    {.name = "advice, all at once", .file = "tracks", .stride = 3, ADVISE(3), .room = 2, .weighted = 1,
     .masked = 1, .discard = 1, .effort = 100000},
    {.name = "advice, feed", .file = "tracks", .stride = 7, ADVISE(2), .room = 5, .fed = 1},
    {.name = "advice, special", .file = "powered", .stride = 7, ADVISE(2), .special = 1, .room = 5},
    {.name = "fields, special", .file = "powered", .stride = 13, ADVISE(2), .special = 1, .field = TURNING},
    {.name = "fields, turning", .file = "long", .stride = 11, ADVISE(2), .field = TURNING, .fed = 1},
    {.name = "fields, sliding", .file = "long", .stride = 17, ADVISE(2), .field = SLIDING, .discard = 1},
    {.name = "fields, tracks", .file = "tracks", .stride = 11, ADVISE(2), .field = TURNING},
    {.name = "fields, solved", .file = "tracks", .stride = 13, .field = SLIDING},
};

/* For generator version 2, which the range of lengths selects. The other fields keep their defaults. */
typedef struct {
    const char *name;
    uint32_t max_par, slack, max_singles, window, discard, unique, ramp, cascade, special;
    double min_difficulty, max_difficulty;
} Campaign;

static const Campaign campaigns[] = {
    {.name = "version 2, hands", .max_par = 7, .slack = 1, .max_singles = 2},
    {.name = "version 2, queues", .max_par = 6, .slack = 2, .window = 2, .discard = 1},
    {.name = "unique hands", .max_par = 3, .unique = 1},
    {.name = "unique queues", .max_par = 6, .window = 1, .unique = 1},
    {.name = "ramp, hands", .max_par = 5, .ramp = 1, .min_difficulty = 1.25, .max_difficulty = 6.5},
    {.name = "ramp, queues", .max_par = 7, .window = 1, .unique = 1, .ramp = 1},
    {.name = "no cascades", .max_par = 12, .cascade = ZUMA_CASCADE_OFF},
    {.name = "levels with a blast", .max_par = 5, .window = 1, .special = ZUMA_SPECIAL_BLAST},
};

static ZumaSolver *solver;
static ZumaOptions options;
static ZumaReport report;
static struct {
    uint64_t hash, work;
    int tasks, finished;
} tally;

static void fail(const char *what, const char *why) {
    fprintf(stderr, "fingerprint: %s: %s\n", what, why);
    exit(1);
}

static void check(ZumaStatus status) {
    if (status != ZUMA_OK) fail(zuma_status_text(status), zuma_message(solver));
}

/* FNV-1a. The header's structs have no padding, and all released platforms are little-endian. */
static void mix(const void *data, size_t bytes) {
    for (const uint8_t *byte = data; bytes-- > 0; byte++) {
        tally.hash = (tally.hash ^ *byte) * UINT64_C(0x100000001b3);
    }
}

static void begin_section(void) {
    memset(&tally, 0, sizeof tally);
    tally.hash = UINT64_C(0xcbf29ce484222325);
    check(zuma_options_init(&options, sizeof options));
    options.work_limit = WORK_LIMIT;
    options.memory_limit_bytes = 0;
}

static void end_section(const char *name) {
    if (tally.finished == 0) fail(name, "no task finished");
    printf("   %-20s %5d tasks %5d finished %12" PRIu64 " work  %016" PRIx64 "\n", name,
           tally.tasks, tally.finished, tally.work, tally.hash);
}

static void run_task(void) {
    do {
        check(zuma_step(solver, SLICE, 0, &report));
        mix(&report, sizeof report); /* The difficulty must be the same to the bit. */
    } while (report.stop == ZUMA_STOP_PAUSED);
    tally.tasks++;
    tally.finished += report.stop == ZUMA_STOP_DONE;
    tally.work += report.work;
}

static void set_shooter(const Section *section, const uint8_t *chain, size_t length) {
    static const uint32_t odds[] = {7, 1, 0, 3, 2};
    static const uint32_t special_odds[] = {[ZUMA_WILD] = 6, [ZUMA_BLAST] = 5, [ZUMA_SWEEP] = 2};
    static uint32_t room[ZUMA_MAX_SOLVE_BALLS + 1];
    static ZumaFeed feed[ZUMA_MAX_SOLVE_BALLS + 1];
    uint8_t queue[ZUMA_MAX_QUEUE_BALLS];
    size_t tracks = 1;
    for (size_t i = 0; i < length; i++) tracks += chain[i] == ZUMA_BREAK;
    for (size_t i = 0; i < tracks; i++) room[i] = section->room + 9 * (uint32_t)i;
    for (size_t i = 0; i < tracks; i++) feed[i] = (ZumaFeed){2.75f, i % 2 ? 7 : ZUMA_UNLIMITED, 6, 0};
    for (size_t i = 0; i < section->known; i++) {
        uint8_t ball = length > 0 ? chain[5 * i % length] : ZUMA_BREAK;
        queue[i] = ball == ZUMA_BREAK ? 0 : ball % ZUMA_BOMB;
    }
    if (section->special) queue[0] = (uint8_t)(ZUMA_WILD + chain[length / 2] % 3);
    check(zuma_set_queue(solver, queue, section->known, 2, section->discard));
    check(zuma_set_room(solver, room, section->room ? tracks : 0));
    check(zuma_set_feed(solver, feed, section->fed ? tracks : 0));
    check(zuma_set_odds(solver, odds, section->weighted ? sizeof odds / sizeof *odds : 0));
    if (section->special) check(zuma_set_odds(solver, special_odds, ZUMA_MAX_KINDS));
}

/* Some files have a cascade and a radius in place of the answer. */
static void read_rules(const char *line) {
    static const char *const modes[] = {"joined", "off", "front", "back", "either"};
    char mode[8];
    if (sscanf(line, "%*s %*s %*s %*s %*s %*s %7[a-z] %" SCNu32, mode, &options.radius) != 2) return;
    for (options.cascade = 0; strcmp(mode, modes[options.cascade]) != 0;) {
        if (++options.cascade > ZUMA_CASCADE_EITHER) fail("not a cascade", mode);
    }
}

static void set_position(const char *line, const Section *section) {
    static char chain_text[2048], supply_text[2048];
    static uint8_t balls[ZUMA_MAX_CHAIN_BALLS], mask[ZUMA_MAX_SOLVE_BALLS + 1];
    uint32_t hand[ZUMA_MAX_KINDS], window, discard;
    size_t length;
    if (sscanf(line, "%*s %2047s %2047s %" SCNu32 " %" SCNu32 " %" SCNu32, chain_text, supply_text,
               &options.match_length, &window, &discard) != 5) {
        fail("not a case", line);
    }
    read_rules(line);
    if (section->match_length) options.match_length = section->match_length;
    check(zuma_set_options(solver, &options));
    check(zuma_parse_balls(solver, chain_text, balls, sizeof balls, &length));
    check(section->field ? set_field(solver, balls, length, section->field == SLIDING)
                         : zuma_set_chain(solver, balls, length));
    if (section->masked) {
        for (size_t slot = 0; slot <= length; slot++) mask[slot] = slot % 16 < 3;
        check(zuma_set_mask(solver, mask, length + 1));
    }
    if (section->task == ZUMA_TASK_ADVISE) {
        set_shooter(section, balls, length);
    } else if (window > 0) {
        check(zuma_parse_queue(solver, supply_text, balls, sizeof balls, &length));
        check(zuma_set_queue(solver, balls, length, window, discard));
    } else {
        check(zuma_parse_hand(solver, supply_text, hand, ZUMA_MAX_KINDS, &length));
        check(zuma_set_hand(solver, hand, length));
    }
}

static void mix_results(uint32_t task) {
    static ZumaShot plan[ZUMA_MAX_CHAIN_BALLS];
    static ZumaMoveValue moves[MOST_MOVES];
    static ZumaMoveScore scores[MOST_MOVES];
    size_t length;
    check(zuma_get_plan(solver, plan, ZUMA_MAX_CHAIN_BALLS, &length));
    mix(plan, length * sizeof *plan);
    if (task == ZUMA_TASK_ADVISE) {
        check(zuma_get_scores(solver, scores, MOST_MOVES, &length));
        mix(scores, length * sizeof *scores); /* Each float must be the same to the bit. */
    } else if (task == ZUMA_TASK_MOVES || task == ZUMA_TASK_GRADE) {
        check(zuma_get_moves(solver, moves, MOST_MOVES, &length));
        mix(moves, length * sizeof *moves);
    }
}

static void mix_view(void) {
    static ZumaAim aims[ZUMA_MAX_SOLVE_BALLS + 2];
    static uint8_t chain[ZUMA_MAX_SOLVE_BALLS], mask[ZUMA_MAX_SOLVE_BALLS + 1];
    uint32_t room[MOST_SPIRALS];
    size_t balls, slots, tracks, length;
    check(zuma_get_view(solver, chain, sizeof chain, &balls, mask, sizeof mask, &slots, room, MOST_SPIRALS,
                        &tracks));
    mix(chain, balls);
    mix(mask, slots);
    mix(room, tracks * sizeof *room);
    check(zuma_get_aims(solver, aims, sizeof aims / sizeof *aims, &length));
    if (length == 0) fail("a field", "it has no aim");
    mix(aims, length * sizeof *aims); /* Each float must be the same to the bit. */
}

static void hash_cases(const char *folder, const Section *section) {
    char line[4096];
    snprintf(line, sizeof line, "%s/%s.tsv", folder, section->file);
    FILE *file = fopen(line, "r");
    if (!file) fail("cannot open", line);
    begin_section();
    options.goal = section->goal;
    options.method = section->method;
    options.effort = section->effort;
    /* Row 0 names the columns. */
    for (int row = 0; fgets(line, sizeof line, file); row++) {
        if (row == 0 || row % section->stride != 0) continue;
        set_position(line, section);
        check(zuma_start(solver, section->task));
        run_task();
        mix_results(section->task);
        if (section->field) mix_view();
    }
    fclose(file);
    end_section(section->name);
}

static void mix_level(size_t index) {
    uint8_t chain[ZUMA_MAX_SOLVE_BALLS], queue[ZUMA_MAX_QUEUE_BALLS];
    uint32_t hand[ZUMA_MAX_KINDS];
    size_t length, colors;
    int32_t par;
    check(zuma_get_level(solver, index, &par, chain, sizeof chain, &length, hand, ZUMA_MAX_KINDS,
                         &colors));
    mix(&par, sizeof par);
    mix(chain, length);
    mix(hand, colors * sizeof *hand);
    check(zuma_get_level_queue(solver, index, queue, sizeof queue, &length));
    mix(queue, length);
}

static void generate(const ZumaRecipe *recipe) {
    options.work_limit = 10 * (uint64_t)WORK_LIMIT;
    check(zuma_set_options(solver, &options));
    check(zuma_start_generating(solver, recipe));
    run_task();
    for (size_t level = 0; level < report.levels; level++) mix_level(level);
}

static void hash_version_1(void) {
    begin_section();
    for (uint32_t i = 0; i < 12; i++) {
        ZumaRecipe recipe;
        check(zuma_recipe_init(&recipe, sizeof recipe));
        recipe.seed = UINT64_C(0x9e3779b97f4a7c15) * i;
        recipe.count = 5;
        recipe.length = 16 + 4 * i;
        recipe.colors = 3 + i % 3;
        recipe.slack = i % 2;
        if (i < 4) recipe.grade = i;
        else if (i < 8) recipe.min_par = recipe.max_par = i + 2;
        else recipe.match_length = 3 + i % 3;
        generate(&recipe);
    }
    end_section("version 1");
}

static void hash_campaign(const Campaign *campaign) {
    begin_section();
    for (uint32_t i = 0; i < 3; i++) {
        ZumaRecipe recipe;
        check(zuma_recipe_init(&recipe, sizeof recipe));
        recipe.seed = UINT64_C(0x9e3779b97f4a7c15) * i;
        recipe.count = 5;
        recipe.length = 10;
        recipe.max_length = 20 + 4 * i;
        recipe.colors = 3 + i % 2;
        recipe.match_length = 3 + i / 2;
        recipe.min_par = 2;
        recipe.max_par = campaign->max_par;
        recipe.slack = campaign->slack;
        recipe.max_singles = campaign->max_singles;
        recipe.window = campaign->window;
        recipe.discard = campaign->discard;
        recipe.unique = campaign->unique;
        recipe.ramp = campaign->ramp;
        recipe.cascade = campaign->cascade;
        recipe.special = campaign->special;
        recipe.min_difficulty = campaign->min_difficulty;
        recipe.max_difficulty = campaign->max_difficulty;
        generate(&recipe);
    }
    end_section(campaign->name);
}

int main(int argc, char **argv) {
    if (argc != 2) fail("usage", "fingerprint CASES_FOLDER");
    check(zuma_solver_new(&solver));
    check(zuma_report_init(&report, sizeof report));
    for (size_t i = 0; i < sizeof sections / sizeof *sections; i++) hash_cases(argv[1], &sections[i]);
    hash_version_1();
    for (size_t i = 0; i < sizeof campaigns / sizeof *campaigns; i++) hash_campaign(&campaigns[i]);
    zuma_solver_free(solver);
    return 0;
}

/* The endless game of play.c: the shooter knows two balls and draws the rest at random, so the solver
 * gives advice. After each shot more balls join the back of a track, which is its right end, and a
 * track that overflows loses the level. Each level is longer and faster than the one before. */
#ifndef ENDLESS_H
#define ENDLESS_H

#include "board.h"

enum { MAX_TRACKS = 8, TRACK_BALLS = 60, OPENING_BALLS = 24, MAX_SCRIPTED_SHOTS = 1000 };
enum { NO_BALL = ZUMA_MAX_COLORS, BOMB_PER_CENT = 4 };

/* With --specials, the per cent of the shooter's balls that are each special ball. */
static const uint32_t special_odds[ZUMA_MAX_KINDS] = {[ZUMA_WILD] = 5, [ZUMA_BLAST] = 4, [ZUMA_SWEEP] = 1};

typedef enum { PLAYING, CLEARED, OVERFLOWED } Standing;

static struct {
    int number, tracks, shots;
    Chain chain;
    uint8_t shooter[WINDOW];
    int to_come;      /* the balls that have yet to join */
    int halves_due;   /* the pace is in half balls, so one may be left over from a shot */
    Standing standing;
} level;

static uint64_t dice;
static int autoplay, has_specials;
static ZumaReport advice;
static int advising, hint_taken;

/* ---- The level ---- */

/* A number below `sides`. Unlike rand, it gives the same game for a seed on every platform. */
static int roll(int sides) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (int)((dice >> 33) % (uint64_t)sides);
}

/* The slot at the back of a track. The track before the first ends at -1. */
static int back_of(int track) {
    if (track < 0) return -1;
    for (size_t i = 0; i < level.chain.length; i++) {
        if (level.chain.balls[i] == ZUMA_BREAK && track-- == 0) return (int)i;
    }
    return (int)level.chain.length;
}

/* How many more balls fit on a track. Below 0 it has overflowed. */
static int room_on(int track) { return TRACK_BALLS - (back_of(track) - back_of(track - 1) - 1); }

static int has_overflowed(void) {
    for (int track = 0; track < level.tracks; track++) {
        if (room_on(track) < 0) return 1;
    }
    return 0;
}

/* The tracks take turns to get a ball. It often has the color of the one before, and pops nothing. */
static void add_ball(void) {
    int colors = level.number < 3 ? 4 : level.number < 6 ? 5 : 6;
    int track = level.to_come-- % level.tracks, slot = back_of(track);
    uint8_t *back = level.chain.balls + slot;
    memmove(back + 1, back, level.chain.length++ - (size_t)slot);
    *back = room_on(track) < TRACK_BALLS - 1 && roll(10) < 3 && back[-1] != ZUMA_WILD
                ? (uint8_t)without_bomb(back[-1])
                : (uint8_t)roll(colors);
    if (has_specials && roll(100) < BOMB_PER_CENT) *back += ZUMA_BOMB;
    if (aim.slot > slot) aim.slot++;
}

static void feed_tracks(void) {
    level.halves_due += 1 + level.number;
    for (; level.halves_due >= 2 && level.to_come > 0 && !has_overflowed(); level.halves_due -= 2) {
        add_ball();
    }
}

/* The shooter keeps a special ball, or a color that is on the chain. Among wilds alone, any color. */
static int may_hold(uint32_t ball) {
    int has_colors = 0;
    for (size_t i = 0; i < level.chain.length; i++) {
        uint32_t color = without_bomb(level.chain.balls[i]);
        if (color == ball) return 1;
        has_colors |= color < ZUMA_MAX_COLORS;
    }
    return ball > NO_BALL || (ball < NO_BALL && !has_colors);
}

/* Now and then a special ball, and otherwise NO_BALL. */
static uint8_t roll_special(void) {
    int rolled = roll(100);
    for (uint8_t ball = ZUMA_WILD; ball <= ZUMA_SWEEP; ball++) {
        rolled -= (int)special_odds[ball];
        if (rolled < 0) return ball;
    }
    return NO_BALL;
}

/* Draws a ball for each place of the shooter that has none that it may hold. */
static void reload(void) {
    for (int i = 0; i < WINDOW; i++) {
        if (has_specials && !may_hold(level.shooter[i])) level.shooter[i] = roll_special();
        while (!may_hold(level.shooter[i])) level.shooter[i] = (uint8_t)roll(ZUMA_MAX_COLORS);
    }
}

/* ---- Thinking ---- */

static void ask_for_advice(void) {
    uint32_t room[MAX_TRACKS];
    for (int track = 0; track < level.tracks; track++) room[track] = (uint32_t)room_on(track);
    /* A new chain removes the room, so it comes first. */
    check(zuma_set_chain(solver, level.chain.balls, level.chain.length));
    check(zuma_set_room(solver, room, (size_t)level.tracks));
    check(zuma_set_queue(solver, level.shooter, WINDOW, WINDOW, 0));
    check(zuma_start(solver, ZUMA_TASK_ADVISE));
    advising = 1;
}

static Need endless_think(void) {
    if (advising) {
        check(zuma_step(solver, 0, THINK_MICROS, &advice));
        advising = advice.stop == ZUMA_STOP_PAUSED;
    }
    if (advising) return NEEDS_THOUGHT;
    if (!autoplay) return NEEDS_KEY;
    /* With nobody to stop it, autoplay is for one level. */
    if (!on_screen && (!advice.has_hint || level.shots >= MAX_SCRIPTED_SHOTS)) return NEEDS_NOTHING;
    return NEEDS_BEAT;
}

/* What the advice so far thinks of the aim: about how many shots it costs beyond the hint. It is
 * negative for a blast or a sweep that has nothing to hit. */
static double score_of_aim(void) {
    static ZumaMoveScore scores[WINDOW * MAX_TRACKS * (TRACK_BALLS + 1)];
    size_t count;
    check(zuma_get_scores(solver, scores, sizeof scores / sizeof *scores, &count));
    for (size_t i = 0; i < count; i++) {
        ZumaShot shot = scores[i].shot;
        if (shot.slot == aim.slot && shot.color == aim.color) return scores[i].score;
    }
    return -1;
}

/* ---- Playing ---- */

static void hold_ball(int window_index) {
    aim.window_index = (uint8_t)window_index;
    aim.color = level.shooter[window_index];
}

static void begin_turn(void) {
    check(zuma_report_init(&advice, sizeof advice));
    advising = 0;
    steer(&level.chain, KEY_NONE);
    level.standing = has_overflowed() ? OVERFLOWED : count_balls(&level.chain) ? PLAYING : CLEARED;
    if (level.standing != PLAYING) return;
    reload();
    hold_ball(0);
    ask_for_advice();
}

/* Begins a level with the chain as it is, or with a random one if it has no balls. */
static void begin_level(int number) {
    level.number = number;
    level.shots = level.halves_due = 0;
    level.to_come = count_balls(&level.chain) > 0 ? 0 : OPENING_BALLS;
    while (level.to_come > 0) add_ball();
    level.to_come = 20 + 20 * number;
    memset(level.shooter, NO_BALL, WINDOW);
    aim.slot = 0;
    begin_turn();
}

/* Goes on to the next level, or after a loss to the first, on the same tracks. */
static void leave_level(void) {
    level.chain.length = (size_t)level.tracks - 1;
    memset(level.chain.balls, ZUMA_BREAK, level.chain.length);
    begin_level(level.standing == CLEARED ? level.number + 1 : 1);
}

static void fire(void) {
    if (!apply_shot(&level.chain, aim)) return;
    steer(&level.chain, KEY_NONE);
    level.shots++;
    level.shooter[0] = level.shooter[1 - aim.window_index];
    level.shooter[1] = NO_BALL;
    feed_tracks();
    begin_turn();
}

static void take_hint(void) {
    if (!advice.has_hint) {
        strcpy(notice, advising ? "No hint yet." : "No hint.");
        return;
    }
    aim = advice.hint;
    hint_taken = !advising;
    snprintf(notice, sizeof notice, "Hint: %c %s %d.%s", letter_of(aim.color), place_of(aim),
             (int)aim.slot, autoplay ? "" : " Space does it.");
}

static void endless_press(int key) {
    if (key == KEY_NONE) {
        /* Autoplay waits for the whole advice, so that the clock has no say in a seed's game. */
        if (!autoplay || advising) return;
        key = hint_taken || level.standing != PLAYING ? ' ' : 'h';
    }
    hint_taken = 0;
    notice[0] = '\0';
    steer(&level.chain, key);
    switch (key) {
    case '\t': case 's': hold_ball(1 - aim.window_index); break;
    case ' ': if (level.standing == PLAYING) fire(); else leave_level(); break;
    case 'h': take_hint(); break;
    case 'p': autoplay = !autoplay; break;
    }
}

/* ---- Drawing ---- */

static void draw_standing(void) {
    if (level.standing == CLEARED) {
        printf("  Level %d cleared in %d! Space goes on.", level.number, level.shots);
    } else if (level.standing == OVERFLOWED) {
        printf("  The track overflowed on level %d. Space starts over.", level.number);
    } else if (advice.has_hint && score_of_aim() < 0) {
        fputs("  Advice: this shot has nothing to hit.", stdout);
    } else if (advice.has_hint) {
        printf("  Advice: this shot costs about %.1f more than the hint.", score_of_aim());
    }
    if (advising) fputs("  Thinking...", stdout);
    end_line();
}

static void endless_draw(void) {
    printf("  ZUMA   level: %d   balls: %d   to come: %d   shots: %d", level.number,
           count_balls(&level.chain), level.to_come, level.shots);
    draw_chain(&level.chain, level.standing == PLAYING);
    fputs("  Shooter ", stdout);
    draw_queue(level.shooter, level.standing == PLAYING ? WINDOW : 0);
    fputs("   Room", stdout);
    for (int track = 0; track < level.tracks; track++) {
        printf("%s %d", track > 0 ? " /" : "", room_on(track));
    }
    end_line();
    end_line();
    draw_standing();
    draw_notice_and_keys(autoplay ? "s swap   space shoot   p stop autoplay"
                                  : "s swap   space shoot   p autoplay");
}

/* ---- Starting ---- */

static Game endless_game(const char *chain, uint64_t seed, int plays_itself, int with_specials) {
    check(zuma_parse_balls(solver, chain, level.chain.balls, sizeof level.chain.balls,
                           &level.chain.length));
    level.tracks = (int)level.chain.length - count_balls(&level.chain) + 1;
    if (level.tracks > MAX_TRACKS || has_overflowed()) {
        snprintf(notice, sizeof notice, "the endless game has up to %d tracks of %d balls",
                 MAX_TRACKS, TRACK_BALLS);
        fail("the chain is too large", notice);
    }
    dice = seed;
    autoplay = plays_itself;
    has_specials = with_specials;
    /* No color has a weight, so advice expects those on the chain, evenly, as reload draws them. */
    if (has_specials) check(zuma_set_odds(solver, special_odds, ZUMA_MAX_KINDS));
    begin_level(1);
    return (Game){endless_think, endless_draw, endless_press};
}

#endif

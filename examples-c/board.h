/* What both games of play.c have: the solver, a chain, an aim and a notice, and how they are drawn. */
#ifndef BOARD_H
#define BOARD_H

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "terminal.h"
#include "zuma.h"

enum { THINK_MICROS = 4000, WINDOW = 2, ROW_BALLS = 36, PAGE_BALLS = 216 };
enum { MAX_EVENTS = ZUMA_MAX_CHAIN_BALLS + 1 };

/* Balls, with a ZUMA_BREAK between two tracks. */
typedef struct {
    uint8_t balls[ZUMA_MAX_CHAIN_BALLS];
    size_t length;
} Chain;

/* What a game needs before it can go on. */
typedef enum { NEEDS_KEY, NEEDS_THOUGHT, NEEDS_BEAT, NEEDS_NOTHING } Need;

/* A game, as the frame loop sees it. */
typedef struct {
    Need (*think)(void); /* for a slice of one frame */
    void (*draw)(void);
    void (*press)(int key); /* KEY_NONE if none came in time */
} Game;

static ZumaSolver *solver;
static ZumaOptions options; /* with the rules that were asked for */
static int on_screen, in_color;
static ZumaShot aim;
static char notice[160];
static ZumaEvent events[MAX_EVENTS]; /* of the last shot */
static size_t event_count;

static void fail(const char *what, const char *why) {
    if (on_screen) terminal_close();
    fprintf(stderr, "play: %s: %s\n", what, why);
    zuma_solver_free(solver);
    exit(2);
}

static void check(ZumaStatus status) {
    if (status != ZUMA_OK) fail(zuma_status_text(status), zuma_message(solver));
}

/* ---- Playing ---- */

static uint32_t without_bomb(uint32_t ball) { return ball & ~(uint32_t)ZUMA_BOMB; }

static char letter_of(uint32_t ball) {
    return ball == ZUMA_BREAK ? '/' : "RYBGWPOC ?!~"[without_bomb(ball)];
}

/* Such a shot is aimed at a ball, and any other at the gap in front of it. */
static int hits_a_ball(uint32_t ball) { return ball == ZUMA_BLAST || ball == ZUMA_SWEEP; }

static const char *place_of(ZumaShot shot) {
    return hits_a_ball(shot.color) ? "at index" : "into slot";
}

/* A chain is cleared when this is 0, whatever its length. */
static int count_balls(const Chain *chain) {
    int balls = 0;
    for (size_t i = 0; i < chain->length; i++) balls += chain->balls[i] != ZUMA_BREAK;
    return balls;
}

/* Moves the aim if the key asks for that, and keeps it on the chain. */
static void steer(const Chain *chain, int key) {
    if (key == KEY_LEFT || key == 'a') aim.slot -= aim.slot > 0;
    if (key == KEY_RIGHT || key == 'd') aim.slot++;
    if (aim.slot > (int32_t)chain->length) aim.slot = (int32_t)chain->length;
}

/* Adds a removal to the notice, and names its kind if that differs from the last one's. */
static void tell(ZumaEvent event, uint32_t last_kind) {
    size_t used = strlen(notice);
    if (used > 60) return;
    int is_blast = event.kind == ZUMA_EVENT_BLAST;
    const char *verb = is_blast ? "blasted " : event.kind == ZUMA_EVENT_SWEEP ? "swept " : "popped ";
    char color[] = {' ', letter_of(event.color), '\0'};
    snprintf(notice + used, sizeof notice - used, "%s%s%d%s", used ? ", then " : "",
             used && event.kind == last_kind ? "" : verb, (int)event.count, is_blast ? "" : color);
    notice[0] = (char)toupper(notice[0]);
}

/* Does to the game's own balls what an event says. A game with sprites would animate it here. */
static void follow(Chain *chain, ZumaEvent event) {
    uint8_t *first = chain->balls + event.start;
    if (event.kind == ZUMA_EVENT_INSERT) {
        memmove(first + 1, first, chain->length++ - event.start);
        *first = (uint8_t)event.color;
    } else {
        chain->length -= event.count;
        memmove(first, first + event.count, chain->length - event.start);
    }
}

/* Follows the events of a shot that gave this status, and tells in the notice what was removed.
 * Returns 0 if the shot had nothing to hit. */
static int follow_shot(Chain *chain, ZumaStatus status) {
    if (status == ZUMA_ERROR_BAD_SLOT) {
        strcpy(notice, "There is nothing for it to hit here.");
        return 0;
    }
    check(status);
    for (size_t i = 0; i < event_count; i++) {
        follow(chain, events[i]);
        if (events[i].kind != ZUMA_EVENT_INSERT) tell(events[i], events[i - (i > 0)].kind);
    }
    return 1;
}

/* Shoots in the solver's own position, which has this chain. The solver keeps what it still knows. */
static int play_shot(Chain *chain, ZumaShot shot) {
    return follow_shot(chain, zuma_play_shot(solver, &shot, events, MAX_EVENTS, &event_count));
}

/* Shoots into a chain that the solver need not have. The library plays on a copy. */
static int apply_shot(Chain *chain, ZumaShot shot) {
    static Chain copy;
    copy = *chain;
    return follow_shot(chain, zuma_apply_shot(solver, &shot, copy.balls, sizeof copy.balls,
                                              &copy.length, events, MAX_EVENTS, &event_count));
}

/* ---- Drawing ---- */

static void end_line(void) { puts(on_screen ? "\033[K" : ""); }

/* A ball with a bomb is two characters wide. */
static void draw_ball(uint32_t ball) {
    static const int shades[ZUMA_MAX_KINDS] = {203, 220, 75, 77, 255, 177, 208, 51, 0, 248, 248, 248};
    int is_shaded = in_color && ball != ZUMA_BREAK;
    if (is_shaded) printf("\033[1;38;5;16;48;5;%dm", shades[without_bomb(ball)]);
    putchar(letter_of(ball));
    if (ball & ZUMA_BOMB) putchar('!');
    if (is_shaded) fputs("\033[m", stdout);
}

/* Ends the title line. Then draws the page of the chain that holds the aim, with the ball to shoot
 * under its slot, or under the ball that it would hit. */
static void draw_chain(const Chain *chain, int can_shoot) {
    size_t slot = (size_t)aim.slot, first = slot - slot % PAGE_BALLS;
    if (chain->length >= PAGE_BALLS) {
        printf("   page %d of %d", aim.slot / PAGE_BALLS + 1, (int)chain->length / PAGE_BALLS + 1);
    }
    end_line();
    end_line();
    for (size_t row = first; row <= chain->length && row < first + PAGE_BALLS; row += ROW_BALLS) {
        fputs("  ", stdout);
        for (size_t i = row; i < chain->length && i < row + ROW_BALLS; i++) {
            if (i == row || !(chain->balls[i - 1] & ZUMA_BOMB)) putchar(' ');
            draw_ball(chain->balls[i]);
        }
        end_line();
        if (slot >= row && slot < row + ROW_BALLS && can_shoot) {
            int indent = 2 + 2 * (int)(slot - row) + hits_a_ball(aim.color);
            printf("%*s^", indent, "");
            end_line();
            printf("%*s", indent, "");
            draw_ball(aim.color);
        }
        end_line();
    }
    end_line();
}

/* Draws the first balls of a queue, with the one that is aimed in brackets. */
static void draw_queue(const uint8_t *queue, size_t length) {
    for (size_t i = 0; i < length && i < ROW_BALLS - 8; i++) {
        int held = i == aim.window_index;
        fputs(i == WINDOW ? "  then " : i > WINDOW ? " " : held ? "[" : " ", stdout);
        draw_ball(queue[i]);
        if (i < WINDOW) putchar(held ? ']' : ' ');
    }
}

static void draw_notice_and_keys(const char *keys) {
    printf("  %s", notice);
    end_line();
    end_line();
    printf("  arrows aim   %s   h hint   q quit", keys);
    end_line();
}

#endif

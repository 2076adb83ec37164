/* What both games of play.c have: the solver, a chain, an aim and a notice, and how they are drawn. */
#ifndef BOARD_H
#define BOARD_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "terminal.h"
#include "zuma.h"

enum { THINK_MICROS = 4000, WINDOW = 2, ROW_BALLS = 36, PAGE_BALLS = 216 };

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
static int on_screen, in_color;
static ZumaShot aim;
static char notice[160];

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

static char letter_of(uint32_t color) { return color == ZUMA_BREAK ? '/' : "RYBGWPOC"[color]; }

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

/* Shoots into the chain, and tells in the notice what popped. */
static void apply_shot(Chain *chain, ZumaShot shot) {
    static ZumaEvent events[ZUMA_MAX_CHAIN_BALLS / 3 + 2];
    size_t count;
    check(zuma_apply_shot(solver, &shot, chain->balls, sizeof chain->balls, &chain->length, events,
                          sizeof events / sizeof *events, &count));
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(notice);
        if (events[i].kind != ZUMA_EVENT_POP || used > 60) continue;
        snprintf(notice + used, sizeof notice - used, "%s %d %c", used ? ", then" : "Popped",
                 (int)events[i].count, letter_of(events[i].color));
    }
}

/* ---- Drawing ---- */

static void end_line(void) { puts(on_screen ? "\033[K" : ""); }

static void draw_ball(uint32_t color) {
    static const int shades[ZUMA_MAX_COLORS] = {203, 220, 75, 77, 255, 177, 208, 51};
    int is_shaded = in_color && color != ZUMA_BREAK;
    if (is_shaded) printf("\033[1;38;5;16;48;5;%dm", shades[color]);
    putchar(letter_of(color));
    if (is_shaded) fputs("\033[m", stdout);
}

/* Ends the title line. Then draws the page of the chain that holds the aim, with the ball to shoot
 * under its slot. */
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
            putchar(' ');
            draw_ball(chain->balls[i]);
        }
        end_line();
        if (slot >= row && slot < row + ROW_BALLS && can_shoot) {
            int indent = 2 + 2 * (int)(slot - row);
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

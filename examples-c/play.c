/* A small terminal game. The library holds all the rules, and thinks for a slice of each frame.
 *
 *     play [CHAIN HAND]              shoot the balls of a hand, in any order
 *     play --queue [CHAIN QUEUE]     the arcade shooter: two balls that swap, and discards
 *
 * Without a terminal it reads keys as a script, and finishes thinking before each one.
 */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "terminal.h"
#include "zuma.h"

enum { THINK_MICROS = 4000, REST_MILLIS = 12, WINDOW = 2, ROW_BALLS = 36, PAGE_BALLS = 216 };
enum { MAX_SHOTS = ZUMA_MAX_CHAIN_BALLS - ZUMA_MAX_SOLVE_BALLS };

typedef struct {
    uint8_t chain[ZUMA_MAX_CHAIN_BALLS];
    size_t length;
    uint32_t hand[ZUMA_MAX_COLORS];
    uint8_t queue[ZUMA_MAX_QUEUE_BALLS];
    size_t queued;
} Position;

static ZumaSolver *solver;
static int queue_mode, on_screen, in_color;

static Position start, now;
static ZumaShot history[MAX_SHOTS];
static size_t shots;
static ZumaShot aim;
static char notice[160];

/* The solver first asks whether the chain can be cleared. With no plan, it goes for best effort. */
static ZumaReport clearing, effort;
static ZumaReport *thinking;

static void check(ZumaStatus status) {
    if (status == ZUMA_OK) return;
    if (on_screen) terminal_close();
    fprintf(stderr, "play: %s: %s\n", zuma_status_text(status), zuma_message(solver));
    zuma_solver_free(solver);
    exit(2);
}

/* ---- Thinking ---- */

static void think_about(uint32_t goal, ZumaReport *report) {
    ZumaOptions options;
    check(zuma_options_init(&options, sizeof options));
    options.goal = goal;
    check(zuma_set_options(solver, &options));
    check(zuma_start(solver, ZUMA_TASK_SOLVE));
    thinking = report;
}

static void think_anew(void) {
    check(zuma_report_init(&clearing, sizeof clearing));
    effort = clearing;
    thinking = NULL;
    if (shots > 0 && now.length > ZUMA_MAX_SOLVE_BALLS) return;
    check(zuma_set_chain(solver, now.chain, now.length));
    check(queue_mode ? zuma_set_queue(solver, now.queue, now.queued, WINDOW, 1)
                     : zuma_set_hand(solver, now.hand, ZUMA_MAX_COLORS));
    think_about(ZUMA_GOAL_CLEAR, &clearing);
}

static void think_for_a_frame(void) {
    if (!thinking) return;
    check(zuma_step(solver, 0, THINK_MICROS, thinking));
    if (thinking->stop == ZUMA_STOP_PAUSED) return;
    if (thinking == &clearing && clearing.shots < 0) {
        think_about(ZUMA_GOAL_BEST_EFFORT, &effort);
    } else {
        thinking = NULL;
    }
}

/* ---- Playing ---- */

static char letter_of(uint32_t color) { return "RYBGWPOC"[color]; }

static int has_ball(void) { return queue_mode ? now.queued > 0 : now.hand[aim.color] > 0; }

static void next_ball(void) {
    if (queue_mode) {
        aim.window_index = now.queued >= WINDOW && aim.window_index == 0;
        aim.color = now.queue[aim.window_index];
        return;
    }
    for (int i = 0; i < ZUMA_MAX_COLORS; i++) {
        aim.color = (uint8_t)((aim.color + 1) % ZUMA_MAX_COLORS);
        if (has_ball()) return;
    }
}

static void position_changed(void) {
    if (aim.slot > (int32_t)now.length) aim.slot = (int32_t)now.length;
    aim.window_index = 0;
    if (queue_mode) aim.color = now.queue[0];
    if (!has_ball()) next_ball();
    think_anew();
}

/* Moves the position on by one shot, and tells in the notice what popped. */
static void apply(ZumaShot shot) {
    static ZumaEvent events[ZUMA_MAX_CHAIN_BALLS / 3 + 2];
    size_t count;
    check(zuma_apply_shot(solver, &shot, now.chain, sizeof now.chain, &now.length, events,
                          sizeof events / sizeof *events, &count));
    if (queue_mode) {
        uint8_t *taken = now.queue + shot.window_index;
        memmove(taken, taken + 1, --now.queued - shot.window_index);
    } else if (now.hand[shot.color] != ZUMA_UNLIMITED) {
        now.hand[shot.color]--;
    }
    for (size_t i = 0; i < count; i++) {
        size_t used = strlen(notice);
        if (events[i].kind != ZUMA_EVENT_POP || used > 60) continue;
        snprintf(notice + used, sizeof notice - used, "%s %d %c", used ? ", then" : "Popped",
                 (int)events[i].count, letter_of(events[i].color));
    }
}

static void shoot(int32_t slot) {
    if (now.length == 0 || !has_ball() || shots == MAX_SHOTS) {
        strcpy(notice, "No more shots: undo or quit.");
        return;
    }
    history[shots] = aim;
    history[shots].slot = slot;
    apply(history[shots++]);
    position_changed();
}

static void undo(void) {
    if (shots == 0) {
        strcpy(notice, "Nothing to undo.");
        return;
    }
    now = start;
    shots--;
    for (size_t i = 0; i < shots; i++) apply(history[i]);
    strcpy(notice, "Undone.");
    position_changed();
}

/* Takes the hint's ball and aims it. Returns whether the hint is to throw that ball away. */
static int hint(void) {
    const ZumaReport *report = clearing.shots >= 0 ? &clearing : &effort;
    if (report->shots < 1) {
        strcpy(notice, thinking ? "No hint yet." : "No hint.");
        return 0;
    }
    const char *label = report == &clearing ? "Hint" : "Best effort";
    int32_t slot = report->hint.slot == ZUMA_DISCARD ? aim.slot : report->hint.slot;
    aim = report->hint;
    aim.slot = slot;
    if (report->hint.slot == ZUMA_DISCARD) {
        snprintf(notice, sizeof notice, "%s: discard %c. Space does it.", label,
                 letter_of(aim.color));
        return 1;
    }
    snprintf(notice, sizeof notice, "%s: %c into slot %d. Space does it.", label,
             letter_of(aim.color), (int)slot);
    return 0;
}

static void press(int key) {
    static int discard_hinted;
    int32_t slot = discard_hinted ? ZUMA_DISCARD : aim.slot;
    discard_hinted = 0;
    notice[0] = '\0';
    switch (key) {
    case KEY_LEFT: case 'a': aim.slot -= aim.slot > 0; break;
    case KEY_RIGHT: case 'd': aim.slot += aim.slot < (int32_t)now.length; break;
    case '\t': case 's': next_ball(); break;
    case ' ': shoot(slot); break;
    case 'x': if (queue_mode) shoot(ZUMA_DISCARD); break;
    case 'u': undo(); break;
    case 'h': discard_hinted = hint(); break;
    }
}

/* ---- Drawing ---- */

static void end_line(void) { puts(on_screen ? "\033[K" : ""); }

static void draw_ball(uint32_t color) {
    static const int shades[ZUMA_MAX_COLORS] = {203, 220, 75, 77, 255, 177, 208, 51};
    if (in_color) printf("\033[1;38;5;16;48;5;%dm", shades[color]);
    putchar(letter_of(color));
    if (in_color) fputs("\033[m", stdout);
}

/* Draws the page of the chain that holds the aim, with the ball to shoot under its slot. */
static void draw_chain(void) {
    size_t slot = (size_t)aim.slot, first = slot - slot % PAGE_BALLS;
    for (size_t row = first; row <= now.length && row < first + PAGE_BALLS; row += ROW_BALLS) {
        fputs("  ", stdout);
        for (size_t i = row; i < now.length && i < row + ROW_BALLS; i++) {
            putchar(' ');
            draw_ball(now.chain[i]);
        }
        end_line();
        if (slot >= row && slot < row + ROW_BALLS && now.length > 0 && has_ball()) {
            int indent = 2 + 2 * (int)(slot - row);
            printf("%*s^", indent, "");
            end_line();
            printf("%*s", indent, "");
            draw_ball(aim.color);
        }
        end_line();
    }
}

static void draw_supply(void) {
    fputs(queue_mode ? "  Queue " : "  Hand ", stdout);
    for (size_t i = 0; i < now.queued && i < ROW_BALLS - 8; i++) {
        int held = i == aim.window_index;
        fputs(i == WINDOW ? "  then " : i > WINDOW ? " " : held ? "[" : " ", stdout);
        draw_ball(now.queue[i]);
        if (i < WINDOW) putchar(held ? ']' : ' ');
    }
    for (uint32_t color = 0; color < ZUMA_MAX_COLORS; color++) {
        if (now.hand[color] == 0) continue;
        fputs(color == aim.color ? " [" : "  ", stdout);
        draw_ball(color);
        if (now.hand[color] == ZUMA_UNLIMITED) fputs(" any", stdout);
        else printf(" %d", (int)now.hand[color]);
        putchar(color == aim.color ? ']' : ' ');
    }
    end_line();
}

static void draw_verdict(void) {
    fputs("  ", stdout);
    if (now.length == 0) {
        printf("You won in %d!", (int)shots);
    } else if (clearing.outcome == ZUMA_OUTCOME_OPTIMAL) {
        printf("Winnable in %d.", (int)clearing.shots);
    } else if (clearing.outcome == ZUMA_OUTCOME_SOLVED) {
        printf("Winnable in %d to %d.", (int)clearing.lower_bound, (int)clearing.shots);
    } else if (clearing.outcome == ZUMA_OUTCOME_IMPOSSIBLE) {
        fputs("Cannot be won.", stdout);
    } else {
        fputs("Not known to be winnable.", stdout);
    }
    if (now.length > 0 && effort.shots > 0) {
        printf(" Best effort leaves %d.", (int)effort.balls_left);
    }
    if (thinking) fputs(" Thinking...", stdout);
    end_line();
}

static void draw(void) {
    if (on_screen) fputs("\033[H\033[K\n", stdout);
    printf("  ZUMA   balls: %d   shots: %d", (int)now.length, (int)shots);
    if (now.length >= PAGE_BALLS) {
        printf("   page %d of %d", aim.slot / PAGE_BALLS + 1, (int)now.length / PAGE_BALLS + 1);
    }
    end_line();
    end_line();
    draw_chain();
    end_line();
    draw_supply();
    end_line();
    draw_verdict();
    printf("  %s", notice);
    end_line();
    end_line();
    printf("  arrows aim   s %s   space shoot   u undo   h hint   q quit",
           queue_mode ? "swap   x discard" : "color");
    end_line();
    if (on_screen) fputs("\033[J", stdout);
    fflush(stdout);
}

/* ---- The loop ---- */

static void load_level(const char *chain, const char *balls) {
    size_t colors;
    check(zuma_parse_balls(solver, chain, start.chain, sizeof start.chain, &start.length));
    if (queue_mode) {
        static uint8_t queue[ZUMA_MAX_CHAIN_BALLS];
        check(zuma_parse_balls(solver, balls, queue, sizeof queue, &start.queued));
        /* This refuses a queue that is too long, with a message that names the limit. */
        check(zuma_set_queue(solver, queue, start.queued, WINDOW, 1));
        memcpy(start.queue, queue, start.queued);
    } else {
        check(zuma_parse_hand(solver, balls, start.hand, ZUMA_MAX_COLORS, &colors));
    }
    now = start;
    position_changed();
}

static int next_key(void) {
    if (on_screen) return terminal_key(thinking ? REST_MILLIS : FOREVER);
    return thinking ? KEY_NONE : getchar();
}

int main(int argc, char **argv) {
    queue_mode = argc > 1 && strcmp(argv[1], "--queue") == 0;
    int texts = argc - 1 - queue_mode;
    if (texts != 0 && texts != 2) {
        fputs("usage: play [CHAIN HAND]\n       play --queue [CHAIN QUEUE]\n", stderr);
        return 2;
    }
    check(zuma_solver_new(&solver));
    if (texts == 2) load_level(argv[argc - 2], argv[argc - 1]);
    else if (queue_mode) load_level("YYYRGYYGBRRBBBRGGGBRRRRRR", "GBYGRRBRYGYG");
    else load_level("RRYYBGGBBYRRWWGGBYYBBGWWRYYGGRBB", "R2Y2B3G2W2");

    const char *no_color = getenv("NO_COLOR");
    setvbuf(stdout, NULL, _IOFBF, 1 << 14);
    on_screen = terminal_open();
    in_color = on_screen && !(no_color && *no_color);
    for (;;) {
        think_for_a_frame();
        if (on_screen || !thinking) draw();
        int key = next_key();
        if (key == 'q' || key == KEY_END || key == CONTROL_C || key == CONTROL_D) break;
        if (key != KEY_NONE) press(key);
    }
    if (on_screen) terminal_close();
    zuma_solver_free(solver);
    return 0;
}

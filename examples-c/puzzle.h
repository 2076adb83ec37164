/* The puzzle game of play.c: every ball to shoot is known, so the solver proves what can be won. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include "board.h"

enum { MAX_SHOTS = ZUMA_MAX_CHAIN_BALLS - ZUMA_MAX_SOLVE_BALLS };

typedef struct {
    Chain chain;
    uint32_t hand[ZUMA_MAX_KINDS];
    uint8_t queue[ZUMA_MAX_QUEUE_BALLS];
    size_t queued;
} Position;

static int queue_mode;
static Position start, now;
static ZumaShot history[MAX_SHOTS];
static size_t shots;

/* The solver first asks whether the chain can be cleared. With no plan, it goes for best effort. */
static ZumaReport clearing, effort;
static ZumaReport *thinking;

/* ---- Thinking ---- */

static void think_about(uint32_t goal, ZumaReport *report) {
    options.goal = goal;
    check(zuma_set_options(solver, &options));
    check(zuma_start(solver, ZUMA_TASK_SOLVE));
    thinking = report;
}

static void think_anew(void) {
    check(zuma_report_init(&clearing, sizeof clearing));
    effort = clearing;
    thinking = NULL;
    if (now.chain.length <= ZUMA_MAX_SOLVE_BALLS) think_about(ZUMA_GOAL_CLEAR, &clearing);
}

static Need puzzle_think(void) {
    if (!thinking) return NEEDS_KEY;
    check(zuma_step(solver, 0, THINK_MICROS, thinking));
    if (thinking->stop == ZUMA_STOP_PAUSED) return NEEDS_THOUGHT;
    if (thinking == &clearing && clearing.shots < 0) {
        think_about(ZUMA_GOAL_BEST_EFFORT, &effort);
        return NEEDS_THOUGHT;
    }
    thinking = NULL;
    return NEEDS_KEY;
}

/* ---- Playing ---- */

static int is_won(void) { return count_balls(&now.chain) == 0; }

static int has_ball(void) { return queue_mode ? now.queued > 0 : now.hand[aim.color] > 0; }

static void next_ball(void) {
    if (queue_mode) {
        aim.window_index = now.queued >= WINDOW && aim.window_index == 0;
        aim.color = now.queue[aim.window_index];
        return;
    }
    for (int i = 0; i < ZUMA_MAX_KINDS; i++) {
        aim.color = (uint8_t)((aim.color + 1) % ZUMA_MAX_KINDS);
        if (has_ball()) return;
    }
}

static void position_changed(void) {
    steer(&now.chain, KEY_NONE);
    aim.window_index = 0;
    if (queue_mode) aim.color = now.queue[0];
    if (!has_ball()) next_ball();
    think_anew();
}

/* Gives the solver the level's start. From there it follows the game shot by shot. */
static void go_to_start(void) {
    now = start;
    check(zuma_set_chain(solver, now.chain.balls, now.chain.length));
    check(queue_mode ? zuma_set_queue(solver, now.queue, now.queued, WINDOW, 1)
                     : zuma_set_hand(solver, now.hand, ZUMA_MAX_KINDS));
}

/* Moves the position on by one shot. Returns 0 if that cannot be made. */
static int apply(ZumaShot shot) {
    if (!play_shot(&now.chain, shot)) return 0;
    if (queue_mode) {
        uint8_t *taken = now.queue + shot.window_index;
        memmove(taken, taken + 1, --now.queued - shot.window_index);
    } else if (now.hand[shot.color] != ZUMA_UNLIMITED) {
        now.hand[shot.color]--;
    }
    return 1;
}

static void shoot(int32_t slot) {
    if (is_won() || !has_ball() || shots == MAX_SHOTS) {
        strcpy(notice, "No more shots: undo or quit.");
        return;
    }
    history[shots] = aim;
    history[shots].slot = slot;
    if (!apply(history[shots])) return;
    shots++;
    position_changed();
}

static void undo(void) {
    if (shots == 0) {
        strcpy(notice, "Nothing to undo.");
        return;
    }
    go_to_start();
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
    snprintf(notice, sizeof notice, "%s: %c %s %d. Space does it.", label,
             letter_of(aim.color), place_of(aim), (int)slot);
    return 0;
}

static void puzzle_press(int key) {
    static int discard_hinted;
    if (key == KEY_NONE) return;
    int32_t slot = discard_hinted ? ZUMA_DISCARD : aim.slot;
    discard_hinted = 0;
    notice[0] = '\0';
    steer(&now.chain, key);
    switch (key) {
    case '\t': case 's': next_ball(); break;
    case ' ': shoot(slot); break;
    case 'x': if (queue_mode) shoot(ZUMA_DISCARD); break;
    case 'u': undo(); break;
    case 'h': discard_hinted = hint(); break;
    }
}

/* ---- Drawing ---- */

static void draw_supply(void) {
    fputs(queue_mode ? "  Queue " : "  Hand ", stdout);
    draw_queue(now.queue, now.queued);
    for (uint32_t color = 0; color < ZUMA_MAX_KINDS; color++) {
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
    if (is_won()) {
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
    if (!is_won() && effort.shots > 0) {
        printf(" Best effort leaves %d.", (int)effort.balls_left);
    }
    if (thinking) fputs(" Thinking...", stdout);
    end_line();
}

static void puzzle_draw(void) {
    printf("  ZUMA   balls: %d   shots: %d", count_balls(&now.chain), (int)shots);
    draw_chain(&now.chain, !is_won() && has_ball());
    draw_supply();
    end_line();
    draw_verdict();
    draw_notice_and_keys(queue_mode ? "s swap   x discard   space shoot   u undo"
                                    : "s color   space shoot   u undo");
}

/* ---- Starting ---- */

static Game puzzle_game(const char *chain, const char *balls) {
    size_t colors;
    check(zuma_parse_balls(solver, chain, start.chain.balls, sizeof start.chain.balls,
                           &start.chain.length));
    if (queue_mode) {
        check(zuma_parse_queue(solver, balls, start.queue, sizeof start.queue, &start.queued));
    } else {
        check(zuma_parse_hand(solver, balls, start.hand, ZUMA_MAX_KINDS, &colors));
    }
    go_to_start();
    position_changed();
    return (Game){puzzle_think, puzzle_draw, puzzle_press};
}

static Game hand_game(const char *chain, const char *hand) {
    if (!chain) return puzzle_game("RRYYBGGBBYRRWWGGBYYBBGWWRYYGGRBB", "R2Y2B3G2W2");
    return puzzle_game(chain, hand);
}

static Game queue_game(const char *chain, const char *queue) {
    queue_mode = 1;
    if (!chain) return puzzle_game("YYYRGYYGBRRBBBRGGGBRRRRRR", "GBYGRRBRYGYG");
    return puzzle_game(chain, queue);
}

#endif

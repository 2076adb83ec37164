/* A small terminal game. The library holds all the rules, and thinks for a slice of each frame.
 *
 *     play [CHAIN HAND]              shoot the balls of a hand, in any order (puzzle.h)
 *     play --queue [CHAIN QUEUE]     a known queue: two balls that swap, and discards (puzzle.h)
 *     play --endless [CHAIN]         the arcade game: random balls, and tracks that fill (endless.h)
 *          --auto                    it plays by itself, following the hints
 *          --seed N                  another game; the same seed and shots give the same balls
 *          --specials                some balls carry bombs, and the shooter gets special balls
 *
 * Before those may come the rules:
 *
 *     --cascade MODE                 joined, off, front, back or either
 *     --radius N                     of blasts and bombs, 0 to 8
 *
 * A "/" in a chain parts two tracks, so `play --endless /` has two random ones. "?" is a wild, and "R!"
 * in a chain has a bomb. In a hand or a queue "!" is a blast and "~" a sweep. Quote these for the shell.
 *
 * Without a terminal it reads keys as a script, and finishes thinking before each one. Autoplay then
 * reads none, and ends with its level.
 */
#define _POSIX_C_SOURCE 200809L

#include <errno.h>

#include "endless.h"
#include "puzzle.h"

enum { REST_MILLIS = 12, BEAT_MILLIS = 200 };

static void refuse_arguments(void) {
    fputs("usage: play [RULES] [CHAIN HAND]\n"
          "       play [RULES] --queue [CHAIN QUEUE]\n"
          "       play [RULES] --endless [--auto] [--seed N] [--specials] [CHAIN]\n"
          "RULES: [--cascade joined|off|front|back|either] [--radius N]\n",
          stderr);
    zuma_solver_free(solver);
    exit(2);
}

static uint64_t read_number(const char *text, uint64_t most) {
    if (!text || !*text || text[strspn(text, "0123456789")]) refuse_arguments();
    errno = 0;
    uint64_t number = strtoull(text, NULL, 10);
    if (errno || number > most) refuse_arguments();
    return number;
}

static uint32_t read_cascade(const char *text) {
    static const char *const names[] = {
        [ZUMA_CASCADE_JOINED] = "joined", [ZUMA_CASCADE_OFF] = "off", [ZUMA_CASCADE_FRONT] = "front",
        [ZUMA_CASCADE_BACK] = "back", [ZUMA_CASCADE_EITHER] = "either"};
    for (uint32_t mode = 0; text && mode < sizeof names / sizeof *names; mode++) {
        if (strcmp(text, names[mode]) == 0) return mode;
    }
    refuse_arguments();
    return 0;
}

/* Sets the rules that `words` start with, and returns the rest. It ends with NULL, here and below. */
static char **read_rules(char **words) {
    check(zuma_options_init(&options, sizeof options));
    for (; *words; words += 2) {
        if (strcmp(*words, "--cascade") == 0) options.cascade = read_cascade(words[1]);
        else if (strcmp(*words, "--radius") == 0) options.radius = (uint32_t)read_number(words[1], UINT32_MAX);
        else break;
    }
    check(zuma_set_options(solver, &options));
    return words;
}

static Game read_endless_game(char **words) {
    const char *chain = NULL;
    uint64_t seed = 0;
    int plays_itself = 0, with_specials = 0;
    for (; *words; words++) {
        if (strcmp(*words, "--auto") == 0) plays_itself = 1;
        else if (strcmp(*words, "--seed") == 0) seed = read_number(*++words, UINT64_MAX);
        else if (strcmp(*words, "--specials") == 0) with_specials = 1;
        else if (chain || strncmp(*words, "--", 2) == 0) refuse_arguments();
        else chain = *words;
    }
    return endless_game(chain ? chain : "-", seed, plays_itself, with_specials);
}

static Game read_game(char **words) {
    if (*words && strcmp(*words, "--endless") == 0) return read_endless_game(words + 1);
    int has_queue = *words && strcmp(*words, "--queue") == 0;
    words += has_queue;
    if (words[0] && (!words[1] || words[2] || strncmp(*words, "--", 2) == 0)) refuse_arguments();
    const char *chain = words[0], *balls = chain ? words[1] : NULL;
    return has_queue ? queue_game(chain, balls) : hand_game(chain, balls);
}

static void draw_frame(Game game) {
    if (on_screen) fputs("\033[H\033[K\n", stdout);
    game.draw();
    if (on_screen) fputs("\033[J", stdout);
    fflush(stdout);
}

static int next_key(Need need) {
    if (need == NEEDS_NOTHING) return KEY_END;
    if (need == NEEDS_KEY) return on_screen ? terminal_key(FOREVER) : getchar();
    return on_screen ? terminal_key(need == NEEDS_BEAT ? BEAT_MILLIS : REST_MILLIS) : KEY_NONE;
}

int main(int argc, char **argv) {
    check(zuma_solver_new(&solver));
    Game game = read_game(read_rules(argv + (argc > 0)));

    const char *no_color = getenv("NO_COLOR");
    setvbuf(stdout, NULL, _IOFBF, 1 << 14);
    on_screen = terminal_open();
    in_color = on_screen && !(no_color && *no_color);
    for (;;) {
        Need need = game.think();
        if (on_screen || need != NEEDS_THOUGHT) draw_frame(game);
        int key = next_key(need);
        if (key == 'q' || key == KEY_END || key == CONTROL_C || key == CONTROL_D) break;
        game.press(key);
    }
    if (on_screen) terminal_close();
    zuma_solver_free(solver);
    return 0;
}

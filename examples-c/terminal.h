/* Single keys from a terminal, for play.c. Nothing here concerns the solver. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stdio.h>

enum { KEY_NONE = -2, KEY_END = EOF, KEY_LEFT = 256, KEY_RIGHT };
enum { CONTROL_C = 3, CONTROL_D = 4, ESCAPE = 27, FOREVER = -1 };

#define ENTER_SCREEN "\033[?1049h\033[?25l"
#define LEAVE_SCREEN "\033[?25h\033[?1049l"

/* terminal_open     takes over the screen; returns 0 if input or output is not a terminal
 * terminal_close    gives it back
 * terminal_key      waits some milliseconds, or FOREVER, for a key
 */

#ifdef _WIN32

#include <conio.h>
#include <windows.h>

static DWORD saved_mode;

static int terminal_open(void) {
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    if (!GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &saved_mode)) return 0;
    if (!GetConsoleMode(screen, &saved_mode)) return 0;
    SetConsoleMode(screen, saved_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    fputs(ENTER_SCREEN, stdout);
    return 1;
}

static void terminal_close(void) {
    fputs(LEAVE_SCREEN, stdout);
    fflush(stdout);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), saved_mode);
}

static int terminal_key(int wait) {
    if (wait != FOREVER && !_kbhit()) {
        Sleep((DWORD)wait);
        return KEY_NONE;
    }
    int key = _getch();
    if (key != 0 && key != 224) return key;
    key = _getch();
    return key == 'K' ? KEY_LEFT : key == 'M' ? KEY_RIGHT : KEY_NONE;
}

#else

#include <poll.h>
#include <termios.h>
#include <unistd.h>

static struct termios saved_mode;

static int terminal_open(void) {
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &saved_mode) != 0) return 0;
    struct termios mode = saved_mode;
    mode.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
    fputs(ENTER_SCREEN, stdout);
    return 1;
}

static void terminal_close(void) {
    fputs(LEAVE_SCREEN, stdout);
    fflush(stdout);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_mode);
}

static int next_byte(int wait) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    unsigned char byte;
    if (poll(&input, 1, wait) <= 0) return KEY_NONE;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_END;
}

static int terminal_key(int wait) {
    int key = next_byte(wait);
    if (key != ESCAPE) return key;
    /* An arrow is an escape, '[' or 'O', any numbers, and a letter. */
    key = next_byte(20);
    if (key != '[' && key != 'O') return KEY_NONE;
    do key = next_byte(20);
    while (key >= '0' && key <= ';');
    return key == 'D' ? KEY_LEFT : key == 'C' ? KEY_RIGHT : KEY_NONE;
}

#endif
#endif

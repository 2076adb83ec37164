// zuma.hpp compiles among the headers that games include, and leaves their macros as they were.

#ifdef HEADER_FIRST
#include "zuma.hpp"
#endif

#ifdef _WIN32
#include <winsock2.h>
#include <windows.h>
#include <d3d11.h>
#include <dsound.h>
#include <windowsx.h>
#include <xinput.h>
#else
#include <X11/Xlib.h>
#include <X11/Xos.h>
#include <X11/Xutil.h>
#include <curses.h>
#include <term.h>
#include <termios.h>
#endif

#include "zuma.hpp"

#ifndef _WIN32
static_assert(std::is_same_v<Status, int>);
#ifndef max_colors
#error "the macro of term.h is gone"
#endif
#endif

bool is_bad_text(const zuma::Error &error) { return error.status() == zuma::StatusCode::bad_text; }
int par() { return *zuma::solve("RRWWRRBBRR", "WB").shots; }

#undef Status
#undef max_colors
static_assert(std::is_same_v<zuma::Status, zuma::StatusCode> && zuma::max_colors == ZUMA_MAX_COLORS);

// zuma.hpp: the C++17 binding of zuma-solver. Header-only; link with the zuma library.
//
//     zuma::solve("RRWWRRBBRR", "WB").shots == 2
//
// Each name stands for the one in zuma.h, which is the reference. Failures throw zuma::Error. One
// thread uses a Solver at a time; only cancel() may be called from elsewhere.

#ifndef ZUMA_HPP
#define ZUMA_HPP

#if __cplusplus < 201703L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#error "zuma.hpp needs C++17. Use -std=c++17 or /std:c++17, or in CMake link to zuma::cpp."
#endif

// Xlib and curses have macros of these names. They are put back at the end of this file.
#pragma push_macro("Status")
#pragma push_macro("max_colors")
#pragma push_macro("move")
#undef Status
#undef max_colors
#undef move

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "zuma.h"

namespace zuma {

// Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
enum class Cascade {
    joined = ZUMA_CASCADE_JOINED,
    off = ZUMA_CASCADE_OFF,
    front = ZUMA_CASCADE_FRONT,
    back = ZUMA_CASCADE_BACK,
    either = ZUMA_CASCADE_EITHER,
};

enum class Status {
    null = ZUMA_ERROR_NULL,
    bad_text = ZUMA_ERROR_BAD_TEXT,
    bad_color = ZUMA_ERROR_BAD_COLOR,
    bad_option = ZUMA_ERROR_BAD_OPTION,
    bad_slot = ZUMA_ERROR_BAD_SLOT,
    bad_struct = ZUMA_ERROR_BAD_STRUCT,
    too_large = ZUMA_ERROR_TOO_LARGE,
    out_of_order = ZUMA_ERROR_OUT_OF_ORDER,
    short_buffer = ZUMA_ERROR_SHORT_BUFFER,
    out_of_memory = ZUMA_ERROR_OUT_OF_MEMORY,
    unsettled = ZUMA_ERROR_UNSETTLED,
    unmet_recipe = ZUMA_ERROR_UNMET_RECIPE,
    internal = ZUMA_ERROR_INTERNAL,
    bad_geometry = ZUMA_ERROR_BAD_GEOMETRY,
};

enum class EventKind {
    insert = ZUMA_EVENT_INSERT,
    pop = ZUMA_EVENT_POP,
    blast = ZUMA_EVENT_BLAST,
    sweep = ZUMA_EVENT_SWEEP,
};

enum class Goal {
    clear = ZUMA_GOAL_CLEAR,
    best_effort = ZUMA_GOAL_BEST_EFFORT,
};

enum class Grade {
    none = ZUMA_GRADE_NONE,
    pop = ZUMA_GRADE_POP,
    beside = ZUMA_GRADE_BESIDE,
    any = ZUMA_GRADE_ANY,
};

enum class Method {
    auto_ = ZUMA_METHOD_AUTO,
    astar = ZUMA_METHOD_ASTAR,
    bfs = ZUMA_METHOD_BFS,
};

enum class Outcome {
    unknown = ZUMA_OUTCOME_UNKNOWN,
    solved = ZUMA_OUTCOME_SOLVED,
    optimal = ZUMA_OUTCOME_OPTIMAL,
    impossible = ZUMA_OUTCOME_IMPOSSIBLE,
};

enum class Special {
    none = ZUMA_SPECIAL_NONE,
    wild = ZUMA_SPECIAL_WILD,
    blast = ZUMA_SPECIAL_BLAST,
    sweep = ZUMA_SPECIAL_SWEEP,
};

enum class Stop {
    done = ZUMA_STOP_DONE,
    paused = ZUMA_STOP_PAUSED,
    work_limit = ZUMA_STOP_WORK_LIMIT,
    time_limit = ZUMA_STOP_TIME_LIMIT,
    memory_limit = ZUMA_STOP_MEMORY_LIMIT,
    cancelled = ZUMA_STOP_CANCELLED,
    out_of_memory = ZUMA_STOP_OUT_OF_MEMORY,
};

enum class Task {
    solve = ZUMA_TASK_SOLVE,
    moves = ZUMA_TASK_MOVES,
    grade = ZUMA_TASK_GRADE,
    advise = ZUMA_TASK_ADVISE,
    measure = ZUMA_TASK_MEASURE,
    view = ZUMA_TASK_VIEW,
};

// The number of colors. Colors 0 to 7 are written R Y B G W P O C.
inline constexpr int max_colors = ZUMA_MAX_COLORS;
// The most entries in a list of counts or of odds, which has one for each number up to sweep. No ball has the
// number 8, so that entry must be 0.
inline constexpr int max_kinds = ZUMA_MAX_KINDS;
// The most balls in a chain to solve.
inline constexpr int max_solve_balls = ZUMA_MAX_SOLVE_BALLS;
// The most balls in any chain. A chain grows during play.
inline constexpr int max_chain_balls = ZUMA_MAX_CHAIN_BALLS;
// The most balls in a hand, unlimited colors aside.
inline constexpr int max_hand_balls = ZUMA_MAX_HAND_BALLS;
// The most balls in a queue.
inline constexpr int max_queue_balls = ZUMA_MAX_QUEUE_BALLS;
// The most solutions that are counted. In a report it stands for "at least as many".
inline constexpr int max_solutions = ZUMA_MAX_SOLUTIONS;
// The most points of all paths together.
inline constexpr int max_path_points = ZUMA_MAX_PATH_POINTS;
// The most flying balls of a field.
inline constexpr int max_flying_balls = ZUMA_MAX_FLYING_BALLS;
// In a hand, the count of a color that never runs out. As a room or as the balls to come, no limit.
inline constexpr int unlimited = ZUMA_UNLIMITED;
// In a chain, the end of one track and the start of the next, written "/". It takes an index like a ball and counts
// toward the limits on length, so the slots on its two sides are the ends of two tracks. It never matches or pops,
// and a chain is cleared when only breaks are left.
inline constexpr std::uint8_t break_ = ZUMA_BREAK;
// In a chain, what a bomb adds to the color of the ball that carries it. It is written "!" after the letter. When
// that ball is removed, so are those within the radius on its track.
inline constexpr std::uint8_t bomb = ZUMA_BOMB;
// A special ball, written "?", for a chain, a hand or a queue. It matches every ball, and never takes a color.
inline constexpr std::uint8_t wild = ZUMA_WILD;
// A special ball, written "!", for a hand or a queue. It removes the ball that it hits, and those within the radius
// on its track.
inline constexpr std::uint8_t blast = ZUMA_BLAST;
// A special ball, written "~", for a hand or a queue. It removes every ball of the color that it hits, on all
// tracks. It cannot hit a wild.
inline constexpr std::uint8_t sweep = ZUMA_SWEEP;
// The slot of a shot that throws its ball away.
inline constexpr int discard = ZUMA_DISCARD;

// The rules, the method and the limits. A limit of 0 means none.
struct Options {
    // The shortest run that pops: 3, 4 or 5. Default 3.
    int match_length = 3;
    // A Method value. Default Method::auto_.
    Method method = Method::auto_;
    // A Goal value. Default Goal::clear.
    Goal goal = Goal::clear;
    // Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000.
    std::int64_t work_limit = 3000000000;
    // Time that a task may spend inside steps while this is set. Default 0.
    std::int64_t time_limit_micros = 0;
    // Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB whatever this says.
    // Lowering it during a task stops growth, and the next task frees the excess. The copies of paths, a field and
    // a feed count toward it, but are made even if they exceed it. A pack counts too, and is refused if it does not
    // fit.
    std::int64_t memory_limit_bytes = 268435456;
    // The work units that Task::advise plans to take. More gives better advice. The default, 0, stands for about a
    // millisecond's worth.
    std::int64_t effort = 0;
    // A Cascade value: what pops where balls meet across a gap. Default Cascade::joined.
    Cascade cascade = Cascade::joined;
    // The balls that a blast or a bomb removes on each side: 0 to 8. Default 3.
    int radius = 3;
};

// One ball into one slot, or thrown away.
struct Shot {
    // The slot, counted from 0, which is before the first ball. The chain's length is after the last. Or discard.
    // For a blast or a sweep it is the index of the ball that is hit.
    int slot = 0;
    // A color, or a special ball.
    int color = 0;
    // With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0.
    int window_index = 0;

    friend bool operator==(const Shot &left, const Shot &right) {
        return left.slot == right.slot &&
               left.color == right.color &&
               left.window_index == right.window_index;
    }
    friend bool operator!=(const Shot &left, const Shot &right) { return !(left == right); }
};

// How to make one shot on a field.
struct Aim {
    // The slot of the view's chain that it goes into, counted from 0. Or discard, for a shot that leaves the field.
    // For a blast or a sweep it is the index of the ball that is hit.
    int slot = 0;
    // The ball that it hits, counted from 0 in the list that zuma_set_field was given, or empty if that ball is
    // still flying or it hits none.
    std::optional<int> ball = std::nullopt;
    // True if it goes in on the side toward the hole, and otherwise false.
    bool is_in_front = false;
    // Where the shooter must be. Only one that slides has a choice.
    float x = 0;
    float y = 0;
    // The direction to fire in, of length 1.
    float dx = 0;
    float dy = 0;
    // How far the shooter may be off to either side: in radians, or along its slide.
    float tolerance = 0;
    // Where the shot's center is when it lands, or when it is past every path.
    float hit_x = 0;
    float hit_y = 0;
    // How long after the moment that the field shows that is.
    float time = 0;
};

// The state of a task after a step. Every claim in it is true, whatever stopped the step.
struct Report {
    // A Stop value: why the step returned. Default Stop::paused.
    Stop stop = Stop::paused;
    // An Outcome value: what is known about the puzzle. Unknown while advising or generating.
    Outcome outcome = Outcome::unknown;
    // The length of the best plan so far, or empty.
    std::optional<int> shots = std::nullopt;
    // A best plan has at least this many shots. 0 if the puzzle is impossible.
    int lower_bound = 0;
    // The balls that the plan leaves, or empty with no plan. Only best effort leaves any.
    std::optional<int> balls_left = std::nullopt;
    // The first shot of the plan, if `shots` is at least 1, or the shot that advice prefers.
    std::optional<Shot> hint = std::nullopt;
    // The work units that the task has taken.
    std::int64_t work = 0;
    // Task::grade: a Grade value, as soon as it is known.
    Grade grade = Grade::none;
    // Task::grade: the number of first shots, or empty until all of them are valued.
    std::optional<int> first_shots = std::nullopt;
    // Task::grade: how many of them start a shortest plan, or empty.
    std::optional<int> keeping_par = std::nullopt;
    // Task::grade: how many of them leave the puzzle winnable, or empty.
    std::optional<int> keeping_win = std::nullopt;
    // Generation: the number of levels that are ready.
    int levels = 0;
    // Task::measure: the number of shortest plans, up to max_solutions, or empty until they are counted. Two that
    // pass through the same positions are one.
    std::optional<int> solutions = std::nullopt;
    // Task::measure: a casual player needs about 2 to this power tries, rounded to hundredths, or empty if the
    // puzzle is impossible, or until it is rated.
    std::optional<double> difficulty = std::nullopt;
    // On a field, the number of aims that are ready.
    int aims = 0;
    // The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is absent on a
    // chain, while there is no hint, and for a discard when no shot can leave the field.
    std::optional<Aim> aim = std::nullopt;
};

// A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if the whole
// field keeps to them.
struct Shooter {
    // The point that it turns about, or one end of its slide. Default 0.
    float x = 0;
    // Default 0.
    float y = 0;
    // The speed of a shot, which must be set. Default 0.
    float speed = 0;
    // The distance between the centers of two balls that touch on a track, which must be set. Default 0.
    float ball_size = 0;
    // The diameter of a shot, which lands when it touches a ball. The default, 0, means `ball_size`.
    float shot_size = 0;
    // How far ahead of the shooter a shot starts. Default 0.
    float muzzle = 0;
    // How long after the moment that the field shows a shot starts. Default 0.
    float delay = 0;
    // From one end of its slide to the other. A shooter that turns has none. Default 0.
    float slide_x = 0;
    // Default 0.
    float slide_y = 0;
    // The direction in which a shooter that slides fires, of any length. One that turns has none. Default 0.
    float dx = 0;
    // Default 0.
    float dy = 0;
    // Advice keeps its last hint until another is better by this many shots, 0 to 10. Default 0.25.
    float steadiness = 0.25f;
};

// What to generate. The same recipe gives the same levels on every platform and in every release.
struct Recipe {
    // The generator version: 1 or 2. Any field from `max_length` on that is not 0 selects version 2, but for
    // `radius`. Default 1.
    int version = 1;
    // Any number. Default 0.
    std::uint64_t seed = 0;
    // A seed stands for an endless list of levels, and a run takes them from this index on, passing over any chain
    // that it already has. Default 0.
    std::uint64_t offset = 0;
    // The number of levels, 1 to 10,000. Default 1.
    int count = 1;
    // The number of balls on the chain, or with `max_length` the least. Default 24.
    int length = 24;
    // The number of colors, 2 to 8. Each of them is on every chain. Default 4.
    int colors = 4;
    // Default 3.
    int match_length = 3;
    // The lowest par. Default 1.
    int min_par = 1;
    // The highest par. Default 4,096, which no chain exceeds.
    int max_par = 4096;
    // The balls that the hand or queue holds beyond par. Default 0.
    int slack = 0;
    // The longest starting run. The default, 0, means one less than the match length, or one more under a cascade
    // that pops a run on one side.
    int longest_run = 0;
    // A Grade value that every level must have. Default Grade::none.
    Grade grade = Grade::none;
    // The most balls on the chain. The default, 0, means `length`.
    int max_length = 0;
    // The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest run is 1.
    int max_singles = 0;
    // 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand.
    int window = 0;
    // True if a shot may throw its ball away, which needs a window. Default false.
    bool discard = false;
    // True if every level must have exactly one solution. Default false.
    bool unique = false;
    // True if the levels are spread over the ranges of par, length and difficulty. They are then kept in order of
    // difficulty, so read them when the run has ended. Default false.
    bool ramp = false;
    // The lowest difficulty. Default 0.
    double min_difficulty = 0;
    // The highest difficulty. The default, 0, means any.
    double max_difficulty = 0;
    // A Cascade value, under which the pars hold. Default Cascade::joined.
    Cascade cascade = Cascade::joined;
    // The radius of a blast: 0 to 8. Default 3.
    int radius = 3;
    // A Special value: a ball that every level holds, and needs to reach par. Default Special::none.
    Special special = Special::none;
};

// How balls join the back of one track.
struct Feed {
    // The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at most 1024.
    // It is empty if that is not known. On a field the chain rolls on at this pace after the last ball has joined,
    // so it stays the same then.
    std::optional<float> per_shot = std::nullopt;
    // The balls that have yet to join: 0 for none, or empty if no end is known.
    std::optional<int> coming = std::nullopt;
    // The balls of feed that are held back when a shot on this track makes matching balls meet across the gap of a
    // pop, whether or not they pop in turn. At most 1024. Default 0.
    float recoil = 0;

    friend bool operator==(const Feed &left, const Feed &right) {
        return left.per_shot == right.per_shot &&
               left.coming == right.coming &&
               left.recoil == right.recoil;
    }
    friend bool operator!=(const Feed &left, const Feed &right) { return !(left == right); }
};

// The best that can be done after one first shot.
struct MoveValue {
    Shot shot = {};
    // An Outcome value, about the plans that start with this shot.
    Outcome outcome = Outcome::unknown;
    // The length of the best such plan, this shot included, or empty.
    std::optional<int> shots = std::nullopt;
    // The best such plan has at least this many shots. 0 if there is none.
    int lower_bound = 0;
    // The balls that the plan leaves, or empty with no plan.
    std::optional<int> balls_left = std::nullopt;
    // The runs that those balls make, or empty with no plan. Best effort breaks ties by it.
    std::optional<int> runs_left = std::nullopt;
};

// How good one shot looks to Task::advise. It is an estimate, never a proof.
struct MoveScore {
    Shot shot = {};
    // About how many shots it costs beyond the hint, with the risk of losing counted as shots. The hint has 0, and
    // no shot has less.
    float score = 0;
};

// A point of a track's path. Balls roll in a straight line from each to the next.
struct PathPoint {
    float x = 0;
    float y = 0;
    // Its distance along the track, in the unit of x and y. It grows toward the hole.
    float along = 0;
    // Its track, counted from 0. Default 0.
    int track = 0;
    // True if shots pass over the balls from here to the next point: in a tunnel, or off the screen. Default false.
    bool is_hidden = false;

    friend bool operator==(const PathPoint &left, const PathPoint &right) {
        return left.x == right.x &&
               left.y == right.y &&
               left.along == right.along &&
               left.track == right.track &&
               left.is_hidden == right.is_hidden;
    }
    friend bool operator!=(const PathPoint &left, const PathPoint &right) { return !(left == right); }
};

// A ball on a track.
struct TrackBall {
    // A color, which may have bomb added, or wild.
    int color = 0;
    // Where its center is along its path. It may be before the entrance or past the hole, and is hidden there.
    float along = 0;
    // How fast `along` grows. It is negative for a ball that rolls back. Default 0.
    float speed = 0;
    // Its track, counted from 0. Default 0.
    int track = 0;
    // True if it has popped, and only takes up room until it vanishes. Default false.
    bool is_popping = false;
    // True if it is about to join its neighbors, and its run then pops if it is long enough: a shot that is sliding
    // in, or a ball that is being pulled across a gap. Default false.
    bool is_joining = false;
    // The game predicts that after this long the ball is at `future_along`. That is best at about the time when a
    // shot would reach it. The default, 0, means that the library predicts.
    float future_time = 0;
    // Default 0.
    float future_along = 0;

    friend bool operator==(const TrackBall &left, const TrackBall &right) {
        return left.color == right.color &&
               left.along == right.along &&
               left.speed == right.speed &&
               left.track == right.track &&
               left.is_popping == right.is_popping &&
               left.is_joining == right.is_joining &&
               left.future_time == right.future_time &&
               left.future_along == right.future_along;
    }
    friend bool operator!=(const TrackBall &left, const TrackBall &right) { return !(left == right); }
};

// A ball that has been shot, and has not landed.
struct FlyingBall {
    // A color, or a special ball.
    int color = 0;
    float x = 0;
    float y = 0;
    // How fast x grows.
    float vx = 0;
    // How fast y grows.
    float vy = 0;

    friend bool operator==(const FlyingBall &left, const FlyingBall &right) {
        return left.color == right.color &&
               left.x == right.x &&
               left.y == right.y &&
               left.vx == right.vx &&
               left.vy == right.vy;
    }
    friend bool operator!=(const FlyingBall &left, const FlyingBall &right) { return !(left == right); }
};

// One change to a chain. Indices count in the chain as the earlier events left it, so a game can apply the events
// in order to its own list of balls.
struct Event {
    // An EventKind value.
    EventKind kind = EventKind::insert;
    // The color of the balls, without any bomb. For a pop it is the first color in the run, or wild if it has none.
    // For what a blast or a bomb removes it is blast.
    int color = 0;
    // The index of the first ball, counted from 0.
    int start = 0;
    // The number of balls: 1 for an insertion.
    int count = 0;
    // 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb removes has
    // the depth of what set it off.
    int depth = 0;
};
// End of the generated part.

// For code in which Xlib's macro hides the name Status.
using StatusCode = Status;

// A refused call. what() names the cause and the place.
class Error : public std::runtime_error {
public:
    Error(Status status, const std::string &message) : runtime_error(message), status_(status) {}
    Status status() const noexcept { return status_; }

private:
    Status status_;
};

using Balls = std::vector<std::uint8_t>;  // A chain or a queue: one number a ball, or in a chain break_.
using Hand = std::array<int, max_colors>; // The count of each color.
using Odds = std::array<int, max_colors>; // The weight of each color.
// A hand or odds with special balls. The index is a ball's number, as in hand[wild], and entry 8 is 0.
using FullHand = std::array<int, max_kinds>;

struct Solution : Report {
    std::vector<Shot> plan;
};

struct Advice : Report {
    std::vector<MoveScore> scores;
};

// A generated level, or one of a pack, with its rules.
struct Level {
    Balls chain;
    Hand hand{}; // Only the colors. full_hand() adds `specials`.
    int par = -1; // A generated level's is proven. One from a pack is only stated, and is -1 if the pack states none.
    Balls queue = {}; // If the level has a window, the balls of full_hand() in order.
    int match_length = 3;
    int window = 0; // 0 for a hand.
    bool discard = false;
    Cascade cascade = Cascade::joined;
    int radius = 3;
    std::array<int, 3> specials{}; // The counts of wilds, blasts and sweeps.
    // As set_mask, set_room and set_feed take them.
    std::vector<bool> mask = {};
    std::vector<int> room = {};
    std::vector<Feed> feed = {};
    std::string name = {}; // In UTF-8, as all text of a pack is.
    int line = 0;          // In the pack that it was read from, from 1 up.
    // The text of its cell in each column that the library does not read, by title.
    std::map<std::string, std::string> others = {};

    FullHand full_hand() const {
        FullHand all{};
        for (std::size_t i = 0; i < hand.size(); ++i) all[i] = hand[i];
        for (std::size_t i = 0; i < specials.size(); ++i) all[wild + i] = specials[i];
        return all;
    }
};

// What is wrong with a pack. Lines and columns count from 1.
struct Problem {
    int line = 0;
    std::optional<int> column; // Empty for the whole line.
    // Whether it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.
    bool is_error = false;
    std::string message;
};

// The levels of a pack that are beyond doubt, and its problems.
struct Pack {
    std::vector<Level> levels;
    std::vector<Problem> problems;
};

// The position that a task has made of a field, as set_chain, set_mask and set_room take it.
struct View {
    Balls chain;            // As it is about to be. Each track has the ball nearest to its hole first.
    std::vector<bool> mask; // For each slot, whether a shot can reach it.
    std::vector<int> room;  // For each track, how many more balls fit.
};

namespace detail {

using Counts = std::array<std::uint32_t, max_kinds>;

// Text overloads are templates, so that a braced list such as {0, 0} is never taken for text.
template <class T> using IfText = std::enable_if_t<std::is_convertible_v<const T &, std::string_view>>;

// Converts to an unsigned type, and refuses what would wrap.
template <class T> T fit(std::int64_t value, const char *name, Status status = Status::bad_option) {
    if (value >= 0 && static_cast<std::int64_t>(static_cast<T>(value)) == value) return static_cast<T>(value);
    throw Error(status, std::string(name) + " is " + std::to_string(value) + ", which is out of range");
}

inline std::string terminated(std::string_view text) {
    const std::size_t nul = text.find('\0');
    if (nul == text.npos) return std::string(text);
    throw Error(Status::bad_text, "the text holds a NUL (at position " + std::to_string(nul) + ")");
}

inline void expect_ok(ZumaStatus status) {
    if (status != ZUMA_OK) throw Error(static_cast<Status>(status), zuma_status_text(status));
}

template <class Raw> Raw initialized(ZumaStatus(ZUMA_CALL *init)(Raw *, std::size_t)) {
    Raw raw;
    expect_ok(init(&raw, sizeof raw));
    return raw;
}

template <std::size_t N> Counts counts_of(const std::array<int, N> &hand, const char *name = "a count") {
    Counts counts{};
    for (std::size_t i = 0; i < hand.size(); ++i) counts[i] = fit<std::uint32_t>(hand[i], name);
    return counts;
}

// As many of the counts as the list holds, from `first` on.
template <class List> List part_of(const Counts &counts, std::size_t first = 0) {
    List list{};
    for (std::size_t i = 0; i < list.size(); ++i) list[i] = static_cast<int>(counts[first + i]);
    return list;
}

// Generated from zuma.h by bindings/tools/declarations.py. Do not edit.
inline ZumaOptions to_c(const Options &value) {
    ZumaOptions raw = initialized(zuma_options_init);
    raw.match_length = fit<std::uint32_t>(value.match_length, "match_length", Status::bad_option);
    raw.method = static_cast<std::uint32_t>(value.method);
    raw.goal = static_cast<std::uint32_t>(value.goal);
    raw.work_limit = fit<std::uint64_t>(value.work_limit, "work_limit", Status::bad_option);
    raw.time_limit_micros = fit<std::uint64_t>(value.time_limit_micros, "time_limit_micros", Status::bad_option);
    raw.memory_limit_bytes = fit<std::uint64_t>(value.memory_limit_bytes, "memory_limit_bytes", Status::bad_option);
    raw.effort = fit<std::uint64_t>(value.effort, "effort", Status::bad_option);
    raw.cascade = static_cast<std::uint32_t>(value.cascade);
    raw.radius = fit<std::uint32_t>(value.radius, "radius", Status::bad_option);
    return raw;
}

inline ZumaShot to_c(const Shot &value) {
    ZumaShot raw{};
    raw.slot = value.slot;
    raw.color = fit<std::uint8_t>(value.color, "color", Status::bad_color);
    raw.window_index = fit<std::uint8_t>(value.window_index, "window_index", Status::bad_option);
    return raw;
}

inline Shot from_c(const ZumaShot &raw) {
    Shot value;
    value.slot = static_cast<int>(raw.slot);
    value.color = static_cast<int>(raw.color);
    value.window_index = static_cast<int>(raw.window_index);
    return value;
}

inline Aim from_c(const ZumaAim &raw) {
    Aim value;
    value.slot = static_cast<int>(raw.slot);
    if (raw.ball > -1) value.ball = static_cast<int>(raw.ball);
    value.is_in_front = raw.is_in_front != 0;
    value.x = raw.x;
    value.y = raw.y;
    value.dx = raw.dx;
    value.dy = raw.dy;
    value.tolerance = raw.tolerance;
    value.hit_x = raw.hit_x;
    value.hit_y = raw.hit_y;
    value.time = raw.time;
    return value;
}

inline Report from_c(const ZumaReport &raw) {
    Report value;
    value.stop = static_cast<Stop>(raw.stop);
    value.outcome = static_cast<Outcome>(raw.outcome);
    if (raw.shots > -1) value.shots = static_cast<int>(raw.shots);
    value.lower_bound = static_cast<int>(raw.lower_bound);
    if (raw.balls_left > -1) value.balls_left = static_cast<int>(raw.balls_left);
    if (raw.has_hint) value.hint = from_c(raw.hint);
    value.work = static_cast<std::int64_t>(raw.work);
    value.grade = static_cast<Grade>(raw.grade);
    if (raw.first_shots > -1) value.first_shots = static_cast<int>(raw.first_shots);
    if (raw.keeping_par > -1) value.keeping_par = static_cast<int>(raw.keeping_par);
    if (raw.keeping_win > -1) value.keeping_win = static_cast<int>(raw.keeping_win);
    value.levels = static_cast<int>(raw.levels);
    if (raw.solutions > -1) value.solutions = static_cast<int>(raw.solutions);
    if (raw.difficulty > -1) value.difficulty = raw.difficulty;
    value.aims = static_cast<int>(raw.aims);
    if (raw.has_aim) value.aim = from_c(raw.aim);
    return value;
}

inline ZumaShooter to_c(const Shooter &value) {
    ZumaShooter raw = initialized(zuma_shooter_init);
    raw.x = value.x;
    raw.y = value.y;
    raw.speed = value.speed;
    raw.ball_size = value.ball_size;
    raw.shot_size = value.shot_size;
    raw.muzzle = value.muzzle;
    raw.delay = value.delay;
    raw.slide_x = value.slide_x;
    raw.slide_y = value.slide_y;
    raw.dx = value.dx;
    raw.dy = value.dy;
    raw.steadiness = value.steadiness;
    return raw;
}

inline ZumaRecipe to_c(const Recipe &value) {
    ZumaRecipe raw = initialized(zuma_recipe_init);
    raw.version = fit<std::uint32_t>(value.version, "version", Status::bad_option);
    raw.seed = value.seed;
    raw.offset = value.offset;
    raw.count = fit<std::uint32_t>(value.count, "count", Status::bad_option);
    raw.length = fit<std::uint32_t>(value.length, "length", Status::bad_option);
    raw.colors = fit<std::uint32_t>(value.colors, "colors", Status::bad_option);
    raw.match_length = fit<std::uint32_t>(value.match_length, "match_length", Status::bad_option);
    raw.min_par = fit<std::uint32_t>(value.min_par, "min_par", Status::bad_option);
    raw.max_par = fit<std::uint32_t>(value.max_par, "max_par", Status::bad_option);
    raw.slack = fit<std::uint32_t>(value.slack, "slack", Status::bad_option);
    raw.longest_run = fit<std::uint32_t>(value.longest_run, "longest_run", Status::bad_option);
    raw.grade = static_cast<std::uint32_t>(value.grade);
    raw.max_length = fit<std::uint32_t>(value.max_length, "max_length", Status::bad_option);
    raw.max_singles = fit<std::uint32_t>(value.max_singles, "max_singles", Status::bad_option);
    raw.window = fit<std::uint32_t>(value.window, "window", Status::bad_option);
    raw.discard = static_cast<std::uint32_t>(value.discard);
    raw.unique = static_cast<std::uint32_t>(value.unique);
    raw.ramp = static_cast<std::uint32_t>(value.ramp);
    raw.min_difficulty = value.min_difficulty;
    raw.max_difficulty = value.max_difficulty;
    raw.cascade = static_cast<std::uint32_t>(value.cascade);
    raw.radius = fit<std::uint32_t>(value.radius, "radius", Status::bad_option);
    raw.special = static_cast<std::uint32_t>(value.special);
    return raw;
}

inline ZumaFeed to_c(const Feed &value) {
    ZumaFeed raw{};
    raw.per_shot = value.per_shot.value_or(float{-1});
    raw.coming = fit<std::uint32_t>(value.coming.value_or(int{2147483647}), "coming", Status::bad_option);
    raw.recoil = value.recoil;
    return raw;
}

inline Feed from_c(const ZumaFeed &raw) {
    Feed value;
    if (raw.per_shot != -1) value.per_shot = raw.per_shot;
    if (raw.coming != 2147483647) value.coming = static_cast<int>(raw.coming);
    value.recoil = raw.recoil;
    return value;
}

inline MoveValue from_c(const ZumaMoveValue &raw) {
    MoveValue value;
    value.shot = from_c(raw.shot);
    value.outcome = static_cast<Outcome>(raw.outcome);
    if (raw.shots > -1) value.shots = static_cast<int>(raw.shots);
    value.lower_bound = static_cast<int>(raw.lower_bound);
    if (raw.balls_left > -1) value.balls_left = static_cast<int>(raw.balls_left);
    if (raw.runs_left > -1) value.runs_left = static_cast<int>(raw.runs_left);
    return value;
}

inline MoveScore from_c(const ZumaMoveScore &raw) {
    MoveScore value;
    value.shot = from_c(raw.shot);
    value.score = raw.score;
    return value;
}

inline ZumaPathPoint to_c(const PathPoint &value) {
    ZumaPathPoint raw{};
    raw.x = value.x;
    raw.y = value.y;
    raw.along = value.along;
    raw.track = fit<std::uint32_t>(value.track, "track", Status::bad_option);
    raw.is_hidden = static_cast<std::uint32_t>(value.is_hidden);
    return raw;
}

inline ZumaTrackBall to_c(const TrackBall &value) {
    ZumaTrackBall raw{};
    raw.color = fit<std::uint32_t>(value.color, "color", Status::bad_color);
    raw.along = value.along;
    raw.speed = value.speed;
    raw.track = fit<std::uint32_t>(value.track, "track", Status::bad_option);
    raw.is_popping = static_cast<std::uint32_t>(value.is_popping);
    raw.is_joining = static_cast<std::uint32_t>(value.is_joining);
    raw.future_time = value.future_time;
    raw.future_along = value.future_along;
    return raw;
}

inline ZumaFlyingBall to_c(const FlyingBall &value) {
    ZumaFlyingBall raw{};
    raw.color = fit<std::uint32_t>(value.color, "color", Status::bad_color);
    raw.x = value.x;
    raw.y = value.y;
    raw.vx = value.vx;
    raw.vy = value.vy;
    return raw;
}

inline Event from_c(const ZumaEvent &raw) {
    Event value;
    value.kind = static_cast<EventKind>(raw.kind);
    value.color = static_cast<int>(raw.color);
    value.start = static_cast<int>(raw.start);
    value.count = static_cast<int>(raw.count);
    value.depth = static_cast<int>(raw.depth);
    return value;
}
// End of the generated part.

template <class Raw> auto from_c(const std::vector<Raw> &raw) {
    std::vector<decltype(from_c(Raw{}))> items;
    items.reserve(raw.size());
    for (const Raw &item : raw) items.push_back(from_c(item));
    return items;
}

template <class Item> auto to_c(const std::vector<Item> &items) {
    std::vector<decltype(to_c(Item{}))> raw;
    raw.reserve(items.size());
    try {
        for (const Item &item : items) raw.push_back(to_c(item));
    } catch (const Error &error) {
        throw Error(error.status(), error.what() + (" (at position " + std::to_string(raw.size()) + ")"));
    }
    return raw;
}

// Owns a ZumaSolver, and turns the failures of calls on it into exceptions.
class Handle {
public:
    Handle() {
        ZumaSolver *solver = nullptr;
        detail::expect_ok(zuma_solver_new(&solver));
        solver_.reset(solver);
    }

    ZumaSolver *get() const noexcept { return solver_.get(); }

    void expect_ok(ZumaStatus status) const {
        if (status == ZUMA_OK) return;
        throw Error(static_cast<Status>(status), solver_ ? zuma_message(get()) : "the solver was moved from");
    }

    template <class Function, class... Args> void call(Function function, Args... args) const {
        expect_ok(function(get(), args...));
    }

    // Calls a function that ends with an output array: once for the length, and once for the items.
    template <class Item, class Function, class... Args>
    std::vector<Item> fetch(Function function, Args... args) const {
        std::size_t length = 0;
        const ZumaStatus status = function(get(), args..., nullptr, 0, &length);
        if (status == ZUMA_OK) return {}; // A shot with no events has been made already.
        if (status != ZUMA_ERROR_SHORT_BUFFER) expect_ok(status);
        std::vector<Item> items(length + 1); // Text needs room for its NUL.
        call(function, args..., items.data(), items.size(), &length);
        items.resize(length);
        return items;
    }

    Balls parse_balls(std::string_view text) const {
        return fetch<std::uint8_t>(zuma_parse_balls, terminated(text).c_str());
    }

    Balls parse_queue(std::string_view text) const {
        return fetch<std::uint8_t>(zuma_parse_queue, terminated(text).c_str());
    }

    template <class List> List parse_hand(std::string_view text) const {
        Counts counts{};
        std::size_t length = 0;
        call(zuma_parse_hand, terminated(text).c_str(), counts.data(), counts.size(), &length);
        if (length <= List{}.size()) return part_of<List>(counts);
        const std::string place = " (at position " + std::to_string(text.find_first_of("?!~")) + ")";
        throw Error(Status::bad_text, "a Hand holds only colors, so read a special ball with parse_full_hand" + place);
    }

    template <class Function, class... Args> std::string text(Function function, Args... args) const {
        const auto letters = fetch<char>(function, args...);
        return {letters.begin(), letters.end()};
    }

    std::string format_hand(const Counts &counts) const { return text(zuma_format_hand, counts.data(), counts.size()); }

    Level pack_level(std::size_t index, const ZumaPackLevel &raw) const {
        const auto cell = [&](const char *title) { return text(zuma_get_pack_cell, index, title); };
        Level level;
        level.chain = parse_balls(cell("chain"));
        const Counts counts = counts_of(parse_hand<FullHand>(cell("hand")));
        level.hand = part_of<Hand>(counts);
        level.specials = part_of<decltype(Level::specials)>(counts, wild);
        if (raw.window) level.queue = parse_queue(cell("hand"));
        level.par = raw.par;
        level.match_length = static_cast<int>(raw.match_length);
        level.window = static_cast<int>(raw.window);
        level.discard = raw.discard != 0;
        level.cascade = static_cast<Cascade>(raw.cascade);
        level.radius = static_cast<int>(raw.radius);
        for (const auto reaches : fetch<std::uint8_t>(zuma_get_pack_mask, index)) level.mask.push_back(reaches != 0);
        for (const auto balls : fetch<std::uint32_t>(zuma_get_pack_room, index)) level.room.push_back(static_cast<int>(balls));
        level.feed = from_c(fetch<ZumaFeed>(zuma_get_pack_feed, index));
        level.name = cell("name");
        level.line = static_cast<int>(raw.line);
        for (std::size_t other = 0; other < raw.others; ++other) {
            const std::string title = text(zuma_get_pack_title, index, other);
            level.others[title] = cell(title.c_str());
        }
        return level;
    }

private:
    struct Free {
        void operator()(ZumaSolver *solver) const noexcept { zuma_solver_free(solver); }
    };
    std::unique_ptr<ZumaSolver, Free> solver_;
};

} // namespace detail

// A reusable solver: options, a position, and at most one task. It can be moved, but not copied.
class Solver {
public:
    Solver() = default;
    explicit Solver(const Options &options) { set_options(options); }

    // The limits apply from the next step on, so raising one lets a stopped task go on.
    void set_options(const Options &options) {
        const ZumaOptions raw = detail::to_c(options);
        handle_.call(zuma_set_options, &raw);
        options_ = options;
    }

    // Sets the chain, in place of any field, for tasks started later, and removes the mask, the room and the feed.
    void set_chain(const Balls &chain) { handle_.call(zuma_set_chain, chain.data(), chain.size()); }
    template <class Text, class = detail::IfText<Text>> void set_chain(const Text &chain) {
        set_chain(handle_.parse_balls(chain));
    }

    // Sets the path of each track, from its entrance to its hole, for every later set_field.
    void set_paths(const std::vector<PathPoint> &points) {
        handle_.call(zuma_set_paths, detail::to_c(points).data(), points.size());
    }

    // Sets what the game has at this moment, in place of a chain, and removes the mask, the room and the feed.
    void set_field(const Shooter &shooter, const std::vector<TrackBall> &balls,
                   const std::vector<FlyingBall> &flying = {}) {
        const ZumaShooter raw = detail::to_c(shooter);
        handle_.call(zuma_set_field, &raw, detail::to_c(balls).data(), balls.size(), detail::to_c(flying).data(),
                     flying.size());
    }

    void set_hand(const Hand &hand) { handle_.call(zuma_set_hand, detail::counts_of(hand).data(), hand.size()); }
    // Overloads for a FullHand are templates, so that a braced list that fits both is a Hand.
    template <class = void> void set_hand(const FullHand &hand) {
        handle_.call(zuma_set_hand, detail::counts_of(hand).data(), hand.size());
    }
    template <class Text, class = detail::IfText<Text>> void set_hand(const Text &hand) {
        set_hand(handle_.parse_hand<FullHand>(hand));
    }

    // Sets a queue in place of a hand. Each shot takes one of the first `window` balls that are left.
    void set_queue(const Balls &queue, int window = 1, bool may_discard = false) {
        handle_.call(zuma_set_queue, queue.data(), queue.size(), detail::fit<std::uint32_t>(window, "window"),
                     may_discard ? 1u : 0u);
    }
    template <class Text, class = detail::IfText<Text>>
    void set_queue(const Text &queue, int window = 1, bool may_discard = false) {
        set_queue(handle_.parse_queue(queue), window, may_discard);
    }

    // Sets a level's chain, its hand or its queue, and all its rules. The other options stay.
    void set_level(const Level &level) {
        Solver().take(level); // A bad level is refused there, before it can change half of this position.
        take(level);
    }

    // Limits the first shot to the slots that are true. An empty mask removes it.
    void set_mask(const std::vector<bool> &mask) {
        const std::vector<std::uint8_t> bytes(mask.begin(), mask.end());
        handle_.call(zuma_set_mask, bytes.data(), bytes.size());
    }

    // For advice: how many more balls fit on each track. An empty list means that none can overflow.
    void set_room(const std::vector<int> &room) {
        std::vector<std::uint32_t> raw;
        for (const int balls : room) raw.push_back(detail::fit<std::uint32_t>(balls, "a room"));
        handle_.call(zuma_set_room, raw.data(), raw.size());
    }

    // For advice: how likely each color is to come. All 0 means the colors on the chain, evenly.
    void set_odds(const Odds &odds) {
        handle_.call(zuma_set_odds, detail::counts_of(odds, "a weight").data(), odds.size());
    }
    // The same with special balls. If no color has a weight, theirs are per cent.
    template <class = void> void set_odds(const FullHand &odds) {
        handle_.call(zuma_set_odds, detail::counts_of(odds, "a weight").data(), odds.size());
    }

    // For advice: how balls join each track. An empty list tells nothing.
    void set_feed(const std::vector<Feed> &feed) { handle_.call(zuma_set_feed, detail::to_c(feed).data(), feed.size()); }

    Report solve() { return run(zuma_solve); }

    Report advise() {
        start(Task::advise);
        return step();
    }

    void start(Task task = Task::solve) { handle_.call(zuma_start, static_cast<std::uint32_t>(task)); }

    void start_generating(const Recipe &recipe) {
        const ZumaRecipe raw = detail::to_c(recipe);
        handle_.call(zuma_start_generating, &raw);
        recipe_ = recipe;
    }

    // Advances the task by about `work` units or `micros` microseconds. 0 means no such allowance.
    Report step(std::int64_t work = 0, std::int64_t micros = 0) {
        return run(zuma_step, detail::fit<std::uint64_t>(work, "work"), detail::fit<std::uint64_t>(micros, "micros"));
    }

    // Stops the step that is running, or else the next one. Any thread may call it.
    void cancel() noexcept { zuma_cancel(handle_.get()); }

    // Drops the task and its results, and gives back the memory kept for reuse.
    void trim() { handle_.call(zuma_trim); }

    std::vector<Shot> plan() { return detail::from_c(handle_.fetch<ZumaShot>(zuma_get_plan)); }
    std::vector<MoveValue> moves() { return detail::from_c(handle_.fetch<ZumaMoveValue>(zuma_get_moves)); }
    std::vector<MoveScore> scores() { return detail::from_c(handle_.fetch<ZumaMoveScore>(zuma_get_scores)); }

    // The aim for each slot of the view that can be reached, and then one that leaves the field, if any does.
    std::vector<Aim> aims() { return detail::from_c(handle_.fetch<ZumaAim>(zuma_get_aims)); }

    // What the task has made of its field, or nothing until it has got that far.
    std::optional<View> view() {
        std::array<std::uint8_t, max_solve_balls + 1> chain, mask;
        std::array<std::uint32_t, max_solve_balls + 1> room;
        std::size_t balls = 0, places = 0, tracks = 0;
        handle_.call(zuma_get_view, chain.data(), chain.size(), &balls, mask.data(), mask.size(), &places, room.data(),
                     room.size(), &tracks);
        if (places == 0) return std::nullopt;
        View made{Balls(chain.data(), chain.data() + balls), std::vector<bool>(mask.data(), mask.data() + places), {}};
        for (std::size_t i = 0; i < tracks; ++i) made.room.push_back(static_cast<int>(room[i]));
        return made;
    }

    // The levels generated so far. A ramp keeps them in order of difficulty, so read it when the run has ended.
    std::vector<Level> levels() {
        std::vector<Level> made;
        std::array<std::uint8_t, max_solve_balls> chain;
        for (;;) {
            detail::Counts counts{};
            std::size_t balls = 0, colors = 0;
            std::int32_t par = 0;
            const ZumaStatus status = zuma_get_level(handle_.get(), made.size(), &par, chain.data(), chain.size(),
                                                     &balls, counts.data(), counts.size(), &colors);
            if (status == ZUMA_ERROR_OUT_OF_ORDER) return made;
            handle_.expect_ok(status);
            made.push_back({Balls(chain.data(), chain.data() + balls), detail::part_of<Hand>(counts), par,
                            handle_.fetch<std::uint8_t>(zuma_get_level_queue, made.size()), recipe_.match_length,
                            recipe_.window, recipe_.discard, recipe_.cascade, recipe_.radius,
                            detail::part_of<decltype(Level::specials)>(counts, wild)});
        }
    }

    // Makes a shot in the solver's own position, hand or queue included, and returns what happened.
    // It ends the task, and later ones start with the plan and the bound that still hold.
    std::vector<Event> play_shot(const Shot &shot) {
        const ZumaShot raw = detail::to_c(shot);
        return detail::from_c(handle_.fetch<ZumaEvent>(zuma_play_shot, &raw));
    }

    // Applies a shot to `chain` in place, and returns what happened. A failure leaves `chain` as it was.
    std::vector<Event> apply_shot(Balls &chain, const Shot &shot) {
        const ZumaShot raw = detail::to_c(shot);
        return change(chain, zuma_apply_shot, &raw);
    }

    // Closes gaps in `chain` with no shot, as apply_shot changes it. Each gap is the slot at which its balls now meet.
    std::vector<Event> close_gaps(Balls &chain, const std::vector<int> &gaps) {
        std::vector<std::uint32_t> raw;
        for (const int slot : gaps) raw.push_back(detail::fit<std::uint32_t>(slot, "a gap", Status::bad_slot));
        return change(chain, zuma_close_gaps, raw.data(), raw.size());
    }

private:
    // Calls a function that ends with a chain to change and its events.
    template <class Function, class... Args> std::vector<Event> change(Balls &chain, Function function, Args... args) {
        Balls after = chain;
        after.push_back(0);
        std::vector<ZumaEvent> events(chain.size() + 1);
        std::size_t balls = chain.size(), length = 0;
        handle_.call(function, args..., after.data(), after.size(), &balls, events.data(), events.size(), &length);
        after.resize(balls);
        events.resize(length);
        std::vector<Event> happened = detail::from_c(events);
        chain = std::move(after);
        return happened;
    }

    void take(const Level &level) {
        set_chain(level.chain);
        if (level.window || level.discard || !level.queue.empty()) set_queue(level.queue, level.window, level.discard);
        else set_hand(level.full_hand());
        Options options = options_;
        options.match_length = level.match_length;
        options.cascade = level.cascade;
        options.radius = level.radius;
        set_options(options);
        set_mask(level.mask);
        set_room(level.room);
        set_feed(level.feed);
    }

    // A pack is no larger than what the program makes of it, so it needs no limit.
    static Solver for_pack() {
        Options options;
        options.memory_limit_bytes = 0;
        return Solver(options);
    }

    friend Pack read_pack(std::string_view text);
    friend std::string write_pack(const std::vector<Level> &levels);
    friend std::string canonical(const Level &level);

    template <class Function, class... Args> Report run(Function function, Args... args) {
        ZumaReport raw = detail::initialized(zuma_report_init);
        handle_.call(function, args..., &raw);
        return detail::from_c(raw);
    }

    detail::Handle handle_;
    Options options_;
    Recipe recipe_; // Of the levels that it holds.
};

// The library's version: major * 1000000 + minor * 1000 + patch.
inline int version() noexcept { return static_cast<int>(zuma_version()); }

inline Balls parse_balls(std::string_view text) { return detail::Handle().parse_balls(text); }
inline Balls parse_queue(std::string_view text) { return detail::Handle().parse_queue(text); }
inline Hand parse_hand(std::string_view text) { return detail::Handle().parse_hand<Hand>(text); }
inline FullHand parse_full_hand(std::string_view text) { return detail::Handle().parse_hand<FullHand>(text); }

inline std::string format_balls(const Balls &balls) {
    return detail::Handle().text(zuma_format_balls, balls.data(), balls.size());
}

inline std::string format_hand(const Hand &hand) { return detail::Handle().format_hand(detail::counts_of(hand)); }
template <class = void> std::string format_hand(const FullHand &hand) {
    return detail::Handle().format_hand(detail::counts_of(hand));
}

// Reads a pack in UTF-8. A row that is wrong or in doubt is left out, and has a problem.
inline Pack read_pack(std::string_view text) {
    const Solver solver = Solver::for_pack();
    const detail::Handle &handle = solver.handle_;
    handle.call(zuma_read_pack, text.data(), text.size());
    Pack pack;
    for (const ZumaPackLevel &raw : handle.fetch<ZumaPackLevel>(zuma_get_pack_levels))
        pack.levels.push_back(handle.pack_level(pack.levels.size(), raw));
    for (const ZumaPackProblem &raw : handle.fetch<ZumaPackProblem>(zuma_get_pack_problems))
        pack.problems.push_back({static_cast<int>(raw.line), raw.column < 0 ? std::nullopt : std::optional<int>(raw.column),
                                 raw.is_error != 0, handle.text(zuma_get_pack_message, pack.problems.size())});
    return pack;
}

// The levels as CSV in UTF-8.
inline std::string write_pack(const std::vector<Level> &levels) {
    Solver solver = Solver::for_pack();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        try {
            solver.take(levels[i]);
            solver.handle_.call(zuma_add_pack_level, detail::terminated(levels[i].name).c_str(), levels[i].par);
            for (const auto &[title, text] : levels[i].others)
                solver.handle_.call(zuma_add_pack_cell, detail::terminated(title).c_str(), detail::terminated(text).c_str());
        } catch (const Error &error) {
            throw Error(error.status(), error.what() + (" (at position " + std::to_string(i) + ")"));
        }
    }
    return solver.handle_.text(zuma_write_pack);
}

// Text that two levels share just if they are the same but for a mirror and the names of their colors.
inline std::string canonical(const Level &level) {
    Solver solver;
    solver.take(level);
    return solver.handle_.text(zuma_get_canonical);
}

// Solves one puzzle. The chain and the hand are each text, or Balls and a Hand or a FullHand.
template <class Chain = Balls, class Counts = Hand>
Solution solve(const Chain &chain, const Counts &hand, const Options &options = {}) {
    Solver solver(options);
    solver.set_chain(chain);
    solver.set_hand(hand);
    return {solver.solve(), solver.plan()};
}

// Advises a shooter whose current and next ball can swap. The chain and the queue are each text or Balls.
template <class Chain = Balls, class Queue = Balls>
Advice advise(const Chain &chain, const Queue &queue, const Options &options = {}) {
    Solver solver(options);
    solver.set_chain(chain);
    solver.set_queue(queue, 2);
    return {solver.advise(), solver.scores()};
}

} // namespace zuma

#pragma pop_macro("Status")
#pragma pop_macro("max_colors")
#pragma pop_macro("move")

#endif // ZUMA_HPP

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
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "zuma.h"

namespace zuma {

inline constexpr int max_colors = ZUMA_MAX_COLORS;
inline constexpr int max_solve_balls = ZUMA_MAX_SOLVE_BALLS;
inline constexpr int max_chain_balls = ZUMA_MAX_CHAIN_BALLS;
inline constexpr int max_hand_balls = ZUMA_MAX_HAND_BALLS;
inline constexpr int max_queue_balls = ZUMA_MAX_QUEUE_BALLS;
inline constexpr int max_solutions = ZUMA_MAX_SOLUTIONS;
inline constexpr int unlimited = ZUMA_UNLIMITED; // In a hand, a count that never runs out. As a room, no limit.
inline constexpr int discard = ZUMA_DISCARD;     // The slot of a shot that throws its ball away.

// In a chain, the end of one track and the start of the next.
inline constexpr std::uint8_t break_ = ZUMA_BREAK;

enum class Method { auto_ = ZUMA_METHOD_AUTO, astar = ZUMA_METHOD_ASTAR, bfs = ZUMA_METHOD_BFS };
enum class Goal { clear = ZUMA_GOAL_CLEAR, best_effort = ZUMA_GOAL_BEST_EFFORT };
enum class EventKind { insert = ZUMA_EVENT_INSERT, pop = ZUMA_EVENT_POP };

enum class Task {
    solve = ZUMA_TASK_SOLVE,
    moves = ZUMA_TASK_MOVES,
    grade = ZUMA_TASK_GRADE,
    advise = ZUMA_TASK_ADVISE,
    measure = ZUMA_TASK_MEASURE,
};

enum class Outcome {
    unknown = ZUMA_OUTCOME_UNKNOWN,
    solved = ZUMA_OUTCOME_SOLVED,
    optimal = ZUMA_OUTCOME_OPTIMAL,
    impossible = ZUMA_OUTCOME_IMPOSSIBLE,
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

enum class Grade {
    none = ZUMA_GRADE_NONE,
    pop = ZUMA_GRADE_POP,
    beside = ZUMA_GRADE_BESIDE,
    any = ZUMA_GRADE_ANY,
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
};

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

using Balls = std::vector<std::uint8_t>;  // A chain or a queue: one color number a ball, or in a chain break_.
using Hand = std::array<int, max_colors>; // The count of each color.
using Odds = std::array<int, max_colors>; // The weight of each color.

// The rules, the method and the limits. A limit of 0 means none.
struct Options {
    int match_length = 3;
    Method method = Method::auto_;
    Goal goal = Goal::clear;
    std::int64_t work_limit = 3'000'000'000;
    std::int64_t time_limit_micros = 0;
    std::int64_t memory_limit_bytes = 256 << 20;
    std::int64_t effort = 0; // The work that advice plans to take. 0 stands for the library's default.
};

// What to generate. The same recipe gives the same levels on every platform.
struct Recipe {
    int version = 1;
    std::uint64_t seed = 0, offset = 0;
    int count = 1, length = 24, colors = 4, match_length = 3;
    int min_par = 1, max_par = max_hand_balls, slack = 0, longest_run = 0;
    Grade grade = Grade::none;
    // Setting any of these selects version 2.
    int max_length = 0, max_singles = 0, window = 0;
    bool discard = false, unique = false, ramp = false;
    double min_difficulty = 0, max_difficulty = 0;
};

// One ball into one slot. Slot 0 is before the first ball.
struct Shot {
    int slot = 0, color = 0, window_index = 0;

    friend bool operator==(const Shot &left, const Shot &right) {
        return left.slot == right.slot && left.color == right.color &&
               left.window_index == right.window_index;
    }
    friend bool operator!=(const Shot &left, const Shot &right) { return !(left == right); }
};

// The state of a task after a step. What is not known is empty.
struct Report {
    Stop stop = Stop::paused;
    Outcome outcome = Outcome::unknown;
    std::optional<int> shots, balls_left;
    int lower_bound = 0;
    std::optional<Shot> hint;
    std::int64_t work = 0;
    Grade grade = Grade::none;
    std::optional<int> first_shots, keeping_par, keeping_win;
    int levels = 0;
    std::optional<int> solutions = std::nullopt; // max_solutions stands for at least as many.
    std::optional<double> difficulty = std::nullopt;
};

struct Solution : Report {
    std::vector<Shot> plan;
};

// The best that can be done after one first shot.
struct MoveValue {
    Shot shot;
    Outcome outcome = Outcome::unknown;
    std::optional<int> shots, balls_left;
    int lower_bound = 0;
    std::optional<int> runs_left = std::nullopt;
};

// About how many shots one shot costs beyond the hint. It is an estimate, never a proof.
struct MoveScore {
    Shot shot;
    float score = 0;
};

struct Advice : Report {
    std::vector<MoveScore> scores;
};

// One change to a chain, counted in the chain as the earlier events left it.
struct Event {
    EventKind kind = EventKind::insert;
    int color = 0, start = 0, count = 0, depth = 0;
};

// A generated level, with its proven par and the rules under which that holds.
struct Level {
    Balls chain;
    Hand hand{};
    int par = 0;
    Balls queue = {}; // If the recipe has a window, the balls of `hand` in order.
    int match_length = 3;
    int window = 0; // 0 for a hand.
    bool discard = false;
};

namespace detail {

using Counts = std::array<std::uint32_t, max_colors>;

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

template <class T> std::optional<T> known(T value) { return value < 0 ? std::nullopt : std::optional<T>(value); }

inline Counts counts_of(const Hand &hand, const char *name = "a count") {
    Counts counts{};
    for (std::size_t i = 0; i < hand.size(); ++i) counts[i] = fit<std::uint32_t>(hand[i], name);
    return counts;
}

inline Hand convert(const Counts &counts) {
    Hand hand{};
    for (std::size_t i = 0; i < hand.size(); ++i) hand[i] = static_cast<int>(counts[i]);
    return hand;
}

inline Shot convert(const ZumaShot &raw) { return {raw.slot, raw.color, raw.window_index}; }

inline MoveValue convert(const ZumaMoveValue &raw) {
    return {convert(raw.shot), static_cast<Outcome>(raw.outcome), known(raw.shots), known(raw.balls_left),
            raw.lower_bound, known(raw.runs_left)};
}

inline MoveScore convert(const ZumaMoveScore &raw) { return {convert(raw.shot), raw.score}; }

inline Event convert(const ZumaEvent &raw) {
    return {static_cast<EventKind>(raw.kind), static_cast<int>(raw.color), static_cast<int>(raw.start),
            static_cast<int>(raw.count), static_cast<int>(raw.depth)};
}

inline Report convert(const ZumaReport &raw) {
    return {static_cast<Stop>(raw.stop), static_cast<Outcome>(raw.outcome), known(raw.shots),
            known(raw.balls_left), raw.lower_bound,
            raw.has_hint ? std::optional<Shot>(convert(raw.hint)) : std::nullopt,
            static_cast<std::int64_t>(raw.work), static_cast<Grade>(raw.grade), known(raw.first_shots),
            known(raw.keeping_par), known(raw.keeping_win), static_cast<int>(raw.levels),
            known(static_cast<int>(raw.solutions)), known(raw.difficulty)};
}

template <class Raw> auto convert(const std::vector<Raw> &raw) {
    std::vector<decltype(convert(Raw{}))> items;
    items.reserve(raw.size());
    for (const Raw &item : raw) items.push_back(convert(item));
    return items;
}

// Owns a ZumaSolver, and turns the failures of calls on it into exceptions.
class Handle {
public:
    Handle() {
        ZumaSolver *solver = nullptr;
        const ZumaStatus status = zuma_solver_new(&solver);
        if (status != ZUMA_OK) throw Error(static_cast<Status>(status), zuma_status_text(status));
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
        if (status != ZUMA_ERROR_SHORT_BUFFER) expect_ok(status);
        std::vector<Item> items(length + 1); // Text needs room for its NUL.
        call(function, args..., items.data(), items.size(), &length);
        items.resize(length);
        return items;
    }

    Balls parse_balls(std::string_view text) const {
        return fetch<std::uint8_t>(zuma_parse_balls, terminated(text).c_str());
    }

    Hand parse_hand(std::string_view text) const {
        Counts counts{};
        std::size_t length = 0;
        call(zuma_parse_hand, terminated(text).c_str(), counts.data(), counts.size(), &length);
        return convert(counts);
    }

private:
    struct Free {
        void operator()(ZumaSolver *solver) const noexcept { zuma_solver_free(solver); }
    };
    std::unique_ptr<ZumaSolver, Free> solver_;
};

// The fields that a structured binding takes from a struct that has grown. A later field is reached only by
// its name, so that such a binding goes on compiling.
template <class T> struct Unpacked {};

template <> struct Unpacked<Options> {
    static constexpr std::tuple fields{&Options::match_length, &Options::method, &Options::goal, &Options::work_limit,
                                       &Options::time_limit_micros, &Options::memory_limit_bytes};
};

template <> struct Unpacked<Recipe> {
    static constexpr std::tuple fields{&Recipe::version, &Recipe::seed, &Recipe::offset, &Recipe::count,
                                       &Recipe::length, &Recipe::colors, &Recipe::match_length, &Recipe::min_par,
                                       &Recipe::max_par, &Recipe::slack, &Recipe::longest_run, &Recipe::grade};
};

template <> struct Unpacked<Report> {
    static constexpr std::tuple fields{&Report::stop, &Report::outcome, &Report::shots, &Report::balls_left,
                                       &Report::lower_bound, &Report::hint, &Report::work, &Report::grade,
                                       &Report::first_shots, &Report::keeping_par, &Report::keeping_win,
                                       &Report::levels};
};

template <> struct Unpacked<MoveValue> {
    static constexpr std::tuple fields{&MoveValue::shot, &MoveValue::outcome, &MoveValue::shots,
                                       &MoveValue::balls_left, &MoveValue::lower_bound};
};

template <> struct Unpacked<Level> {
    static constexpr std::tuple fields{&Level::chain, &Level::hand, &Level::par};
};

template <class T> using FieldCount = std::tuple_size<decltype(Unpacked<T>::fields)>;

template <std::size_t index, class T>
using Field = std::decay<decltype(std::declval<T>().*std::get<index>(Unpacked<T>::fields))>;

} // namespace detail

// For structured bindings only.
template <std::size_t index, class T, class = decltype(detail::Unpacked<std::decay_t<T>>::fields)>
constexpr auto &&get(T &&value) noexcept {
    return std::forward<T>(value).*std::get<index>(detail::Unpacked<std::decay_t<T>>::fields);
}

// A reusable solver: options, a position, and at most one task. It can be moved, but not copied.
class Solver {
public:
    Solver() = default;
    explicit Solver(const Options &options) { set_options(options); }

    // The limits apply from the next step on, so raising one lets a stopped task go on.
    void set_options(const Options &options) {
        ZumaOptions raw;
        handle_.expect_ok(zuma_options_init(&raw, sizeof raw));
        raw.match_length = detail::fit<std::uint32_t>(options.match_length, "match_length");
        raw.method = static_cast<std::uint32_t>(options.method);
        raw.goal = static_cast<std::uint32_t>(options.goal);
        raw.work_limit = detail::fit<std::uint64_t>(options.work_limit, "work_limit");
        raw.time_limit_micros = detail::fit<std::uint64_t>(options.time_limit_micros, "time_limit_micros");
        raw.memory_limit_bytes = detail::fit<std::uint64_t>(options.memory_limit_bytes, "memory_limit_bytes");
        raw.effort = detail::fit<std::uint64_t>(options.effort, "effort");
        handle_.call(zuma_set_options, &raw);
        options_ = options;
    }

    // Sets the chain for tasks started later, and removes the mask and the room.
    void set_chain(const Balls &chain) { handle_.call(zuma_set_chain, chain.data(), chain.size()); }
    template <class Text, class = detail::IfText<Text>> void set_chain(const Text &chain) {
        set_chain(handle_.parse_balls(chain));
    }

    void set_hand(const Hand &hand) { handle_.call(zuma_set_hand, detail::counts_of(hand).data(), hand.size()); }
    template <class Text, class = detail::IfText<Text>> void set_hand(const Text &hand) {
        set_hand(handle_.parse_hand(hand));
    }

    // Sets a queue in place of a hand. Each shot takes one of the first `window` balls that are left.
    void set_queue(const Balls &queue, int window = 1, bool may_discard = false) {
        handle_.call(zuma_set_queue, queue.data(), queue.size(), detail::fit<std::uint32_t>(window, "window"),
                     may_discard ? 1u : 0u);
    }
    template <class Text, class = detail::IfText<Text>>
    void set_queue(const Text &queue, int window = 1, bool may_discard = false) {
        set_queue(handle_.parse_balls(queue), window, may_discard);
    }

    // Sets a level's chain, its hand or its queue with its rules, and its match length. The other options stay.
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

    Report solve() { return run(zuma_solve); }

    Report advise() {
        start(Task::advise);
        return step();
    }

    void start(Task task = Task::solve) { handle_.call(zuma_start, static_cast<std::uint32_t>(task)); }

    void start_generating(const Recipe &recipe) {
        ZumaRecipe raw;
        handle_.expect_ok(zuma_recipe_init(&raw, sizeof raw));
        raw.version = detail::fit<std::uint32_t>(recipe.version, "version");
        raw.seed = recipe.seed;
        raw.offset = recipe.offset;
        raw.count = detail::fit<std::uint32_t>(recipe.count, "count");
        raw.length = detail::fit<std::uint32_t>(recipe.length, "length");
        raw.colors = detail::fit<std::uint32_t>(recipe.colors, "colors");
        raw.match_length = detail::fit<std::uint32_t>(recipe.match_length, "match_length");
        raw.min_par = detail::fit<std::uint32_t>(recipe.min_par, "min_par");
        raw.max_par = detail::fit<std::uint32_t>(recipe.max_par, "max_par");
        raw.slack = detail::fit<std::uint32_t>(recipe.slack, "slack");
        raw.longest_run = detail::fit<std::uint32_t>(recipe.longest_run, "longest_run");
        raw.grade = static_cast<std::uint32_t>(recipe.grade);
        raw.max_length = detail::fit<std::uint32_t>(recipe.max_length, "max_length");
        raw.max_singles = detail::fit<std::uint32_t>(recipe.max_singles, "max_singles");
        raw.window = detail::fit<std::uint32_t>(recipe.window, "window");
        raw.discard = recipe.discard;
        raw.unique = recipe.unique;
        raw.ramp = recipe.ramp;
        raw.min_difficulty = recipe.min_difficulty;
        raw.max_difficulty = recipe.max_difficulty;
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

    std::vector<Shot> plan() { return detail::convert(handle_.fetch<ZumaShot>(zuma_get_plan)); }
    std::vector<MoveValue> moves() { return detail::convert(handle_.fetch<ZumaMoveValue>(zuma_get_moves)); }
    std::vector<MoveScore> scores() { return detail::convert(handle_.fetch<ZumaMoveScore>(zuma_get_scores)); }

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
            made.push_back({Balls(chain.data(), chain.data() + balls), detail::convert(counts), par,
                            handle_.fetch<std::uint8_t>(zuma_get_level_queue, made.size()), recipe_.match_length,
                            recipe_.window, recipe_.discard});
        }
    }

    // Applies a shot to `chain` in place, and returns what happened. A failure leaves `chain` as it was.
    std::vector<Event> apply_shot(Balls &chain, const Shot &shot) {
        const ZumaShot raw{shot.slot, detail::fit<std::uint8_t>(shot.color, "color", Status::bad_color),
                           detail::fit<std::uint8_t>(shot.window_index, "window_index"), 0};
        Balls after = chain;
        after.push_back(0);
        std::vector<ZumaEvent> events(chain.size() / 3 + 2);
        std::size_t balls = chain.size(), length = 0;
        handle_.call(zuma_apply_shot, &raw, after.data(), after.size(), &balls, events.data(), events.size(), &length);
        after.resize(balls);
        events.resize(length);
        std::vector<Event> happened = detail::convert(events);
        chain = std::move(after);
        return happened;
    }

private:
    void take(const Level &level) {
        set_chain(level.chain);
        if (level.window || level.discard || !level.queue.empty()) set_queue(level.queue, level.window, level.discard);
        else set_hand(level.hand);
        Options options = options_;
        options.match_length = level.match_length;
        set_options(options);
    }

    template <class Function, class... Args> Report run(Function function, Args... args) {
        ZumaReport raw;
        handle_.expect_ok(zuma_report_init(&raw, sizeof raw));
        handle_.call(function, args..., &raw);
        return detail::convert(raw);
    }

    detail::Handle handle_;
    Options options_;
    Recipe recipe_; // Of the levels that it holds.
};

// The library's version: major * 1000000 + minor * 1000 + patch.
inline int version() noexcept { return static_cast<int>(zuma_version()); }

inline Balls parse_balls(std::string_view text) { return detail::Handle().parse_balls(text); }
inline Hand parse_hand(std::string_view text) { return detail::Handle().parse_hand(text); }

inline std::string format_balls(const Balls &balls) {
    const auto text = detail::Handle().fetch<char>(zuma_format_balls, balls.data(), balls.size());
    return {text.begin(), text.end()};
}

inline std::string format_hand(const Hand &hand) {
    const auto text = detail::Handle().fetch<char>(zuma_format_hand, detail::counts_of(hand).data(), hand.size());
    return {text.begin(), text.end()};
}

// Solves one puzzle. The chain and the hand are each text, or Balls and a Hand.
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

template <> struct std::tuple_size<zuma::Options> : zuma::detail::FieldCount<zuma::Options> {};
template <std::size_t i> struct std::tuple_element<i, zuma::Options> : zuma::detail::Field<i, zuma::Options> {};

template <> struct std::tuple_size<zuma::Recipe> : zuma::detail::FieldCount<zuma::Recipe> {};
template <std::size_t i> struct std::tuple_element<i, zuma::Recipe> : zuma::detail::Field<i, zuma::Recipe> {};

template <> struct std::tuple_size<zuma::Report> : zuma::detail::FieldCount<zuma::Report> {};
template <std::size_t i> struct std::tuple_element<i, zuma::Report> : zuma::detail::Field<i, zuma::Report> {};

template <> struct std::tuple_size<zuma::MoveValue> : zuma::detail::FieldCount<zuma::MoveValue> {};
template <std::size_t i> struct std::tuple_element<i, zuma::MoveValue> : zuma::detail::Field<i, zuma::MoveValue> {};

template <> struct std::tuple_size<zuma::Level> : zuma::detail::FieldCount<zuma::Level> {};
template <std::size_t i> struct std::tuple_element<i, zuma::Level> : zuma::detail::Field<i, zuma::Level> {};

#pragma pop_macro("Status")
#pragma pop_macro("max_colors")
#pragma pop_macro("move")

#endif // ZUMA_HPP

// A program written against the C++ binding of release 1.0. It uses every public item, and must build and
// pass unchanged with every later release. It relies only on what 1.0 promises, so never edit it.

#undef NDEBUG
#include <cassert>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "zuma.hpp"

namespace {

using zuma::Balls, zuma::EventKind, zuma::Goal, zuma::Grade, zuma::Hand, zuma::Method, zuma::Outcome;
using zuma::Shot, zuma::Solver, zuma::Status, zuma::Stop, zuma::Task;

constexpr int red = 0, yellow = 1, blue = 2;
// No exhaustive search finishes this one.
constexpr std::string_view endless_chain = "YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR", endless_hand = "R3Y2BG4";

template <class Enum> constexpr bool count(std::initializer_list<Enum> members, int value = 0, int step = 1) {
    for (const Enum member : members) {
        if (static_cast<int>(member) != value) return false;
        value += step;
    }
    return true;
}

static_assert(zuma::max_colors == 8 && zuma::max_solve_balls == 1024 && zuma::max_chain_balls == 8192);
static_assert(zuma::max_hand_balls == 4096 && zuma::max_queue_balls == 256);
static_assert(zuma::unlimited == 2147483647 && zuma::discard == -1);
static_assert(count({Method::auto_, Method::astar, Method::bfs}) && count({Goal::clear, Goal::best_effort}));
static_assert(count({Task::solve, Task::moves, Task::grade}) && count({EventKind::insert, EventKind::pop}));
static_assert(count({Outcome::unknown, Outcome::solved, Outcome::optimal, Outcome::impossible}));
static_assert(count({Stop::done, Stop::paused, Stop::work_limit, Stop::time_limit, Stop::memory_limit,
                     Stop::cancelled, Stop::out_of_memory}));
static_assert(count({Grade::none, Grade::pop, Grade::beside, Grade::any}));
static_assert(count({Status::null, Status::bad_text, Status::bad_color, Status::bad_option, Status::bad_slot,
                     Status::bad_struct, Status::too_large, Status::out_of_order, Status::short_buffer,
                     Status::out_of_memory, Status::unsettled, Status::unmet_recipe, Status::internal}, -2, -1));
static_assert(std::is_same_v<Balls, std::vector<std::uint8_t>> && std::is_same_v<Hand, std::array<int, 8>>);
static_assert(std::is_base_of_v<std::runtime_error, zuma::Error> && std::is_base_of_v<zuma::Report, zuma::Solution>);
static_assert(std::is_nothrow_move_constructible_v<Solver> && std::is_nothrow_move_assignable_v<Solver>);
static_assert(noexcept(std::declval<Solver &>().cancel()) && noexcept(zuma::version()));

template <class Call> bool refused(Status status, Call call) {
    try {
        call();
    } catch (const zuma::Error &error) {
        return error.status() == status && *error.what();
    }
    return false;
}

void text_is_read_and_written() {
    assert((zuma::parse_balls("r2Yb") == Balls{red, red, yellow, blue}));
    assert((zuma::parse_hand("RRRYB*") == Hand{3, 1, zuma::unlimited}));
    assert(zuma::format_balls({red, red, blue}) == "RRB" && zuma::format_balls({}) == "-");
    assert(zuma::format_hand({3, 1, zuma::unlimited}) == "R3YB*");
}

void one_call_solves() {
    zuma::Options options;
    assert(options.match_length == 3 && options.method == Method::auto_ && options.goal == Goal::clear);
    assert(options.work_limit > 0 && options.time_limit_micros == 0 && options.memory_limit_bytes > 0);
    for (const Method method : {Method::auto_, Method::astar, Method::bfs}) {
        options.method = method;
        const zuma::Solution solution = zuma::solve("RRWWRRBBRR", std::string("WB"), options);
        assert(solution.stop == Stop::done && solution.outcome == Outcome::optimal && solution.work > 0);
        assert(solution.shots.value() == 2 && solution.lower_bound == 2 && solution.balls_left.value() == 0);
        assert(solution.grade == Grade::none && !solution.first_shots && !solution.keeping_par && !solution.keeping_win);
        Balls chain = zuma::parse_balls("RRWWRRBBRR");
        for (const Shot &shot : solution.plan) Solver().apply_shot(chain, shot);
        assert(chain.empty() && solution.plan.size() == 2 && solution.hint.value() == solution.plan[0]);
    }
    const zuma::Solution none = zuma::solve({red, red}, {0, 1});
    assert(none.outcome == Outcome::impossible && !none.shots && !none.hint && none.plan.empty());
    const zuma::Solution effort = zuma::solve("RRYYYR", "Y", {4, Method::auto_, Goal::best_effort});
    assert(effort.shots == 1 && effort.balls_left == 3);
}

void queues_and_masks_apply() {
    Solver solver;
    solver.set_chain({red, red, yellow, yellow, red});
    solver.set_queue("BY");
    assert(solver.solve().outcome == Outcome::impossible);
    solver.set_queue({blue, yellow});
    assert(solver.solve().outcome == Outcome::impossible);
    solver.set_queue("BY", 1, true);
    assert((solver.solve().hint == Shot{zuma::discard, blue}) && solver.plan().size() == 2);
    solver.set_queue({blue, yellow}, 2, false);
    solver.set_mask({false, false, false, true, false, false});
    const Shot hint = solver.solve().hint.value();
    assert(hint.slot == 3 && hint.color == yellow && hint.window_index == 1);
    assert((hint == Shot{3, yellow, 1}) && (hint != Shot{3, yellow, 0}));
    solver.set_hand({0, 1});
    solver.set_mask({true, false, false, false, false, false});
    assert(solver.solve().outcome == Outcome::impossible);
    solver.set_mask({});
    assert(solver.solve().shots == 1);
}

void moves_are_valued_and_levels_graded() {
    Solver solver;
    solver.set_chain("RRYYR");
    solver.set_hand("Y4B");
    solver.start(Task::moves);
    assert(solver.step().stop == Stop::done);
    const std::vector<zuma::MoveValue> moves = solver.moves();
    assert(moves.size() == 12 && (moves[1].shot == Shot{1, yellow}) && moves[1].outcome == Outcome::optimal);
    assert(moves[1].shots.value() == 4 && moves[1].lower_bound == 4 && moves[1].balls_left.value() == 0);
    assert(moves[6].outcome == Outcome::impossible && !moves[6].shots && !moves[6].balls_left);
    solver.start(Task::grade);
    const zuma::Report report = solver.step();
    assert(report.grade == Grade::pop && report.first_shots == 12 && report.keeping_par == 3 && report.keeping_win == 6);
}

void allowances_and_limits_stop_a_task() {
    Solver solver(zuma::Options{3, Method::bfs});
    solver.set_chain(endless_chain);
    solver.set_hand(endless_hand);
    solver.start();
    solver.cancel();
    const zuma::Report report = solver.step();
    assert(report.stop == Stop::cancelled && report.outcome == Outcome::unknown);
    assert(solver.step(1).stop == Stop::paused && solver.step(0, 1).stop == Stop::paused);
    solver.set_options({3, Method::bfs, Goal::clear, 1, 0, 0});
    assert(solver.step().stop == Stop::work_limit);
    solver.trim();
    assert(refused(Status::out_of_order, [&] { solver.step(); }));
    assert(zuma::solve(endless_chain, endless_hand, {3, Method::bfs, Goal::clear, 0, 1}).stop == Stop::time_limit);
    assert(zuma::solve(endless_chain, endless_hand, {3, Method::bfs, Goal::clear, 0, 0, 1}).stop == Stop::memory_limit);
}

std::string made(const zuma::Recipe &recipe) {
    Solver solver;
    solver.start_generating(recipe);
    assert(solver.step().levels == recipe.count);
    std::string text;
    for (const zuma::Level &level : solver.levels()) {
        text += zuma::format_balls(level.chain) + " " + zuma::format_hand(level.hand) + " " + std::to_string(level.par) + ";";
    }
    return text;
}

void a_recipe_gives_the_levels_that_it_gave() {
    assert(made({}) == "RRGGBBYBRRBGGRRGGYRRGRRG R3Y4 7;");
    zuma::Recipe recipe{1, 7, 3, 2, 14, 3, 4, 6, 7, 1, 2, Grade::beside};
    assert(recipe.version == 1 && recipe.seed == 7 && recipe.offset == 3 && recipe.count == 2 && recipe.length == 14);
    assert(recipe.colors == 3 && recipe.match_length == 4 && recipe.min_par == 6 && recipe.max_par == 7);
    assert(recipe.slack == 1 && recipe.longest_run == 2 && recipe.grade == Grade::beside);
    assert(made(recipe) == "YYRRYYBBRBBRYY Y2B5 6;BBRRYRBBYBBRBB RY6 6;");
    recipe.length = 2;
    assert(refused(Status::unmet_recipe, [&] { made(recipe); }));
}

bool is(const zuma::Event &event, EventKind kind, int color, int start, int balls, int depth) {
    return event.kind == kind && event.color == color && event.start == start && event.count == balls && event.depth == depth;
}

void a_shot_has_events() {
    Balls chain = zuma::parse_balls("RRYYRB");
    const std::vector<zuma::Event> events = Solver().apply_shot(chain, {2, yellow});
    assert(chain == Balls{blue} && events.size() == 3 && is(events[0], EventKind::insert, yellow, 2, 1, 0));
    assert(is(events[1], EventKind::pop, yellow, 2, 3, 0) && is(events[2], EventKind::pop, red, 0, 3, 1));
}

void bad_input_has_its_status() {
    Balls empty;
    assert(refused(Status::bad_text, [] { zuma::parse_balls("RRX"); }));
    assert(refused(Status::bad_color, [] { Solver().set_chain(Balls{8}); }));
    assert(refused(Status::bad_option, [] { Solver().set_options({1}); }));
    assert(refused(Status::bad_slot, [&] { Solver().apply_shot(empty, {1, red}); }));
    assert(refused(Status::too_large, [] { zuma::solve("R1025", "R"); }));
    assert(refused(Status::internal, [] { throw zuma::Error(Status::internal, "a message"); }));
}

} // namespace

int main() {
    assert(zuma::version() >= 1000000);
    text_is_read_and_written();
    one_call_solves();
    queues_and_masks_apply();
    moves_are_valued_and_levels_graded();
    allowances_and_limits_stop_a_task();
    a_recipe_gives_the_levels_that_it_gave();
    a_shot_has_events();
    bad_input_has_its_status();
}

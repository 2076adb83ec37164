// A program written against the C++ binding of release 1.1. It uses all that this release added, and must build
// and pass unchanged with every later release. It relies only on what 1.1 promises, so never edit it.

#undef NDEBUG
#include <cassert>
#include <type_traits>

#include "zuma.hpp"

static_assert(zuma::break_ == 128 && zuma::max_solutions == 1000 && std::is_same_v<zuma::StatusCode, zuma::Status>);

static void tracks_and_runs_left() {
    zuma::Options options;
    options.goal = zuma::Goal::best_effort;
    zuma::Solver solver(options);
    solver.set_chain("RRYYR/B");
    solver.set_hand("B");
    solver.start(zuma::Task::moves);
    solver.step();
    assert(solver.moves()[6].runs_left == 4);
}

static void advice() {
    zuma::Options options;
    options.effort = 50000;
    zuma::Solver solver(options);
    solver.set_chain("B/RRYYR");
    solver.set_queue("RY", 2);
    solver.set_room({zuma::unlimited, 3});
    solver.set_odds(zuma::Odds{2, 1});
    assert(solver.advise().hint && solver.scores().size() == 16);
    solver.start(zuma::Task::advise);
    assert(solver.step().outcome == zuma::Outcome::unknown);

    const zuma::Advice once = zuma::advise("B/RRYYR", "RY", options);
    const zuma::MoveScore last = once.scores.at(15);
    assert(once.hint && last.shot.slot == 7 && last.score >= 0);
}

static void measures() {
    zuma::Solver solver;
    solver.set_chain("RRWWRRBBRR");
    solver.set_hand("WB");
    solver.start(zuma::Task::measure);
    const zuma::Report report = solver.step();
    assert(report.solutions == 2 && report.difficulty == 6.89);
}

static void generator_version_2() {
    zuma::Recipe recipe;
    recipe.version = 2, recipe.seed = 7, recipe.count = 2, recipe.colors = 3;
    recipe.length = 10, recipe.max_length = 14, recipe.min_par = 3, recipe.max_par = 4;
    recipe.window = 1, recipe.discard = recipe.unique = recipe.ramp = true, recipe.max_singles = 2;
    recipe.min_difficulty = 0.5, recipe.max_difficulty = 9;
    zuma::Solver solver;
    solver.start_generating(recipe);
    solver.step();
    const zuma::Level level = solver.levels().at(1);
    assert(zuma::format_balls(level.chain) == "RYRRBBRRYBBYYR" && zuma::format_balls(level.queue) == "BYBR");
}

int main() {
    tracks_and_runs_left();
    advice();
    measures();
    generator_version_2();
}

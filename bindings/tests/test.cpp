// Tests what is zuma.hpp's own; calls/table.txt has what all bindings share. Takes case files as arguments.

#include "zuma.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

namespace {

using namespace zuma;

void expect(bool holds, int line) {
    if (holds) return;
    std::cerr << "test.cpp:" << line << ": failed\n";
    std::exit(1);
}

template <class Call> bool refused(Status status, const char *words, Call call) {
    try {
        call();
    } catch (const Error &error) {
        if (error.status() == status && std::string(error.what()).find(words) != std::string::npos) return true;
        std::cerr << error.what() << "\n";
    }
    return false;
}

#define EXPECT(...) expect((__VA_ARGS__), __LINE__)
#define REFUSED(status, words, ...) EXPECT(refused(Status::status, words, [&] { __VA_ARGS__; }))

Solver at(const std::string &chain, const char *hand, const Options &options = {}) {
    Solver solver(options);
    solver.set_chain(chain);
    solver.set_hand(hand);
    return solver;
}

void cases_get_their_par_and_plans_replay(const char *path) {
    std::ifstream file(path);
    std::string line, kind, text, hand;
    int cases = 0, window = 0, may_discard = 0, par = 0;
    for (std::getline(file, line); std::getline(file, line); ++cases) {
        Options options;
        std::istringstream(line) >> kind >> text >> hand >> options.match_length >> window >> may_discard >> par;
        Solver solver = at(text, hand.c_str(), options);
        if (window) solver.set_queue(hand, window, may_discard);
        const Report report = solver.solve();
        EXPECT(report.shots.value_or(-1) == par && report.outcome == (par < 0 ? Outcome::impossible : Outcome::optimal));
        Balls chain = parse_balls(text);
        for (const Shot &shot : solver.plan()) solver.apply_shot(chain, shot);
        EXPECT(std::all_of(chain.begin(), chain.end(), [](auto ball) { return ball == break_; }) == (par >= 0));
    }
    EXPECT(cases > 0);
}

void a_braced_list_is_balls_or_counts_and_may_go_with_text() {
    EXPECT(solve({0, 0}, {unlimited}).shots == 1 && solve(Balls{0, 0}, "R").shots == 1);
    EXPECT(advise("RRYYR", {0, 1}).scores.size() == 12 && format_balls({}) == "-");
    Solver solver = at("RR", "R");
    solver.set_queue({1, 0}, 2);
    EXPECT(solver.solve().hint->window_index == 1);
}

void shots_are_equal_only_in_every_field() {
    const Shot shot{1, 1};
    EXPECT(shot == Shot{1, 1, 0} && shot != Shot{2, 1} && shot != Shot{1, 2} && shot != Shot{1, 1, 1});
}

void another_thread_cancels_a_step() {
    Options options;
    options.method = Method::bfs;
    options.work_limit = 0;
    options.memory_limit_bytes = 0;
    std::string chain;
    for (int i = 0; i < 20; ++i) chain += "RYBG";
    Solver solver = at(chain, "R*Y*B*G*", options);
    std::thread other([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        solver.cancel();
    });
    EXPECT(solver.solve().stop == Stop::cancelled);
    other.join();
}

void bad_input_is_named_and_changes_nothing() {
    Solver solver = at("RR", "R");
    Balls chain{0, 0};
    Recipe recipe;
    recipe.max_difficulty = std::nan("");
    REFUSED(bad_option, "difficulty", solver.start_generating(recipe));
    REFUSED(bad_color, "color 8", solver.set_chain({0, 8}));
    REFUSED(bad_color, "256", solver.apply_shot(chain, {0, 256}));
    REFUSED(bad_slot, "slot 3", solver.apply_shot(chain, {3, 0}));
    REFUSED(bad_option, "a room is -1", solver.set_room({-1}));
    REFUSED(bad_text, "parse_full_hand (at position 2)", zuma::parse_hand("R2?"));
    REFUSED(bad_option, "a weight is -1", solver.set_odds({1, -1}));
    REFUSED(bad_option, "9", solver.set_level({{1}, {1}, 1, {}, 9}));
    REFUSED(bad_option, "window", solver.set_level({{1}, {1}, 1, {0}}));
    EXPECT(chain.size() == 2 && solver.solve().shots == 1);
}

Shooter turning() {
    Shooter shooter;
    shooter.speed = 1000;
    shooter.ball_size = 20;
    return shooter;
}

void a_field_takes_braced_lists_and_empty_ones() {
    Solver solver;
    solver.set_paths({{0, 200, 0}, {410, 200, 410}});
    solver.set_field(turning(), {}, {});
    solver.set_feed({});
    solver.set_feed({{}});
    solver.start(Task::view);
    EXPECT(solver.step().stop == Stop::done && solver.view()->chain.empty() && solver.view()->mask.size() == 1);
    EXPECT(Feed{} == Feed{std::nullopt, std::nullopt, 0} && Feed{} != Feed{0.0f, 0});
}

void a_bad_number_of_a_field_is_named_with_its_place() {
    Solver solver;
    solver.set_paths({{0, 200, 0}, {410, 200, 410}});
    for (const float bad : {NAN, INFINITY, -INFINITY}) {
        Shooter shooter = turning();
        shooter.muzzle = bad;
        REFUSED(bad_geometry, "muzzle", solver.set_field(shooter, {}));
        REFUSED(bad_geometry, "(at position 1)", solver.set_paths({{0, 0, 0}, {bad, 0, 9}}));
        REFUSED(bad_geometry, "speed", solver.set_field(turning(), {{0, 100, bad}}));
        REFUSED(bad_geometry, "vy", solver.set_field(turning(), {}, {{0, 0, 0, 0, bad}}));
        solver.set_field(turning(), {});
        REFUSED(bad_option, "(at position 0)", solver.set_feed({{bad}}));
    }
    REFUSED(bad_color, "color is -1, which is out of range (at position 1)", solver.set_field(turning(), {{0, 9}, {-1, 50}}));
}

void a_move_hands_the_solver_on() {
    Solver solver = at("RR", "R");
    Solver owner = std::move(solver);
    REFUSED(null, "moved", solver.solve());
    EXPECT(owner.solve().shots == 1);
    solver = at("RRYY", "RY");
    EXPECT(solver.solve().shots == 2);
}

} // namespace

int main(int count, char **arguments) {
    for (int i = 1; i < count; ++i) cases_get_their_par_and_plans_replay(arguments[i]);
    a_braced_list_is_balls_or_counts_and_may_go_with_text();
    shots_are_equal_only_in_every_field();
    another_thread_cancels_a_step();
    bad_input_is_named_and_changes_nothing();
    a_field_takes_braced_lists_and_empty_ones();
    a_bad_number_of_a_field_is_named_with_its_place();
    a_move_hands_the_solver_on();
}

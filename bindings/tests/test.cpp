// Tests zuma.hpp. Takes case files as arguments, and prints results for the other bindings to match.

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

Solver endless(Options &options) {
    options.method = Method::bfs;
    std::string chain;
    for (int i = 0; i < 20; ++i) chain += "RYBG";
    return at(chain, "R*Y*B*G*", options);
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

void one_call_takes_text_or_numbers() {
    const Solution solution = solve("RRWWRRBBRR", "WB");
    EXPECT(solution.shots == 2 && solution.lower_bound == 2 && solution.balls_left == 0);
    EXPECT(solution.plan.size() == 2 && solution.hint == solution.plan[0]);
    EXPECT(solve({0, 0}, {unlimited}).shots == 1);
    EXPECT(!solve("", "").hint && !solve("RR", "Y").shots);
    EXPECT(format_balls(parse_balls("r2B")) == "RRB" && format_balls({}) == "-");
    EXPECT(parse_hand("R3B*") == Hand{3, 0, unlimited} && format_hand({3, 0, unlimited}) == "R3B*");
    EXPECT(version() == ZUMA_VERSION);
}

void defaults_are_those_of_the_library() {
    ZumaOptions raw;
    ZumaRecipe plain;
    EXPECT(zuma_options_init(&raw, sizeof raw) == ZUMA_OK && zuma_recipe_init(&plain, sizeof plain) == ZUMA_OK);
    const auto same = [](auto ours, auto theirs) { return static_cast<decltype(theirs)>(ours) == theirs; };
    const auto [match, method, goal, work, time, memory] = Options{};
    EXPECT(same(match, raw.match_length) && same(method, raw.method) && same(goal, raw.goal));
    EXPECT(same(work, raw.work_limit) && same(time, raw.time_limit_micros) && same(memory, raw.memory_limit_bytes));
    EXPECT(same(Options{}.effort, raw.effort));
    const auto [edition, seed, offset, count, length, colors, popping, min, max, slack, run, grade] = Recipe{};
    EXPECT(same(edition, plain.version) && same(seed, plain.seed) && same(offset, plain.offset));
    EXPECT(same(count, plain.count) && same(length, plain.length) && same(colors, plain.colors));
    EXPECT(same(popping, plain.match_length) && same(min, plain.min_par) && same(max, plain.max_par));
    EXPECT(same(slack, plain.slack) && same(run, plain.longest_run) && same(grade, plain.grade));
    const Recipe recipe;
    EXPECT(same(recipe.max_length, plain.max_length) && same(recipe.max_singles, plain.max_singles));
    EXPECT(same(recipe.window, plain.window) && same(recipe.discard, plain.discard));
    EXPECT(same(recipe.unique, plain.unique) && same(recipe.ramp, plain.ramp));
    EXPECT(same(recipe.min_difficulty, plain.min_difficulty) && same(recipe.max_difficulty, plain.max_difficulty));
}

void options_unpack_into_the_six_fields_of_the_first_release() {
    Options options{4, Method::bfs, Goal::best_effort, 5, 6, 7, 8};
    auto &[match, method, goal, work, time, memory] = options;
    EXPECT(match == 4 && method == Method::bfs && goal == Goal::best_effort && work == 5 && time == 6 && memory == 7);
    match = 5;
    EXPECT(options.match_length == 5 && options.effort == 8);
}

void reports_and_levels_unpack_into_the_fields_of_the_first_release() {
    const auto [stop, outcome, shots, balls_left, lower_bound, hint, work, grade, first, par, win, levels] =
        Report{Stop::done, Outcome::solved, 1, 2, 3, Shot{4, 5}, 6, Grade::any, 7, 8, 9, 10};
    EXPECT(stop == Stop::done && outcome == Outcome::solved && shots == 1 && balls_left == 2 && lower_bound == 3);
    EXPECT(hint == Shot{4, 5} && work == 6 && grade == Grade::any && first == 7 && par == 8 && win == 9 && levels == 10);
    const auto [chain, hand, least] = Level{{0, 0}, {1}, 1};
    EXPECT(chain == Balls{0, 0} && hand == Hand{1} && least == 1);
}

void steps_reach_the_answer_of_a_whole_solve() {
    Options options;
    options.method = Method::bfs;
    Solver solver = at("RRWWRRBBRRYY", "WBYR", options);
    const Report whole = solver.solve();
    solver.start();
    Report report = solver.step(100);
    EXPECT(report.stop == Stop::paused);
    while (report.stop == Stop::paused) report = solver.step(100);
    EXPECT(report.work == whole.work && report.hint == whole.hint);
    solver.trim();
    REFUSED(out_of_order, "no task", solver.step());
}

void each_limit_stops_a_task_and_so_does_another_thread() {
    Options options;
    options.work_limit = 1000;
    Solver solver = endless(options);
    EXPECT(solver.solve().stop == Stop::work_limit);
    options.work_limit = 0;
    options.time_limit_micros = 1000;
    solver.set_options(options);
    EXPECT(solver.step().stop == Stop::time_limit);
    options.time_limit_micros = 0;
    options.memory_limit_bytes = 1 << 18;
    solver.set_options(options);
    EXPECT(solver.step().stop == Stop::memory_limit);
    options.memory_limit_bytes = 0;
    solver.set_options(options);
    EXPECT(solver.step(0, 500).stop == Stop::paused);
    std::thread other([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        solver.cancel();
    });
    EXPECT(solver.step().stop == Stop::cancelled);
    other.join();
}

void masks_queues_and_best_effort_shape_the_hint() {
    Solver solver = at("RR", "R");
    solver.set_mask({false, false, true});
    EXPECT(solver.solve().hint == Shot{2, 0});
    solver.set_mask({});
    solver.set_queue("YR", 1, true);
    EXPECT(solver.solve().hint == Shot{discard, 1});
    solver.set_queue({1, 0}, 2);
    EXPECT(solver.solve().hint->window_index == 1);
    Options options;
    options.goal = Goal::best_effort;
    EXPECT(solve("RRBY", "R", options).balls_left == 2);
}

void the_grade_counts_the_move_values() {
    Solver solver = at("RRYY", "R4Y4");
    solver.start(Task::grade);
    const Report report = solver.step();
    EXPECT(report.grade == Grade::pop && report.first_shots == 10 && report.keeping_par == 8 && report.keeping_win == 10);
    solver.start(Task::moves);
    EXPECT(!solver.step().first_shots);
    const std::vector<MoveValue> moves = solver.moves();
    EXPECT(std::count_if(moves.begin(), moves.end(), [](const MoveValue &move) { return move.shots == 2; }) == 8);
    EXPECT(moves[6].shot == Shot{1, 1} && moves[6].outcome == Outcome::optimal && moves[6].balls_left == 0);
    EXPECT(moves[6].shots > 2 && moves[6].shots == moves[6].lower_bound);
    const auto &[shot, outcome, shots, balls_left, lower_bound] = moves[6];
    EXPECT(shot == moves[6].shot && outcome == Outcome::optimal && shots == lower_bound && balls_left == 0);
    Options options;
    options.goal = Goal::best_effort;
    solver = at("RYB", "R", options);
    solver.start(Task::moves);
    solver.step();
    EXPECT(solver.moves()[1].runs_left == 3 && solver.moves()[2].runs_left == 4);
}

Report measured(Solver solver) {
    solver.start(Task::measure);
    return solver.step();
}

void measures_count_the_solutions_and_rate_the_difficulty() {
    const Report easy = measured(at("RRYY", "RY")), impossible = measured(at("RY", "R"));
    EXPECT(easy.solutions == 4 && easy.difficulty >= 0 && easy.difficulty < measured(at("RRWWRRBBRR", "WB")).difficulty);
    EXPECT(measured(at("RRYYBBGGWWPPOO", "RYBGWPO")).solutions == max_solutions);
    EXPECT(impossible.solutions == 0 && !impossible.difficulty);
    EXPECT(!solve("RR", "R").solutions && !solve("RR", "R").difficulty);
}

void breaks_part_a_chain_into_tracks() {
    Balls chain{0, 0, break_, 1, 1};
    EXPECT(parse_balls("R2/Y2") == chain && format_balls(chain) == "RR/YY");
    EXPECT(solve(chain, "RY").shots == 2 && solve("/", "").shots == 0 && !solve("R/R", "R").shots);
    Solver().apply_shot(chain, {3, 1});
    EXPECT(chain == Balls{0, 0, break_});
}

void advice_has_a_hint_and_scores_but_proves_nothing() {
    Options options;
    options.effort = 200'000;
    const Advice advice = advise("RRYYR", {0, 1}, options);
    EXPECT(advice.stop == Stop::done && advice.outcome == Outcome::unknown && !advice.shots && !advice.balls_left);
    EXPECT(advice.hint && advice.hint->color == 1 && advice.hint->window_index == 1 && advice.scores.size() == 12);
    for (const auto &[shot, score] : advice.scores) EXPECT(shot == advice.hint ? score == 0 : score >= 0);
    EXPECT(advice.scores[6].shot == Shot{0, 1, 1} && advice.scores[6].score > 0.01f && advice.scores[6].score < 1e6f);
    EXPECT(!advise("/", "RY").hint && advise("/", "RY").scores.empty());

    Solver solver = at("RR/YY", "R");
    solver.set_mask({false, false, false, false, true, false});
    solver.set_room({unlimited, 9});
    solver.set_odds({3, 1});
    EXPECT(solver.advise().hint == Shot{4, 0} && solver.scores().size() == 1 && solver.plan().empty());
    solver.set_room({});
    solver.set_odds({});
    solver.start(Task::advise);
    EXPECT(solver.scores().empty() && solver.step().hint);
}

void advice_takes_its_effort_room_and_odds() {
    Options options;
    options.effort = 300'000;
    Solver solver = at("RRYBBYGRYYB/GGRBYYRB", "RB", options);
    solver.set_room({300, 2});
    solver.set_odds({1, 700, 0, 20});
    std::cout << solver.advise().work;
    for (const MoveScore &move : solver.scores()) std::cout << " " << static_cast<std::int64_t>(move.score * 1024);
    std::cout << "\n";
    EXPECT(solver.scores().size() == 42);
}

void events_tell_a_cascade() {
    Balls chain = parse_balls("BRRRYYR");
    std::ostringstream told;
    for (const Event &event : Solver().apply_shot(chain, {5, 1}))
        told << (event.kind == EventKind::pop ? '-' : '+') << event.color << event.start << event.count << event.depth;
    EXPECT(told.str() == "+1510-1430-0141" && chain == Balls{2});
}

void bad_input_is_refused_and_nothing_wraps() {
    Solver solver = at("RR", "R");
    Balls chain{0, 0};
    Options options;
    options.work_limit = -1;
    Recipe recipe;
    recipe.slack = -1;
    REFUSED(bad_text, "position 2", solver.set_chain("RRX"));
    REFUSED(bad_text, "NUL (at position 1)", solver.set_hand(std::string("R\0Y", 3)));
    REFUSED(bad_color, "color 8", solver.set_chain({0, 8}));
    REFUSED(too_large, "1024", solver.set_chain("R1025"));
    REFUSED(bad_option, "-1", solver.set_hand({-1}));
    REFUSED(bad_option, "window is -1", solver.set_queue("R", -1));
    REFUSED(bad_option, "work_limit is -1", solver.set_options(options));
    REFUSED(bad_option, "slack is -1", solver.start_generating(recipe));
    recipe = {};
    recipe.window = -1;
    REFUSED(bad_option, "window is -1", solver.start_generating(recipe));
    recipe = {};
    recipe.max_difficulty = std::nan("");
    REFUSED(bad_option, "difficulty", solver.start_generating(recipe));
    REFUSED(bad_option, "micros is -1", solver.step(0, -1));
    REFUSED(bad_slot, "mask", solver.set_mask({true}));
    REFUSED(bad_color, "256", solver.apply_shot(chain, {0, 256}));
    REFUSED(bad_slot, "slot 3", solver.apply_shot(chain, {3, 0}));
    REFUSED(bad_text, "break", solver.set_hand("R/Y"));
    REFUSED(bad_color, "break", solver.set_queue("R/Y"));
    REFUSED(bad_color, "break", solver.apply_shot(chain, {0, break_}));
    REFUSED(bad_option, "each track, so 1, but has 2", solver.set_room({5, 5}));
    REFUSED(bad_option, "a room is -1", solver.set_room({-1}));
    REFUSED(bad_option, "a weight is -1", solver.set_odds({1, -1}));
    REFUSED(bad_option, "effort is -1", solver.set_options({3, Method::auto_, Goal::clear, 0, 0, 0, -1}));
    REFUSED(out_of_order, "no task", solver.scores());
    EXPECT(chain.size() == 2);
    Solver owner = std::move(solver);
    REFUSED(null, "moved", solver.solve());
    EXPECT(owner.solve().shots == 1);
}

void levels_have_their_par_and_outlast_an_unmet_recipe() {
    Solver solver;
    solver.start_generating({1, UINT64_MAX - 1, 5, 3, 14, 3, 4, 4, 9, 2, 5, Grade::beside});
    EXPECT(solver.step().levels == 3);
    Options options;
    options.match_length = 4;
    for (const Level &level : solver.levels()) {
        EXPECT(solve(level.chain, level.hand, options).shots == level.par && level.queue.empty());
        std::cout << format_balls(level.chain) << " " << format_hand(level.hand) << " " << level.par << "\n";
    }
    Recipe recipe;
    recipe.count = 10;
    recipe.length = recipe.colors = 2;
    solver.start_generating(recipe);
    REFUSED(unmet_recipe, "", solver.step());
    EXPECT(!solver.levels().empty());
}

void a_ramp_of_unique_queue_levels_measures_as_its_recipe_asks() {
    Recipe recipe;
    recipe.count = 5;
    recipe.length = 12;
    recipe.max_length = 20;
    recipe.colors = recipe.max_singles = 3;
    recipe.window = 2;
    recipe.discard = recipe.unique = recipe.ramp = true;
    recipe.min_difficulty = 1.5;
    recipe.max_difficulty = 7.25;
    Solver solver;
    solver.start_generating(recipe);
    EXPECT(solver.step().levels == 5);
    double least = recipe.min_difficulty;
    for (const Level &level : solver.levels()) {
        EXPECT(level.match_length == 3 && level.window == 2 && level.discard);
        solver.set_level(level);
        solver.start(Task::measure);
        const Report report = solver.step();
        EXPECT(report.shots == level.par && report.solutions == 1 && parse_hand(format_balls(level.queue)) == level.hand);
        EXPECT(report.difficulty >= least && report.difficulty <= recipe.max_difficulty);
        least = *report.difficulty;
        std::cout << format_balls(level.chain) << " " << format_balls(level.queue) << " " << std::lround(least * 100) << "\n";
    }
}

void queue_levels_outlast_an_unmet_ramp() {
    Recipe recipe;
    recipe.count = 10;
    recipe.length = 4;
    recipe.colors = recipe.max_par = 2;
    recipe.window = 1;
    recipe.ramp = true;
    Solver solver;
    solver.start_generating(recipe);
    REFUSED(unmet_recipe, "", solver.step());
    EXPECT(!solver.levels().empty() && !solver.levels()[0].queue.empty());
}

void a_level_brings_its_match_length_and_a_recipe_must_then_agree() {
    Recipe recipe;
    recipe.match_length = 4;
    Solver solver;
    solver.start_generating(recipe);
    solver.step();
    const Level level = solver.levels().at(0);
    EXPECT(level.match_length == 4 && level.window == 0 && !level.discard);
    solver.set_level(level);
    REFUSED(bad_option, "match length", solver.start_generating({}));
    EXPECT(solver.levels().at(0).match_length == 4);
    REFUSED(bad_option, "9", solver.set_level({{0, 0}, {1}, 1, {}, 9}));
    REFUSED(bad_option, "window", solver.set_level({{0, 0}, {1}, 1, {0}}));
    EXPECT(solver.solve().shots == level.par);
}

} // namespace

int main(int count, char **arguments) {
    for (int i = 1; i < count; ++i) cases_get_their_par_and_plans_replay(arguments[i]);
    one_call_takes_text_or_numbers();
    defaults_are_those_of_the_library();
    options_unpack_into_the_six_fields_of_the_first_release();
    reports_and_levels_unpack_into_the_fields_of_the_first_release();
    steps_reach_the_answer_of_a_whole_solve();
    each_limit_stops_a_task_and_so_does_another_thread();
    masks_queues_and_best_effort_shape_the_hint();
    the_grade_counts_the_move_values();
    measures_count_the_solutions_and_rate_the_difficulty();
    breaks_part_a_chain_into_tracks();
    a_ramp_of_unique_queue_levels_measures_as_its_recipe_asks();
    advice_has_a_hint_and_scores_but_proves_nothing();
    advice_takes_its_effort_room_and_odds();
    events_tell_a_cascade();
    bad_input_is_refused_and_nothing_wraps();
    levels_have_their_par_and_outlast_an_unmet_recipe();
    queue_levels_outlast_an_unmet_ramp();
    a_level_brings_its_match_length_and_a_recipe_must_then_agree();
}

// A program written against the C++ binding of release 1.2. It uses all that this release added, and must build
// and pass unchanged with every later release. It relies only on what 1.2 promises, so never edit it.

#undef NDEBUG
#include <algorithm>
#include <cassert>
#include <cmath>

#include "zuma.hpp"

using zuma::Cascade;
using zuma::Special;

static_assert(zuma::wild == 9 && zuma::blast == 10 && zuma::sweep == 11 && zuma::bomb == 16 && zuma::max_kinds == 12);
static_assert(zuma::max_path_points == 65536 && zuma::max_flying_balls == 64);

enum { red, yellow, blue, green, white };

static const char pack_text[] =
    "name,chain,hand,par,match,cascade,radius,window,discard,mask,room,feed,coming,recoil,our tune\n"
    "'=\xD0\xAF,RRR!YB/?,R!~,3,4,either,1,2,yes,0..1 7,12 none,4.5 unknown,90 unknown,6 0,calm\n"
    "Bad,RR,R,,,sideways,,,,,,,,,\n";

template <class Call> static bool is_refused(zuma::Status status, Call call) {
    try {
        call();
    } catch (const zuma::Error &error) {
        return error.status() == status;
    }
    return false;
}

static bool is_near(float found, float wanted, float margin) { return std::abs(found - wanted) < margin; }

static void closes_to(Cascade cascade, const char *left, std::size_t pops) {
    zuma::Options options;
    options.cascade = cascade;
    zuma::Balls chain = zuma::parse_balls("RRRB/RBBB/RRR");
    assert(zuma::Solver(options).close_gaps(chain, {11, 3, 6}).size() == pops && zuma::format_balls(chain) == left);
}

static void cascades() {
    closes_to(Cascade::joined, "RRRB/RBBB/", 1);
    closes_to(Cascade::off, "RRRB/RBBB/RRR", 0);
    closes_to(Cascade::front, "B/RBBB/", 2);
    closes_to(Cascade::back, "RRRB/R/", 2);
    closes_to(Cascade::either, "B/R/", 3);
}

static void special_balls() {
    assert((zuma::parse_queue("R!?~") == zuma::Balls{red, zuma::blast, zuma::wild, zuma::sweep}));
    assert(zuma::parse_balls("Y!") == zuma::Balls(1, yellow + zuma::bomb));
    const zuma::FullHand blasts = zuma::parse_full_hand("!3");
    assert(blasts[zuma::blast] == 3 && zuma::format_hand(blasts) == "!3");
    zuma::Options options;
    options.radius = 1;
    assert(zuma::solve("RYBGWPO", blasts, options).shots == 3);

    zuma::Solver solver(options);
    solver.set_chain("GGRR!YG");
    solver.set_hand("R");
    assert(solver.play_shot({2, red}).at(2).kind == zuma::EventKind::blast);
    solver.set_chain("RRBRBRR");
    solver.set_hand(zuma::parse_full_hand("~"));
    assert(solver.play_shot({2, zuma::sweep}).at(0).kind == zuma::EventKind::sweep);
}

static void the_next_position() {
    zuma::Solver solver;
    solver.set_chain("RRYYBB");
    solver.set_hand("RYB");
    solver.play_shot(solver.solve().hint.value());
    solver.start();
    const zuma::Report report = solver.step(1);
    assert(report.outcome == zuma::Outcome::optimal && report.shots == 2 && !report.aim);
}

static void feed_and_odds() {
    zuma::Solver solver;
    zuma::FullHand odds{};
    odds[zuma::wild] = 101;
    assert(is_refused(zuma::Status::bad_option, [&] { solver.set_odds(odds); }));
    odds[zuma::wild] = 5;
    solver.set_odds(odds);
    solver.set_chain("RRYYR");
    solver.set_queue("BY", 2);
    const zuma::Feed feed{0.5f, 0, 6};
    assert(is_refused(zuma::Status::bad_option, [&] { solver.set_feed({feed, feed}); }));
    solver.set_feed({feed});
    assert(solver.advise().hint.value().color == yellow);
}

static void a_shooter_that_turns() {
    std::vector<zuma::PathPoint> points = {{0, 200, 0}, {600, 200, 600}, {}, {600, -200, 600, 1}};
    points[2].x = 0, points[2].y = -200, points[2].along = 0, points[2].track = 1, points[2].is_hidden = true;
    std::vector<zuma::TrackBall> balls = {
        {blue, 400}, {red, 240}, {red, 220}, {yellow, 200}, {yellow, 180}, {red, 160},
        {blue, 400}, {green, 300}, {white, 200}, {white, 180}, {white, 160},
    };
    for (std::size_t i = 6; i < balls.size(); ++i) balls[i].track = 1;
    balls[6].is_popping = balls[10].is_joining = true;
    zuma::FlyingBall flying;
    flying.color = blue, flying.x = 300, flying.y = 100, flying.vx = 900, flying.vy = 900;
    assert((flying == zuma::FlyingBall{blue, 300, 100, 900, 900}) && flying != zuma::FlyingBall{});
    assert((points[2] == zuma::PathPoint{0, -200, 0, 1, true}) && points[0] != points[1]);
    assert((balls[10] == zuma::TrackBall{white, 160, 0, 1, false, true}) && balls[0] != balls[6]);
    zuma::Shooter shooter;
    assert(shooter.steadiness == 0.25f);
    shooter.x = 170, shooter.y = 10, shooter.speed = 1000, shooter.ball_size = 20;
    shooter.shot_size = 10, shooter.muzzle = 30, shooter.delay = 0.25f;

    zuma::Solver solver;
    assert(is_refused(zuma::Status::bad_geometry, [&] { solver.set_paths({points[1], points[0]}); }));
    solver.set_paths(points);
    solver.set_field(shooter, balls, {flying});
    solver.start(zuma::Task::view);
    assert(!solver.view());
    const int ready = solver.step().aims;
    const zuma::View view = solver.view().value();
    assert(zuma::format_balls(view.chain) == "BBRRYYR/G" && !view.mask.at(9) && view.room.at(1) > 0);
    const std::vector<zuma::Aim> aims = solver.aims();
    assert(ready == static_cast<int>(aims.size()) && ready == std::count(view.mask.begin(), view.mask.end(), true) + 1);
    assert(aims.back().slot == zuma::discard && !aims.back().ball);

    solver.set_queue("YBGG");
    const zuma::Aim aim = solver.solve().aim.value();
    assert(aim.slot >= 4 && aim.slot <= 6 && aim.slot == aim.ball.value() + (aim.is_in_front ? 1 : 2));
    const float way = 30 + 1000 * (aim.time - 0.25f);
    assert(aim.x == 170 && aim.y == 10 && aim.tolerance > 0);
    assert(is_near(aim.hit_x, 170 + way * aim.dx, 2) && is_near(aim.hit_y, 10 + way * aim.dy, 2));
    assert(is_near(std::hypot(aim.hit_x - balls.at(*aim.ball).along, aim.hit_y - 200), 15, 2));
}

static void a_shooter_that_slides() {
    zuma::Shooter shooter;
    shooter.speed = 200, shooter.ball_size = 20;
    shooter.slide_x = 600, shooter.slide_y = 0, shooter.dx = 0, shooter.dy = 2;
    zuma::TrackBall rolling, foreseen;
    rolling.color = foreseen.color = red, rolling.along = foreseen.along = 100;
    rolling.speed = 100, foreseen.future_time = 1, foreseen.future_along = 200;
    zuma::Solver solver;
    solver.set_paths({{0, 200, 0}, {600, 200, 600}});
    for (const zuma::TrackBall &ball : {rolling, foreseen}) {
        solver.set_field(shooter, {ball});
        solver.set_hand("RR");
        const zuma::Aim aim = solver.solve().aim.value();
        assert(is_near(aim.x, 100 + 100 * aim.time, 22) && is_near(aim.time, 0.95f, 0.1f));
    }
}

static void is_the_level_of_the_pack(const zuma::Level &level) {
    assert(level.name == "=\xD0\xAF" && level.line == 2 && level.par == 3 && level.others.at("our tune") == "calm");
    assert(zuma::format_balls(level.chain) == "RRR!YB/?" && zuma::format_balls(level.queue) == "R!~");
    assert(level.specials[0] == 0 && level.specials[2] == 1 && zuma::format_hand(level.full_hand()) == "R!~");
    assert(level.match_length == 4 && level.cascade == Cascade::either && level.radius == 1);
    assert(level.window == 2 && level.discard && (level.room == std::vector<int>{12, zuma::unlimited}));
    assert((level.mask == std::vector<bool>{true, true, false, false, false, false, false, true}));
    const zuma::Feed feed = level.feed.at(0);
    assert(feed.per_shot == 4.5f && feed.coming == 90 && feed.recoil == 6);
    assert(feed != zuma::Feed{} && level.feed.at(1) == zuma::Feed{} && !level.feed[1].per_shot && !level.feed[1].coming);
    zuma::Solver solver;
    solver.set_level(level);
    assert(solver.solve().shots == 3);
}

static void packs() {
    const zuma::Pack pack = zuma::read_pack(pack_text);
    is_the_level_of_the_pack(pack.levels.at(0));
    is_the_level_of_the_pack(zuma::read_pack(zuma::write_pack(pack.levels)).levels.at(0));
    zuma::Level made;
    made.chain = zuma::parse_balls("RR");
    made.hand = zuma::parse_hand("R");
    assert(zuma::read_pack(zuma::write_pack({made})).levels.at(0).par == -1);
    std::size_t errors = 0;
    for (const zuma::Problem &problem : pack.problems) {
        assert(!problem.message.empty() && (!problem.is_error || (problem.line == 3 && problem.column == 6)));
        errors += problem.is_error;
    }
    assert(pack.levels.size() == 1 && errors == 1 && pack.problems.size() > errors);

    const std::vector<zuma::Level> levels = zuma::read_pack("RRY R\nBGG G\nBGG B\n").levels;
    assert(zuma::canonical(levels.at(0)) == zuma::canonical(levels.at(1)) && levels[0].par == -1);
    assert(zuma::canonical(levels.at(0)) != zuma::canonical(levels.at(2)));
}

static void generates(Cascade cascade, Special special, const char *chain, const char *hand, int par) {
    zuma::Recipe recipe;
    recipe.seed = 7, recipe.length = 12, recipe.colors = 3;
    recipe.cascade = cascade, recipe.radius = 1, recipe.special = special;
    zuma::Solver solver;
    solver.start_generating(recipe);
    solver.step();
    const zuma::Level level = solver.levels().at(0);
    assert(zuma::format_balls(level.chain) == chain && zuma::format_hand(level.full_hand()) == hand && level.par == par);
    assert(level.cascade == cascade && level.radius == 1);
    solver.set_level(level);
    assert(solver.solve().shots == par);
}

static void recipes() {
    generates(Cascade::off, Special::blast, "RRBBYBRRYYBB", "RYB!", 4);
    generates(Cascade::back, Special::sweep, "YYYYBRRRRBRR", "Y~", 2);
    generates(Cascade::front, Special::none, "YYYYBRRRRBRR", "R2B", 3);
    generates(Cascade::either, Special::wild, "YYYYBRRRRYRB", "YB?", 3);
}

int main() {
    cascades();
    special_balls();
    the_next_position();
    feed_and_odds();
    a_shooter_that_turns();
    a_shooter_that_slides();
    packs();
    recipes();
}

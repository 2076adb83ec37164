// The C++ part of `run`. It also times the library's own call, which each binding's time includes.

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "zuma.hpp"

template <class Call> double micros(Call call) {
    constexpr int calls = 2000;
    double least = 1e9;
    for (int round = 0; round < 15; ++round) {
        const std::clock_t start = std::clock();
        for (int i = 0; i < calls; ++i) call();
        least = std::min(least, 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / calls);
    }
    return least;
}

std::vector<zuma::TrackBall> make_balls() {
    std::vector<zuma::TrackBall> balls;
    for (int i = 0; i < 200; ++i) balls.push_back({i / 2 % 5, 20.5f * static_cast<float>(i), 30.5f});
    return balls;
}

int main() {
    const std::vector<zuma::PathPoint> path{{0, 200, 0}, {5000, 200, 5000}};
    const std::vector<zuma::TrackBall> balls = make_balls();
    zuma::Shooter shooter;
    shooter.speed = 1000;
    shooter.ball_size = 20;

    const zuma::detail::Handle handle;
    const ZumaShooter raw_shooter = zuma::detail::to_c(shooter);
    const std::vector<ZumaTrackBall> raw = zuma::detail::to_c(balls);
    handle.call(zuma_set_paths, zuma::detail::to_c(path).data(), path.size());
    std::printf("C %.1f\n", micros([&] { handle.call(zuma_set_field, &raw_shooter, raw.data(), raw.size(), nullptr, 0); }));

    zuma::Solver solver;
    solver.set_paths(path);
    std::printf("C++ %.1f %.1f\n", micros([&] { solver.set_field(shooter, balls); }),
                micros([&] { solver.set_field(shooter, make_balls()); }));
}

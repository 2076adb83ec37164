/* Lays a chain out on a field, with a spiral for each track. It computes in integers, and scales by powers of 2, so
 * every compiler gives the library the same floats. */
#include <string.h>

#include <zuma.h>

enum { MOST_SPIRALS = 8, SPIRAL_POINTS = 1024, POINT_SPACING = 4, BALL_SIZE = 12, FIXED_ONE = 4096 };

/* They wind inward about the origin, each outside the one before, and have a tunnel. */
static ZumaStatus set_spirals(ZumaSolver *solver, size_t tracks) {
    static ZumaPathPoint points[MOST_SPIRALS * SPIRAL_POINTS];
    ZumaPathPoint *point = points;
    for (uint32_t track = 0; track < tracks && track < MOST_SPIRALS; track++) {
        const int32_t first_radius = 110 + 6 * (int32_t)track; /* In points. */
        int32_t vx = POINT_SPACING * FIXED_ONE, vy = 0, x = 0, y = -first_radius * vx;
        for (int32_t i = 0; i < SPIRAL_POINTS; i++, point++) {
            point->x = (float)x / FIXED_ONE;
            point->y = (float)y / FIXED_ONE;
            point->along = (float)(POINT_SPACING * i);
            point->track = track;
            point->is_hidden = i / 16 == 5;
            vx -= vy / (first_radius - i / 16);
            vy += vx / (first_radius - i / 16);
            x += vx;
            y += vy;
        }
    }
    return zuma_set_paths(solver, points, (size_t)(point - points));
}

/* The balls roll, with a gap after the first nine. Some pop or join, the game predicts some, and one is flying. */
static ZumaStatus set_field(ZumaSolver *solver, const uint8_t *chain, size_t length, int slides) {
    static ZumaTrackBall balls[ZUMA_MAX_SOLVE_BALLS];
    const ZumaFlyingBall flying = {.color = 1, .x = 30, .y = -90, .vx = 250, .vy = -750};
    ZumaShooter shooter;
    size_t count = 0;
    uint32_t track = 0;
    int32_t along = 0;
    for (size_t i = length; i-- > 0;) {
        if (chain[i] == ZUMA_BREAK) {
            track++;
            along = 0;
            continue;
        }
        along += BALL_SIZE + 31 * (i == 8);
        ZumaTrackBall *ball = memset(&balls[count++], 0, sizeof *balls);
        ball->color = chain[i];
        ball->track = track;
        ball->along = (float)along;
        ball->speed = i > 8 ? 40 : 0;
        ball->is_popping = i == 20;
        ball->is_joining = i == 14;
        ball->future_time = length % 3 == 0 ? 0.5f : 0;
        ball->future_along = (float)(length % 3 == 0 ? along + 17 : 0);
    }
    ZumaStatus status = zuma_shooter_init(&shooter, sizeof shooter);
    shooter.x = slides ? -400 : 7;
    shooter.speed = 800;
    shooter.ball_size = BALL_SIZE;
    shooter.muzzle = 20;
    shooter.delay = 0.0625f;
    shooter.slide_x = slides ? 800 : 0;
    shooter.dy = slides ? -1 : 0;
    if (status == ZUMA_OK) status = set_spirals(solver, track + 1);
    return status == ZUMA_OK ? zuma_set_field(solver, &shooter, balls, count, &flying, 1) : status;
}

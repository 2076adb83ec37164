/*
 * zuma.h: an exact solver for Zuma-style puzzles.
 *
 * Generated from src/ffi by cbindgen. Do not edit.
 *
 * zuma_find_min_step answers the classic question in one call. For everything else:
 *
 *     zuma_solver_new                      once; reuse it, and it stops allocating
 *     zuma_set_chain, zuma_set_hand        or zuma_set_queue; also zuma_set_mask, zuma_set_options
 *     zuma_read_pack, zuma_set_pack_level  or take the position and its rules from a pack of levels
 *     zuma_solve                           or zuma_start, and then zuma_step in each frame
 *     zuma_get_plan                        or just the hint in the report
 *     zuma_play_shot                       to the next position, which keeps what is still known
 *     zuma_solver_free
 *
 * Balls     A ball is a number: 0 to 7 for a color, or ZUMA_WILD, ZUMA_BLAST or ZUMA_SWEEP. On a chain
 *           a color may have ZUMA_BOMB added.
 * Status    A call that can fail returns a ZumaStatus, and zuma_message gives the cause and the
 *           place. "Impossible" and a limit that was reached are answers in the report, not failures.
 *           Beyond the errors that it lists, any call may return ZUMA_ERROR_NULL or
 *           ZUMA_ERROR_INTERNAL. A call that fails changes nothing unless it says so, and the solver
 *           stays usable.
 * Memory    Inputs are copied. An output array is a buffer, its capacity in items, and a pointer to
 *           its length. If the buffer is short, only the length is stored. NULL with a length or
 *           capacity of 0 is valid. Any other pointer must be aligned and valid for its length, and
 *           buffers must not overlap. Text ends with a NUL, unless it comes with its length.
 * Growth    A struct that starts with `size` must be set up by its init function. Later releases add
 *           fields only at its end, so old programs keep working. Reserved fields are 0. Be ready for
 *           statuses, stops, grades and event kinds that this header does not name.
 * Threads   One thread uses a solver at a time, and any number of solvers may run at once. Only
 *           zuma_cancel may be called from elsewhere. The library has no global state, starts no
 *           threads, needs no set-up, and fits a 128 KiB stack.
 * Failure   The library never aborts, exits or prints, but for Rust's own message on an internal bug.
 * Time      Within one release, results and work counts are the same on every machine, unless a time
 *           or memory limit ends a task. Work counts, and the choice among equally good plans, may
 *           change between releases.
 * Linking   On Windows, define ZUMA_STATIC when linking the static library. Declare a pointer to one of
 *           these functions with ZUMA_CALL.
 */

#ifndef ZUMA_H
#define ZUMA_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && !defined(ZUMA_STATIC)
#define ZUMA_API __declspec(dllimport)
#else
#define ZUMA_API
#endif

// The library's calling convention, whatever the program's default is.
#if defined(_MSC_VER)
#define ZUMA_CALL __cdecl
#elif defined(__i386__)
#define ZUMA_CALL __attribute__((__cdecl__))
#else
#define ZUMA_CALL
#endif

// The version of this header, in the form that zuma_version returns.
#define ZUMA_VERSION 1002000

// The number of colors. Colors 0 to 7 are written R Y B G W P O C.
#define ZUMA_MAX_COLORS 8

// The most entries in a list of counts or of odds, which has one for each number up to ZUMA_SWEEP. No ball
// has the number 8, so that entry must be 0.
#define ZUMA_MAX_KINDS 12

// The most balls in a chain to solve.
#define ZUMA_MAX_SOLVE_BALLS 1024

// The most balls in any chain. A chain grows during play.
#define ZUMA_MAX_CHAIN_BALLS 8192

// The most balls in a hand, unlimited colors aside.
#define ZUMA_MAX_HAND_BALLS 4096

// The most balls in a queue.
#define ZUMA_MAX_QUEUE_BALLS 256

// The most solutions that are counted. In a report it stands for "at least as many".
#define ZUMA_MAX_SOLUTIONS 1000

// The most points of all paths together.
#define ZUMA_MAX_PATH_POINTS 65536

// The most flying balls of a field.
#define ZUMA_MAX_FLYING_BALLS 64

// In a hand, the count of a color that never runs out. As a room or as the balls to come, no limit.
#define ZUMA_UNLIMITED 2147483647

// In a chain, the end of one track and the start of the next, written "/". It takes an index like a
// ball and counts toward the limits on length, so the slots on its two sides are the ends of two
// tracks. It never matches or pops, and a chain is cleared when only breaks are left.
#define ZUMA_BREAK 128

// In a chain, what a bomb adds to the color of the ball that carries it. It is written "!" after the
// letter. When that ball is removed, so are those within the radius on its track.
#define ZUMA_BOMB 16

// A special ball, written "?", for a chain, a hand or a queue. It matches every ball, and never takes a
// color.
#define ZUMA_WILD 9

// A special ball, written "!", for a hand or a queue. It removes the ball that it hits, and those within
// the radius on its track.
#define ZUMA_BLAST 10

// A special ball, written "~", for a hand or a queue. It removes every ball of the color that it hits, on
// all tracks. It cannot hit a wild.
#define ZUMA_SWEEP 11

// The slot of a shot that throws its ball away.
#define ZUMA_DISCARD -1

// Where balls meet across a gap, the run through that place pops if it is long enough and the two balls
// match.
#define ZUMA_CASCADE_JOINED 0

// Nothing pops there.
#define ZUMA_CASCADE_OFF 1

// The run on the front side, which has the lower indices, pops if it is long enough, whatever is opposite.
#define ZUMA_CASCADE_FRONT 2

// The same for the run on the back side.
#define ZUMA_CASCADE_BACK 3

// As ZUMA_CASCADE_FRONT, or else as ZUMA_CASCADE_BACK.
#define ZUMA_CASCADE_EITHER 4

// The parse, and searches bounded by it. Exact, and by far the fastest.
#define ZUMA_METHOD_AUTO 0

// The textbook A*. Exponential in par, and its pruning is tested but has no proof.
#define ZUMA_METHOD_ASTAR 1

// Exhaustive search, for small puzzles.
#define ZUMA_METHOD_BFS 2

// Clear the chain in the fewest shots.
#define ZUMA_GOAL_CLEAR 0

// Among plays of at least one shot, leave the fewest balls, then use the fewest shots, then leave
// the fewest runs.
#define ZUMA_GOAL_BEST_EFFORT 1

// Find a best plan, and so a hint.
#define ZUMA_TASK_SOLVE 0

// Solve, and value every first shot.
#define ZUMA_TASK_MOVES 1

// Solve, value every first shot, and grade. The goal is taken to be ZUMA_GOAL_CLEAR.
#define ZUMA_TASK_GRADE 2

// Give a hint and score every shot, for a shooter that goes on with random balls after the known
// ones. It proves nothing: the outcome stays unknown, and there is no plan. The goal and the method
// do not apply.
#define ZUMA_TASK_ADVISE 3

// Solve, count the solutions, and rate the difficulty. The goal is taken to be ZUMA_GOAL_CLEAR, and the
// method to be ZUMA_METHOD_AUTO.
#define ZUMA_TASK_MEASURE 4

// Only make the view of a field, which every other task on a field begins with. It needs no hand or queue.
#define ZUMA_TASK_VIEW 5

// There is no plan yet, and no proof that none exists.
#define ZUMA_OUTCOME_UNKNOWN 0

// There is a plan, but it is not yet proven best.
#define ZUMA_OUTCOME_SOLVED 1

// There is a plan, and none is better.
#define ZUMA_OUTCOME_OPTIMAL 2

// No plan exists.
#define ZUMA_OUTCOME_IMPOSSIBLE 3

// The task is finished. After any other stop, zuma_step goes on where it was.
#define ZUMA_STOP_DONE 0

// The step's allowance is used up.
#define ZUMA_STOP_PAUSED 1

// The task has reached work_limit.
#define ZUMA_STOP_WORK_LIMIT 2

// The task has reached time_limit_micros.
#define ZUMA_STOP_TIME_LIMIT 3

// The task needs more than memory_limit_bytes.
#define ZUMA_STOP_MEMORY_LIMIT 4

// zuma_cancel was called.
#define ZUMA_STOP_CANCELLED 5

// The allocator refused memory.
#define ZUMA_STOP_OUT_OF_MEMORY 6

// In a report, not graded. In a recipe, no demand on the grade.
#define ZUMA_GRADE_NONE 0

// Shots that pop at once reach par.
#define ZUMA_GRADE_POP 1

// Shots beside their own color reach par, and shots that pop at once do not.
#define ZUMA_GRADE_BESIDE 2

// Par needs a shot that is not beside its own color.
#define ZUMA_GRADE_ANY 3

// Generated levels hold only colors.
#define ZUMA_SPECIAL_NONE 0

// Each holds ZUMA_WILD among its balls to shoot, and needs it to reach par.
#define ZUMA_SPECIAL_WILD 1

// The same for ZUMA_BLAST.
#define ZUMA_SPECIAL_BLAST 2

// The same for ZUMA_SWEEP.
#define ZUMA_SPECIAL_SWEEP 3

// The shot ball goes in at index `start`.
#define ZUMA_EVENT_INSERT 0

// The `count` balls from index `start` on leave.
#define ZUMA_EVENT_POP 1

// The same for balls of any color that a blast or a bomb removes.
#define ZUMA_EVENT_BLAST 2

// The same for some adjacent balls of the color that a sweep removes.
#define ZUMA_EVENT_SWEEP 3

// A reusable solver: options, a position, a pack, and at most one task.
typedef struct ZumaSolver ZumaSolver;

// Whether a call worked: ZUMA_OK, or a negative ZUMA_ERROR value. -1 is never a status.
typedef int32_t ZumaStatus;

// The rules, the method and the limits. A limit of 0 means none.
typedef struct {
  uint32_t size;
  // The shortest run that pops: 3, 4 or 5. Default 3.
  uint32_t match_length;
  // A ZUMA_METHOD value. Default ZUMA_METHOD_AUTO.
  uint32_t method;
  // A ZUMA_GOAL value. Default ZUMA_GOAL_CLEAR.
  uint32_t goal;
  // Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000.
  uint64_t work_limit;
  // Time that a task may spend inside steps while this is set. Default 0.
  uint64_t time_limit_micros;
  // Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB
  // whatever this says. Lowering it during a task stops growth, and the next task frees the excess.
  // The copies of paths, a field and a feed count toward it, but are made even if they exceed it. A pack
  // counts too, and is refused if it does not fit.
  uint64_t memory_limit_bytes;
  // The work units that ZUMA_TASK_ADVISE plans to take. More gives better advice. The default, 0,
  // stands for about a millisecond's worth.
  uint64_t effort;
  // A ZUMA_CASCADE value: what pops where balls meet across a gap. Default ZUMA_CASCADE_JOINED.
  uint32_t cascade;
  // The balls that a blast or a bomb removes on each side: 0 to 8. Default 3.
  uint32_t radius;
} ZumaOptions;

// One ball into one slot, or thrown away.
typedef struct {
  // The slot, counted from 0, which is before the first ball. The chain's length is after the last.
  // Or ZUMA_DISCARD. For a blast or a sweep it is the index of the ball that is hit.
  int32_t slot;
  // A color, or a special ball.
  uint8_t color;
  // With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0.
  uint8_t window_index;
  uint16_t reserved;
} ZumaShot;

// How to make one shot on a field.
typedef struct {
  // The slot of the view's chain that it goes into, counted from 0. Or ZUMA_DISCARD, for a shot that
  // leaves the field. For a blast or a sweep it is the index of the ball that is hit.
  int32_t slot;
  // The ball that it hits, counted from 0 in the list that zuma_set_field was given, or -1 if that ball
  // is still flying or it hits none.
  int32_t ball;
  // 1 if it goes in on the side toward the hole, and otherwise 0.
  uint32_t is_in_front;
  // Where the shooter must be. Only one that slides has a choice.
  float x;
  float y;
  // The direction to fire in, of length 1.
  float dx;
  float dy;
  // How far the shooter may be off to either side: in radians, or along its slide.
  float tolerance;
  // Where the shot's center is when it lands, or when it is past every path.
  float hit_x;
  float hit_y;
  // How long after the moment that the field shows that is.
  float time;
  uint32_t reserved;
} ZumaAim;

// The state of a task after a step. Every claim in it is true, whatever stopped the step.
typedef struct {
  uint32_t size;
  // A ZUMA_STOP value: why the step returned. Default ZUMA_STOP_PAUSED.
  uint32_t stop;
  // A ZUMA_OUTCOME value: what is known about the puzzle. Unknown while advising or generating.
  uint32_t outcome;
  // The length of the best plan so far, or -1.
  int32_t shots;
  // A best plan has at least this many shots. 0 if the puzzle is impossible.
  int32_t lower_bound;
  // The balls that the plan leaves, or -1 with no plan. Only best effort leaves any.
  int32_t balls_left;
  // The first shot of the plan, if `shots` is at least 1, or the shot that advice prefers.
  ZumaShot hint;
  // The work units that the task has taken.
  uint64_t work;
  // ZUMA_TASK_GRADE: a ZUMA_GRADE value, as soon as it is known.
  uint32_t grade;
  // ZUMA_TASK_GRADE: the number of first shots, or -1 until all of them are valued.
  int32_t first_shots;
  // ZUMA_TASK_GRADE: how many of them start a shortest plan, or -1.
  int32_t keeping_par;
  // ZUMA_TASK_GRADE: how many of them leave the puzzle winnable, or -1.
  int32_t keeping_win;
  // Generation: the number of levels that are ready.
  uint32_t levels;
  uint32_t reserved;
  // 1 if `hint` holds a shot, in any task, and otherwise 0.
  uint32_t has_hint;
  // ZUMA_TASK_ADVISE: the number of scores that are ready.
  uint32_t scores;
  // ZUMA_TASK_MEASURE: the number of shortest plans, up to ZUMA_MAX_SOLUTIONS, or -1 until they are
  // counted. Two that pass through the same positions are one.
  int64_t solutions;
  // ZUMA_TASK_MEASURE: a casual player needs about 2 to this power tries, rounded to hundredths,
  // or -1 if the puzzle is impossible, or until it is rated.
  double difficulty;
  // 1 if `aim` holds one, and otherwise 0. On a field every hint has one, unless a plan starts with a
  // discard and no shot can leave the field.
  uint32_t has_aim;
  // On a field, the number of aims that are ready.
  uint32_t aims;
  // The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is
  // absent on a chain, while there is no hint, and for a discard when no shot can leave the field.
  ZumaAim aim;
} ZumaReport;

// A shooter that turns, as in Zuma, or that slides, as in Luxor. Any units of length and time will do, if
// the whole field keeps to them.
typedef struct {
  uint32_t size;
  // The point that it turns about, or one end of its slide. Default 0.
  float x;
  // Default 0.
  float y;
  // The speed of a shot, which must be set. Default 0.
  float speed;
  // The distance between the centers of two balls that touch on a track, which must be set. Default 0.
  float ball_size;
  // The diameter of a shot, which lands when it touches a ball. The default, 0, means `ball_size`.
  float shot_size;
  // How far ahead of the shooter a shot starts. Default 0.
  float muzzle;
  // How long after the moment that the field shows a shot starts. Default 0.
  float delay;
  // From one end of its slide to the other. A shooter that turns has none. Default 0.
  float slide_x;
  // Default 0.
  float slide_y;
  // The direction in which a shooter that slides fires, of any length. One that turns has none. Default 0.
  float dx;
  // Default 0.
  float dy;
  // Advice keeps its last hint until another is better by this many shots, 0 to 10. Default 0.25.
  float steadiness;
  uint32_t reserved;
} ZumaShooter;

// What to generate. The same recipe gives the same levels on every platform and in every release.
typedef struct {
  uint32_t size;
  // The generator version: 1 or 2. Any field from `max_length` on that is not 0 selects version 2,
  // but for `radius`. Default 1.
  uint32_t version;
  // Any number. Default 0.
  uint64_t seed;
  // A seed stands for an endless list of levels, and a run takes them from this index on, passing
  // over any chain that it already has. Default 0.
  uint64_t offset;
  // The number of levels, 1 to 10,000. Default 1.
  uint32_t count;
  // The number of balls on the chain, or with `max_length` the least. Default 24.
  uint32_t length;
  // The number of colors, 2 to 8. Each of them is on every chain. Default 4.
  uint32_t colors;
  // Default 3.
  uint32_t match_length;
  // The lowest par. Default 1.
  uint32_t min_par;
  // The highest par. Default 4,096, which no chain exceeds.
  uint32_t max_par;
  // The balls that the hand or queue holds beyond par. Default 0.
  uint32_t slack;
  // The longest starting run. The default, 0, means one less than the match length, or one more under a
  // cascade that pops a run on one side.
  uint32_t longest_run;
  // A ZUMA_GRADE value that every level must have. Default ZUMA_GRADE_NONE.
  uint32_t grade;
  uint32_t reserved;
  // The most balls on the chain. The default, 0, means `length`.
  uint32_t max_length;
  // The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest
  // run is 1.
  uint32_t max_singles;
  // 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand.
  uint32_t window;
  // 1 if a shot may throw its ball away, which needs a window. Default 0.
  uint32_t discard;
  // 1 if every level must have exactly one solution. Default 0.
  uint32_t unique;
  // 1 if the levels are spread over the ranges of par, length and difficulty. They are then kept in
  // order of difficulty, so read them when the run has ended. Default 0.
  uint32_t ramp;
  // The lowest difficulty. Default 0.
  double min_difficulty;
  // The highest difficulty. The default, 0, means any.
  double max_difficulty;
  // A ZUMA_CASCADE value, under which the pars hold. Default ZUMA_CASCADE_JOINED.
  uint32_t cascade;
  // The radius of a blast: 0 to 8. Default 3.
  uint32_t radius;
  // A ZUMA_SPECIAL value: a ball that every level holds, and needs to reach par. Default
  // ZUMA_SPECIAL_NONE.
  uint32_t special;
  uint32_t reserved_2;
} ZumaRecipe;

// How balls join the back of one track.
typedef struct {
  // The balls that join for each shot while no recoil holds them back, on average: 0 for none, and at most
  // 1024. It is -1 if that is not known. On a field the chain rolls on at this pace after the last ball has
  // joined, so it stays the same then.
  float per_shot;
  // The balls that have yet to join: 0 for none, or ZUMA_UNLIMITED if no end is known.
  uint32_t coming;
  // The balls of feed that are held back when a shot on this track makes matching balls meet across the
  // gap of a pop, whether or not they pop in turn. At most 1024. Default 0.
  float recoil;
  uint32_t reserved;
} ZumaFeed;

// The best that can be done after one first shot.
typedef struct {
  ZumaShot shot;
  // A ZUMA_OUTCOME value, about the plans that start with this shot.
  uint32_t outcome;
  // The length of the best such plan, this shot included, or -1.
  int32_t shots;
  // The best such plan has at least this many shots. 0 if there is none.
  int32_t lower_bound;
  // The balls that the plan leaves, or -1 with no plan.
  int32_t balls_left;
  // The runs that those balls make, or -1 with no plan. Best effort breaks ties by it.
  int32_t runs_left;
  uint32_t reserved[1];
} ZumaMoveValue;

// How good one shot looks to ZUMA_TASK_ADVISE. It is an estimate, never a proof.
typedef struct {
  ZumaShot shot;
  // About how many shots it costs beyond the hint, with the risk of losing counted as shots. The
  // hint has 0, and no shot has less.
  float score;
  uint32_t reserved;
} ZumaMoveScore;

// A point of a track's path. Balls roll in a straight line from each to the next.
typedef struct {
  float x;
  float y;
  // Its distance along the track, in the unit of x and y. It grows toward the hole.
  float along;
  // Its track, counted from 0. Default 0.
  uint32_t track;
  // 1 if shots pass over the balls from here to the next point: in a tunnel, or off the screen.
  // Default 0.
  uint32_t is_hidden;
  uint32_t reserved;
} ZumaPathPoint;

// A ball on a track.
typedef struct {
  // A color, which may have ZUMA_BOMB added, or ZUMA_WILD.
  uint32_t color;
  // Where its center is along its path. It may be before the entrance or past the hole, and is hidden
  // there.
  float along;
  // How fast `along` grows. It is negative for a ball that rolls back. Default 0.
  float speed;
  // Its track, counted from 0. Default 0.
  uint32_t track;
  // 1 if it has popped, and only takes up room until it vanishes. Default 0.
  uint32_t is_popping;
  // 1 if it is about to join its neighbors, and its run then pops if it is long enough: a shot that is
  // sliding in, or a ball that is being pulled across a gap. Default 0.
  uint32_t is_joining;
  // The game predicts that after this long the ball is at `future_along`. That is best at about the time
  // when a shot would reach it. The default, 0, means that the library predicts.
  float future_time;
  // Default 0.
  float future_along;
  uint32_t reserved[2];
} ZumaTrackBall;

// A ball that has been shot, and has not landed.
typedef struct {
  // A color, or a special ball.
  uint32_t color;
  float x;
  float y;
  // How fast x grows.
  float vx;
  // How fast y grows.
  float vy;
  uint32_t reserved;
} ZumaFlyingBall;

// One change to a chain. Indices count in the chain as the earlier events left it, so a game can
// apply the events in order to its own list of balls.
typedef struct {
  // A ZUMA_EVENT value.
  uint32_t kind;
  // The color of the balls, without any bomb. For a pop it is the first color in the run, or ZUMA_WILD if
  // it has none. For what a blast or a bomb removes it is ZUMA_BLAST.
  uint32_t color;
  // The index of the first ball, counted from 0.
  uint32_t start;
  // The number of balls: 1 for an insertion.
  uint32_t count;
  // 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb
  // removes has the depth of what set it off.
  uint32_t depth;
  uint32_t reserved;
} ZumaEvent;

// The numbers of a level in a pack.
typedef struct {
  // Its line, from 1 up. It is 0 if zuma_add_pack_level made it.
  uint32_t line;
  // The par that the pack states, which nothing has checked. It is -1 if there is none.
  int32_t par;
  // The shortest run that pops.
  uint32_t match_length;
  // A ZUMA_CASCADE value.
  uint32_t cascade;
  // Of blasts and bombs.
  uint32_t radius;
  // The window of its queue, or 0 for a hand.
  uint32_t window;
  // 1 if a shot may throw its ball away.
  uint32_t discard;
  // How many cells it has in columns that the library does not read.
  uint32_t others;
  uint32_t reserved[4];
} ZumaPackLevel;

// The place of something that is wrong with a pack.
typedef struct {
  // Its line, from 1 up.
  uint32_t line;
  // The cell at fault, from 1 up, or -1 for the whole line.
  int32_t column;
  // 1 if it may have kept a level out of the pack. Otherwise it is a warning, which changes no level.
  uint32_t is_error;
  uint32_t reserved;
} ZumaPackProblem;

// The call worked.
#define ZUMA_OK 0

// A pointer that is needed is NULL.
#define ZUMA_ERROR_NULL -2

// Text is not in the notation.
#define ZUMA_ERROR_BAD_TEXT -3

// A number is no ball's, or a break, a bomb or a special ball is where it cannot be.
#define ZUMA_ERROR_BAD_COLOR -4

// An option is outside its range.
#define ZUMA_ERROR_BAD_OPTION -5

// The chain has no such slot, a blast or a sweep has nothing to hit there, or
// a mask has the wrong length.
#define ZUMA_ERROR_BAD_SLOT -6

// A struct's size is invalid, or it sets fields that this library does not have.
#define ZUMA_ERROR_BAD_STRUCT -7

// The input is past one of the ZUMA_MAX limits.
#define ZUMA_ERROR_TOO_LARGE -8

// The call needs another call first.
#define ZUMA_ERROR_OUT_OF_ORDER -9

// An output buffer is too short. The length that it needs has been stored.
#define ZUMA_ERROR_SHORT_BUFFER -10

// The allocator refused memory. The call may be tried again.
#define ZUMA_ERROR_OUT_OF_MEMORY -11

// The default limits ended zuma_find_min_step before it had a proof.
#define ZUMA_ERROR_UNSETTLED -12

// The generator cannot make the levels that the recipe asks for.
#define ZUMA_ERROR_UNMET_RECIPE -13

// A bug in the library. The solver refuses further work, and can still be freed.
#define ZUMA_ERROR_INTERNAL -14

// A path or a field has a number that is not finite, or geometry that contradicts itself.
#define ZUMA_ERROR_BAD_GEOMETRY -15

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library: major * 1000000 + minor * 1000 + patch. A program works with any
// library whose version is at least the ZUMA_VERSION that it was built with.
ZUMA_API uint32_t ZUMA_CALL zuma_version(void);

// A short static text that names any status. Never NULL.
ZUMA_API const char *ZUMA_CALL zuma_status_text(ZumaStatus status);

// The classic question in one call: the fewest shots that clear `board` with `hand`, both in the
// text notation, under the default rules. Returns par, or -1 if it is impossible, or a status below -1.
//
// Errors: BAD_TEXT, TOO_LARGE, OUT_OF_MEMORY, UNSETTLED.
ZUMA_API
int32_t ZUMA_CALL zuma_find_min_step(const char *board,
                                     const char *hand);

// Fills in the defaults. Pass `sizeof *options`.
//
// Errors: BAD_STRUCT.
ZUMA_API ZumaStatus ZUMA_CALL zuma_options_init(ZumaOptions *options, size_t size);

// Readies a report for any number of steps. Pass `sizeof *report`.
//
// Errors: BAD_STRUCT.
ZUMA_API ZumaStatus ZUMA_CALL zuma_report_init(ZumaReport *report, size_t size);

// Fills in the defaults. Pass `sizeof *shooter`.
//
// Errors: BAD_STRUCT.
ZUMA_API ZumaStatus ZUMA_CALL zuma_shooter_init(ZumaShooter *shooter, size_t size);

// Fills in the defaults. Pass `sizeof *recipe`.
//
// Errors: BAD_STRUCT.
ZUMA_API ZumaStatus ZUMA_CALL zuma_recipe_init(ZumaRecipe *recipe, size_t size);

// Makes a solver with the default options and stores it in `*solver`, or stores NULL on failure.
// The caller frees it with zuma_solver_free.
//
// Errors: OUT_OF_MEMORY.
ZUMA_API ZumaStatus ZUMA_CALL zuma_solver_new(ZumaSolver **solver);

// Frees a solver, whatever it was doing. NULL is harmless.
ZUMA_API void ZUMA_CALL zuma_solver_free(ZumaSolver *solver);

// The cause and place of the failure of the last call on this solver, in ASCII. It is empty after a
// call that worked, and never NULL. The solver owns it, and the next call overwrites it.
ZUMA_API const char *ZUMA_CALL zuma_message(const ZumaSolver *solver);

// Stops the zuma_step or zuma_solve that is running, or else the next one, with
// ZUMA_STOP_CANCELLED, and is then forgotten. A step of a finished task uses it up and is still done.
// Any thread may call it, but not while the solver is being freed. It leaves the message alone.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_cancel(ZumaSolver *solver);

// Drops the task and its results, and gives back the memory kept for reuse. The options, the
// paths, the position and the pack stay. Advice forgets its last hint, and what zuma_play_shot has kept is forgotten too.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_trim(ZumaSolver *solver);

// Sets the options. The limits apply from the next step on, so raising one lets a stopped task go
// on. The match length, the cascade and the radius apply at once to zuma_play_shot, zuma_apply_shot and
// zuma_close_gaps. All but the limits apply to tasks started later.
//
// Errors: BAD_STRUCT, BAD_OPTION.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_options(ZumaSolver *solver,
                                      const ZumaOptions *options);

// Sets the chain, in place of any field, for tasks started later, and removes the mask, the room and
// the feed. ZUMA_BREAK parts it into tracks. It may hold ZUMA_WILD, and colors with ZUMA_BOMB added.
//
// Errors: BAD_COLOR, TOO_LARGE (ZUMA_MAX_SOLVE_BALLS), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_chain(ZumaSolver *solver,
                                    const uint8_t *chain,
                                    size_t length);

// Sets a hand, in place of any queue, for tasks started later. `counts[c]` is the number of balls of
// the color or the special ball c, or ZUMA_UNLIMITED. Numbers from `length` on have none.
//
// Errors: BAD_OPTION (more than ZUMA_MAX_KINDS counts, or entry 8 is not 0), TOO_LARGE (ZUMA_MAX_HAND_BALLS).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_hand(ZumaSolver *solver,
                                   const uint32_t *counts,
                                   size_t length);

// Sets a queue, in place of any hand, for tasks started later. Each shot takes one of the first
// `window` balls that are left: 1 is strict order, 2 is a current and a next ball that swap, and 4 is
// the most. If `discard` is 1 and not 0, a shot may throw its ball away. It may hold colors and special
// balls, but no bomb.
//
// Errors: BAD_COLOR, BAD_OPTION, TOO_LARGE (ZUMA_MAX_QUEUE_BALLS).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_queue(ZumaSolver *solver,
                                    const uint8_t *queue,
                                    size_t length,
                                    uint32_t window,
                                    uint32_t discard);

// Limits the first shot of tasks started later to the slots s where `mask[s]` is not 0, and a blast or
// a sweep to the balls with those indices. Answers are then best under the mask.
// `length` is the chain's length plus 1, or 0 to remove the mask.
//
// Errors: OUT_OF_ORDER (no chain, or a field in its place), BAD_SLOT, OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_mask(ZumaSolver *solver,
                                   const uint8_t *mask,
                                   size_t length);

// Tells advice that is started later how many more balls fit on each track before the level is lost,
// or ZUMA_UNLIMITED. `length` is the number of tracks, which is one more than the chain has breaks, or
// 0 if no track can overflow. After zuma_set_field it overrides the room that is derived from the field,
// and a `length` of 0 restores that.
//
// Errors: OUT_OF_ORDER (no chain or field), BAD_OPTION (the wrong length, or a room above
// ZUMA_UNLIMITED, as a negative one is), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_room(ZumaSolver *solver,
                                   const uint32_t *room,
                                   size_t length);

// Tells advice that is started later how likely each ball is to come after the known ones. `odds[c]` is the
// weight of the color or the special ball c, and numbers from `length` on never come. If no color has a
// weight, as at first, the weights of the special balls are per cent. The other balls then have the
// colors on the chain, evenly, and a known ball is drawn again if its color leaves the chain. A new chain
// keeps the odds.
//
// Errors: BAD_OPTION (more than ZUMA_MAX_KINDS weights, entry 8 is not 0, or over 100 per cent).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_odds(ZumaSolver *solver,
                                   const uint32_t *odds,
                                   size_t length);

// Tells advice that is started later how balls join each track. `length` is the number of tracks, or 0
// to tell nothing. The feed counts most where zuma_set_room has given the track a room.
//
// Errors: OUT_OF_ORDER (no chain or field), BAD_OPTION (the wrong length, or a number that is NaN or out of its
// range), BAD_STRUCT (`reserved` is not 0), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_feed(ZumaSolver *solver,
                                   const ZumaFeed *feed,
                                   size_t length);

// Solves the position in one call: zuma_start with ZUMA_TASK_SOLVE, then zuma_step with no allowance.
//
// Errors: those of both. After OUT_OF_MEMORY the report is filled in, and the call may be repeated.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_solve(ZumaSolver *solver,
                                ZumaReport *report);

// Begins a ZUMA_TASK on a copy of the position, in place of any other task. zuma_step does the work.
//
// Errors: OUT_OF_ORDER (no chain or field, no hand or queue, or ZUMA_TASK_VIEW on a chain), BAD_OPTION,
// TOO_LARGE (zuma_play_shot has grown the chain past ZUMA_MAX_SOLVE_BALLS),
// OUT_OF_MEMORY (the earlier task is then gone).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_start(ZumaSolver *solver,
                                uint32_t task);

// Begins to generate distinct levels, in place of any other task. zuma_step does the work. The recipe
// alone decides which levels come out and under which rules, and the limits only pause it. If the
// options have a match length or a cascade that is not the default, a recipe with another one is refused.
// The same goes for the radius, if the levels hold a blast.
//
// Errors: BAD_STRUCT, BAD_OPTION, UNMET_RECIPE.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_start_generating(ZumaSolver *solver,
                                           const ZumaRecipe *recipe);

// Advances the task by about `work` units or `micros` microseconds, whichever ends first, and fills
// in the report. 0 means no such allowance, so with two zeros it runs until the task is done or
// reaches a limit; raise an allowance that you compute to at least 1. However a task is sliced, it
// ends with the same results and count of work.
//
// Errors: OUT_OF_ORDER (no task), BAD_STRUCT, UNMET_RECIPE (the report is filled in, and the levels
// made so far stay), OUT_OF_MEMORY (the report is filled in, and another step goes on).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_step(ZumaSolver *solver,
                               uint64_t work,
                               uint64_t micros,
                               ZumaReport *report);

// Copies the best plan so far, which is empty if there is none. Each slot counts in the chain as it
// stands at that shot.
//
// Errors: OUT_OF_ORDER (no task on a position), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_plan(ZumaSolver *solver,
                                   ZumaShot *plan,
                                   size_t capacity,
                                   size_t *length);

// Copies the move values so far: for each ball that may be shot now, by its number, each slot that the mask
// allows, and then the discard if there is one. A blast or a sweep has only the balls that it can hit.
// The list is empty until the first step makes it.
//
// Errors: OUT_OF_ORDER (the task is not ZUMA_TASK_MOVES or ZUMA_TASK_GRADE), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_moves(ZumaSolver *solver,
                                    ZumaMoveValue *moves,
                                    size_t capacity,
                                    size_t *length);

// Copies the advice so far, with the shots in the order of zuma_get_moves. The list is empty until
// there is a hint, and stays so if the chain is cleared or no shot can be made.
//
// Errors: OUT_OF_ORDER (the task is not ZUMA_TASK_ADVISE), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_scores(ZumaSolver *solver,
                                     ZumaMoveScore *scores,
                                     size_t capacity,
                                     size_t *length);

// Copies a generated level: its proven par, its chain, and its hand as zuma_set_hand takes it.
// `index` is below the report's `levels`. The par holds under the recipe's rules. A hand with a special
// ball needs room for up to ZUMA_MAX_KINDS counts.
//
// Errors: OUT_OF_ORDER (there is no such level yet), SHORT_BUFFER (both lengths are stored).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_level(ZumaSolver *solver,
                                    size_t index,
                                    int32_t *par,
                                    uint8_t *chain,
                                    size_t chain_capacity,
                                    size_t *chain_length,
                                    uint32_t *counts,
                                    size_t counts_capacity,
                                    size_t *counts_length);

// Copies the queue of a generated level, as zuma_set_queue takes it. It is empty if the recipe has no
// window. zuma_get_level gives the same balls as counts.
//
// Errors: OUT_OF_ORDER (there is no such level yet), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_level_queue(ZumaSolver *solver,
                                          size_t index,
                                          uint8_t *queue,
                                          size_t capacity,
                                          size_t *length);

// Sets the path of each track, for every later zuma_set_field. The points of track 0 come first, from its
// entrance to its hole, then those of track 1, and so on. A field that was set before is removed.
//
// Errors: BAD_GEOMETRY, BAD_OPTION, BAD_STRUCT, TOO_LARGE (ZUMA_MAX_PATH_POINTS), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_paths(ZumaSolver *solver,
                                    const ZumaPathPoint *points,
                                    size_t length);

// Sets what the game has at this moment, in place of a chain, for tasks started later. It removes the mask,
// the room and the feed. Each task then begins by working out the chain as it is about to be, the slots
// that can be reached and the room, and its report has the aim for its hint. zuma_set_room overrides that
// room. The balls may be in any order.
//
// Errors: OUT_OF_ORDER (no paths), BAD_GEOMETRY, BAD_COLOR, BAD_OPTION, BAD_STRUCT, TOO_LARGE
// (ZUMA_MAX_FLYING_BALLS, or ZUMA_MAX_SOLVE_BALLS for all balls and the breaks between the tracks),
// OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_field(ZumaSolver *solver,
                                    const ZumaShooter *shooter,
                                    const ZumaTrackBall *balls,
                                    size_t balls_length,
                                    const ZumaFlyingBall *flying,
                                    size_t flying_length);

// Copies the position that the task has made of its field, as zuma_set_chain, zuma_set_mask and
// zuma_set_room take it. In the chain the flying balls have landed, all gaps have closed, and what that
// pops is gone. Each track has the ball nearest to its hole first. All three are empty until the task has
// got that far, and then the mask never is. The mask is for balls that go in: the task itself works out
// which balls a blast or a sweep can hit.
//
// Errors: OUT_OF_ORDER (no task on a field), SHORT_BUFFER (all three lengths are stored).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_view(ZumaSolver *solver,
                                   uint8_t *chain,
                                   size_t chain_capacity,
                                   size_t *chain_length,
                                   uint8_t *mask,
                                   size_t mask_capacity,
                                   size_t *mask_length,
                                   uint32_t *room,
                                   size_t room_capacity,
                                   size_t *room_length);

// Copies the aim for each slot of the view that can be reached, in order, and then one that leaves the
// field, if any does. The list is empty until the task has its view. These are for balls that go in, so
// the aim of a blast or a sweep comes only with the report's hint.
//
// Errors: OUT_OF_ORDER (no task on a field), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_aims(ZumaSolver *solver,
                                   ZumaAim *aims,
                                   size_t capacity,
                                   size_t *length);

// Makes a shot in the solver's own position, ends the task, and keeps what is still known for the next ones.
// The ball leaves the hand, or the queue at `window_index`, and the mask, the room and the feed are removed.
// The shot need not be one that the mask allows. The events are as for zuma_apply_shot. A call that asks for
// their length makes the shot if there are none.
//
// If the shot leaves the position that the hint leaves, later tasks on that chain start with the rest of the
// plan, provided that it still replays under their balls, rules, mask and goal. While the balls and the rules
// are the same too, they also start with the old bound less one, or the shot's own if it had a move value,
// unless the old mask hid the shot or the method was ZUMA_METHOD_ASTAR. On a chain, every report has those,
// however small the budget.
//
// Errors: OUT_OF_ORDER (no chain, a field in its place, or no hand or queue), BAD_COLOR (also a ball that the
// hand lacks, or the queue at that index), BAD_SLOT, BAD_OPTION (an index past the window, or a discard that
// is not allowed), BAD_STRUCT (`reserved` is not 0), TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER,
// OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_play_shot(ZumaSolver *solver,
                                    const ZumaShot *shot,
                                    ZumaEvent *events,
                                    size_t capacity,
                                    size_t *length);

// Applies a shot to the caller's chain in place. `*chain_length` is its length, before and after, and
// a capacity of one more ball always suffices. The solver gives only the match length, the cascade and
// the radius; its position and task are untouched.
//
// The events are the insertion, which a blast or a sweep lacks, and then each removal. A discard has none.
// No shot has more than the chain's length plus 1, and with no special ball or bomb, no more than a third
// of that length plus 2. To go without them, pass NULL, 0, NULL.
//
// Errors: BAD_COLOR, BAD_SLOT, BAD_STRUCT (`reserved` is not 0), BAD_OPTION (the length exceeds the
// capacity), TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER (the chain and its length are unchanged).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_apply_shot(ZumaSolver *solver,
                                     const ZumaShot *shot,
                                     uint8_t *chain,
                                     size_t chain_capacity,
                                     size_t *chain_length,
                                     ZumaEvent *events,
                                     size_t events_capacity,
                                     size_t *events_length);

// Closes gaps in the caller's chain with no shot, for a game that has removed balls in a way of its own.
// `gaps` are the slots at which the balls that are left now meet, in any order. They are tested from the
// front, each with its cascade. The chain and the solver are as for zuma_apply_shot.
//
// The events are the removals, with a depth of 1 for a gap's own. There are no more than the chain's
// length, and with no bomb, no more than a third of it. To go without them, pass NULL, 0, NULL.
//
// Errors: BAD_COLOR, BAD_SLOT, BAD_OPTION (the length exceeds the capacity), TOO_LARGE
// (ZUMA_MAX_CHAIN_BALLS, of balls or of gaps), SHORT_BUFFER (the chain and its length are unchanged).
ZUMA_API
ZumaStatus ZUMA_CALL zuma_close_gaps(ZumaSolver *solver,
                                     const uint32_t *gaps,
                                     size_t gaps_length,
                                     uint8_t *chain,
                                     size_t chain_capacity,
                                     size_t *chain_length,
                                     ZumaEvent *events,
                                     size_t events_capacity,
                                     size_t *events_length);

// Reads a chain. Colors 0 to 7 are R Y B G W P O C, in either case, and a letter may carry a count:
// "R3B2" is "RRRBB". "/" is ZUMA_BREAK, "?" is ZUMA_WILD, "R!" is a red with ZUMA_BOMB, and "-" and ""
// are empty. For a queue, use zuma_parse_queue. The solver only holds the message.
//
// Errors: BAD_TEXT, TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_parse_balls(ZumaSolver *solver,
                                      const char *text,
                                      uint8_t *balls,
                                      size_t capacity,
                                      size_t *length);

// Reads a queue. The notation is that of zuma_parse_balls, without breaks and bombs: "!" is ZUMA_BLAST,
// so "R!" is two balls, and "~" is ZUMA_SWEEP.
//
// Errors: BAD_TEXT, BAD_COLOR (a break), TOO_LARGE (ZUMA_MAX_QUEUE_BALLS), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_parse_queue(ZumaSolver *solver,
                                      const char *text,
                                      uint8_t *queue,
                                      size_t capacity,
                                      size_t *length);

// Reads a hand into counts as zuma_set_hand takes them, up to the last ball that it has. So a hand of
// colors needs room for ZUMA_MAX_COLORS, and any hand for ZUMA_MAX_KINDS. The notation is that of
// zuma_parse_queue, and "R*" is any number of reds.
//
// Errors: BAD_TEXT, TOO_LARGE (ZUMA_MAX_HAND_BALLS), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_parse_hand(ZumaSolver *solver,
                                     const char *text,
                                     uint32_t *counts,
                                     size_t capacity,
                                     size_t *length);

// Writes a chain or a queue, one character a ball and one more for a bomb, or "-" if it is empty. The
// text ends with a NUL, which needs room in `capacity` and is not counted in `*length`.
//
// Errors: BAD_COLOR, TOO_LARGE (ZUMA_MAX_CHAIN_BALLS), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_format_balls(ZumaSolver *solver,
                                       const uint8_t *balls,
                                       size_t balls_length,
                                       char *text,
                                       size_t capacity,
                                       size_t *length);

// Writes a hand, such as "R3YB*", in the way of zuma_format_balls.
//
// Errors: BAD_OPTION (as for zuma_set_hand), TOO_LARGE (ZUMA_MAX_HAND_BALLS), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_format_hand(ZumaSolver *solver,
                                      const uint32_t *counts,
                                      size_t counts_length,
                                      char *text,
                                      size_t capacity,
                                      size_t *length);

// Reads a pack from `length` bytes of UTF-8, which need no NUL, in place of the one that the solver holds. With a
// `length` of 0 the pack is empty. A row that is wrong or in doubt is no failure of the call: it is left out, and has
// an error in zuma_get_pack_problems. The pack counts toward the memory limit, and zuma_trim keeps it.
//
// Errors: TOO_LARGE (the memory limit), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_read_pack(ZumaSolver *solver,
                                    const char *text,
                                    size_t length);

// Lists the levels of the pack, in order. The other calls take a `level` as its index here, and fail with OUT_OF_ORDER
// if there is no such level.
//
// Errors: SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_levels(ZumaSolver *solver,
                                          ZumaPackLevel *levels,
                                          size_t capacity,
                                          size_t *length);

// Lists the errors and warnings that reading the pack gave.
//
// Errors: SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_problems(ZumaSolver *solver,
                                            ZumaPackProblem *problems,
                                            size_t capacity,
                                            size_t *length);

// Writes the cause and the remedy of the problem with this index, for people, in the way of zuma_format_balls. It is
// UTF-8, and may quote the pack.
//
// Errors: OUT_OF_ORDER (there is no such problem), SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_message(ZumaSolver *solver,
                                           size_t problem,
                                           char *text,
                                           size_t capacity,
                                           size_t *length);

// Writes a level's cell in the column with this title, such as "name", "chain" or one of the game's own, in the way of
// zuma_format_balls. It is UTF-8, and is empty if there is no such cell. A known column has the form that
// zuma_write_pack gives it. Read "chain" with zuma_parse_balls, and "hand" with zuma_parse_hand or, if the level has a
// window, zuma_parse_queue.
//
// Errors: OUT_OF_ORDER, BAD_TEXT, SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_cell(ZumaSolver *solver,
                                        size_t level,
                                        const char *title,
                                        char *text,
                                        size_t capacity,
                                        size_t *length);

// Writes the title of one of a level's other cells, in the same way. `other` is below the level's `others`. A column
// with no title, or with that of an earlier one, has its number added, as in "column 5".
//
// Errors: OUT_OF_ORDER, SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_title(ZumaSolver *solver,
                                         size_t level,
                                         size_t other,
                                         char *text,
                                         size_t capacity,
                                         size_t *length);

// Copies a level's mask, as zuma_set_mask takes it. It is empty if the level has none.
//
// Errors: OUT_OF_ORDER, SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_mask(ZumaSolver *solver,
                                        size_t level,
                                        uint8_t *mask,
                                        size_t capacity,
                                        size_t *length);

// The same for its room, as zuma_set_room takes it.
//
// Errors: OUT_OF_ORDER, SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_room(ZumaSolver *solver,
                                        size_t level,
                                        uint32_t *room,
                                        size_t capacity,
                                        size_t *length);

// The same for its feed, as zuma_set_feed takes it.
//
// Errors: OUT_OF_ORDER, SHORT_BUFFER.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_pack_feed(ZumaSolver *solver,
                                        size_t level,
                                        ZumaFeed *feed,
                                        size_t capacity,
                                        size_t *length);

// Makes a level of the pack the position: its chain, its hand or queue, its mask, room and feed, and the match length,
// cascade and radius of the options. The other options and the odds stay. A later zuma_set_options sets those three
// rules anew, so call it first.
//
// Errors: OUT_OF_ORDER, OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_set_pack_level(ZumaSolver *solver,
                                         size_t level);

// Adds the position, with all that zuma_set_pack_level sets, to the end of the pack. The name is UTF-8 and may be
// empty, and a par of -1 states none.
//
// Errors: OUT_OF_ORDER (no chain, a field in its place, or no hand or queue), BAD_TEXT, BAD_OPTION (the par),
// TOO_LARGE (the memory limit), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_add_pack_level(ZumaSolver *solver,
                                         const char *name,
                                         int32_t par);

// Gives the last level of the pack a cell in a column of the game's own. Both texts are UTF-8.
//
// Errors: OUT_OF_ORDER (the pack is empty), BAD_TEXT (also a title that is empty, a known one, or one that the level
// has), TOO_LARGE (the memory limit), OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_add_pack_cell(ZumaSolver *solver,
                                        const char *title,
                                        const char *text);

// Writes the levels of the pack as CSV in UTF-8, in the way of zuma_format_balls. It has a column for each rule that
// any of them needs, and starts with a byte-order mark unless it is ASCII.
//
// Errors: BAD_TEXT (a title or a level would not read back), TOO_LARGE (over 1,024 columns), SHORT_BUFFER,
// OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_write_pack(ZumaSolver *solver,
                                     char *text,
                                     size_t capacity,
                                     size_t *length);

// Writes a text for the position, in the way of zuma_format_balls. Two levels have the same text just if they are the
// same but for a mirror and the names of their colors, under the same rules. It may change between releases.
//
// Errors: OUT_OF_ORDER (as for zuma_add_pack_level), SHORT_BUFFER, OUT_OF_MEMORY.
ZUMA_API
ZumaStatus ZUMA_CALL zuma_get_canonical(ZumaSolver *solver,
                                        char *text,
                                        size_t capacity,
                                        size_t *length);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ZUMA_H */

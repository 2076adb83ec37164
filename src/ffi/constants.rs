//! The named integers of the C interface, and the Rust values that they stand for.

use crate::error::{Result, check_range};
use crate::{Cascade, Color, EventKind, Goal, Grade, Method, Outcome, Stop, Task};

/// The version of this header, in the form that zuma_version returns.
pub const ZUMA_VERSION: u32 = 1002000;

/// The number of colors. Colors 0 to 7 are written R Y B G W P O C.
pub const ZUMA_MAX_COLORS: u32 = 8;
/// The most entries in a list of counts or of odds, which has one for each number up to ZUMA_SWEEP. No ball
/// has the number 8, so that entry must be 0.
pub const ZUMA_MAX_KINDS: u32 = 12;
/// The most balls in a chain to solve.
pub const ZUMA_MAX_SOLVE_BALLS: u32 = 1024;
/// The most balls in any chain. A chain grows during play.
pub const ZUMA_MAX_CHAIN_BALLS: u32 = 8192;
/// The most balls in a hand, unlimited colors aside.
pub const ZUMA_MAX_HAND_BALLS: u32 = 4096;
/// The most balls in a queue.
pub const ZUMA_MAX_QUEUE_BALLS: u32 = 256;
/// The most solutions that are counted. In a report it stands for "at least as many".
pub const ZUMA_MAX_SOLUTIONS: u32 = 1000;
/// The most points of all paths together.
pub const ZUMA_MAX_PATH_POINTS: u32 = 65536;
/// The most flying balls of a field.
pub const ZUMA_MAX_FLYING_BALLS: u32 = 64;

/// In a hand, the count of a color that never runs out. As a room or as the balls to come, no limit.
pub const ZUMA_UNLIMITED: u32 = 2147483647;
/// In a chain, the end of one track and the start of the next, written "/". It takes an index like a
/// ball and counts toward the limits on length, so the slots on its two sides are the ends of two
/// tracks. It never matches or pops, and a chain is cleared when only breaks are left.
pub const ZUMA_BREAK: u8 = 128;
/// In a chain, what a bomb adds to the color of the ball that carries it. It is written "!" after the
/// letter. When that ball is removed, so are those within the radius on its track.
pub const ZUMA_BOMB: u8 = 16;
/// A special ball, written "?", for a chain, a hand or a queue. It matches every ball, and never takes a
/// color.
pub const ZUMA_WILD: u8 = 9;
/// A special ball, written "!", for a hand or a queue. It removes the ball that it hits, and those within
/// the radius on its track.
pub const ZUMA_BLAST: u8 = 10;
/// A special ball, written "~", for a hand or a queue. It removes every ball of the color that it hits, on
/// all tracks. It cannot hit a wild.
pub const ZUMA_SWEEP: u8 = 11;
/// The slot of a shot that throws its ball away.
pub const ZUMA_DISCARD: i32 = -1;

/// Where balls meet across a gap, the run through that place pops if it is long enough and the two balls
/// match.
pub const ZUMA_CASCADE_JOINED: u32 = 0;
/// Nothing pops there.
pub const ZUMA_CASCADE_OFF: u32 = 1;
/// The run on the front side, which has the lower indices, pops if it is long enough, whatever is opposite.
pub const ZUMA_CASCADE_FRONT: u32 = 2;
/// The same for the run on the back side.
pub const ZUMA_CASCADE_BACK: u32 = 3;
/// As ZUMA_CASCADE_FRONT, or else as ZUMA_CASCADE_BACK.
pub const ZUMA_CASCADE_EITHER: u32 = 4;

/// The parse, and searches bounded by it. Exact, and by far the fastest.
pub const ZUMA_METHOD_AUTO: u32 = 0;
/// The textbook A*. Exponential in par, and its pruning is tested but has no proof.
pub const ZUMA_METHOD_ASTAR: u32 = 1;
/// Exhaustive search, for small puzzles.
pub const ZUMA_METHOD_BFS: u32 = 2;

/// Clear the chain in the fewest shots.
pub const ZUMA_GOAL_CLEAR: u32 = 0;
/// Among plays of at least one shot, leave the fewest balls, then use the fewest shots, then leave
/// the fewest runs.
pub const ZUMA_GOAL_BEST_EFFORT: u32 = 1;

/// Find a best plan, and so a hint.
pub const ZUMA_TASK_SOLVE: u32 = 0;
/// Solve, and value every first shot.
pub const ZUMA_TASK_MOVES: u32 = 1;
/// Solve, value every first shot, and grade. The goal is taken to be ZUMA_GOAL_CLEAR.
pub const ZUMA_TASK_GRADE: u32 = 2;
/// Give a hint and score every shot, for a shooter that goes on with random balls after the known
/// ones. It proves nothing: the outcome stays unknown, and there is no plan. The goal and the method
/// do not apply.
pub const ZUMA_TASK_ADVISE: u32 = 3;
/// Solve, count the solutions, and rate the difficulty. The goal is taken to be ZUMA_GOAL_CLEAR, and the
/// method to be ZUMA_METHOD_AUTO.
pub const ZUMA_TASK_MEASURE: u32 = 4;
/// Only make the view of a field, which every other task on a field begins with. It needs no hand or queue.
pub const ZUMA_TASK_VIEW: u32 = 5;

/// There is no plan yet, and no proof that none exists.
pub const ZUMA_OUTCOME_UNKNOWN: u32 = 0;
/// There is a plan, but it is not yet proven best.
pub const ZUMA_OUTCOME_SOLVED: u32 = 1;
/// There is a plan, and none is better.
pub const ZUMA_OUTCOME_OPTIMAL: u32 = 2;
/// No plan exists.
pub const ZUMA_OUTCOME_IMPOSSIBLE: u32 = 3;

/// The task is finished. After any other stop, zuma_step goes on where it was.
pub const ZUMA_STOP_DONE: u32 = 0;
/// The step's allowance is used up.
pub const ZUMA_STOP_PAUSED: u32 = 1;
/// The task has reached work_limit.
pub const ZUMA_STOP_WORK_LIMIT: u32 = 2;
/// The task has reached time_limit_micros.
pub const ZUMA_STOP_TIME_LIMIT: u32 = 3;
/// The task needs more than memory_limit_bytes.
pub const ZUMA_STOP_MEMORY_LIMIT: u32 = 4;
/// zuma_cancel was called.
pub const ZUMA_STOP_CANCELLED: u32 = 5;
/// The allocator refused memory.
pub const ZUMA_STOP_OUT_OF_MEMORY: u32 = 6;

/// In a report, not graded. In a recipe, no demand on the grade.
pub const ZUMA_GRADE_NONE: u32 = 0;
/// Shots that pop at once reach par.
pub const ZUMA_GRADE_POP: u32 = 1;
/// Shots beside their own color reach par, and shots that pop at once do not.
pub const ZUMA_GRADE_BESIDE: u32 = 2;
/// Par needs a shot that is not beside its own color.
pub const ZUMA_GRADE_ANY: u32 = 3;

/// Generated levels hold only colors.
pub const ZUMA_SPECIAL_NONE: u32 = 0;
/// Each holds ZUMA_WILD among its balls to shoot, and needs it to reach par.
pub const ZUMA_SPECIAL_WILD: u32 = 1;
/// The same for ZUMA_BLAST.
pub const ZUMA_SPECIAL_BLAST: u32 = 2;
/// The same for ZUMA_SWEEP.
pub const ZUMA_SPECIAL_SWEEP: u32 = 3;

/// The shot ball goes in at index `start`.
pub const ZUMA_EVENT_INSERT: u32 = 0;
/// The `count` balls from index `start` on leave.
pub const ZUMA_EVENT_POP: u32 = 1;
/// The same for balls of any color that a blast or a bomb removes.
pub const ZUMA_EVENT_BLAST: u32 = 2;
/// The same for some adjacent balls of the color that a sweep removes.
pub const ZUMA_EVENT_SWEEP: u32 = 3;

/// A Rust value that C writes as one of the constants above, which count up from 0.
pub(super) trait Coded: Copy + 'static {
    const NAME: &'static str;
    /// Every value, at the index of its code.
    const VALUES: &'static [Self];

    fn code(self) -> u32;

    fn decode(code: u32) -> Result<Self> {
        check_range(Self::NAME, code.into(), 0, Self::VALUES.len() as u64 - 1)?;
        Ok(Self::VALUES[code as usize])
    }
}

/// Each value is used both as an expression and as a pattern, so the build fails if one is left out.
/// It also fails unless the codes count up from 0.
macro_rules! coded {
    ($type:ty, $name:literal: $($code:expr => $($variant:ident)::+ $(($inner:path))?),+) => {
        impl Coded for $type {
            const NAME: &'static str = $name;
            const VALUES: &'static [Self] = &[$($($variant)::+ $(($inner))?),+];

            fn code(self) -> u32 {
                match self {
                    $($($variant)::+ $(($inner))? => $code),+
                }
            }
        }

        const _: () = assert!(count_up_from_zero(&[$($code),+]));
    };
}

const fn count_up_from_zero(codes: &[u32]) -> bool {
    match codes {
        [] => true,
        [earlier @ .., last] => *last as usize == earlier.len() && count_up_from_zero(earlier),
    }
}

pub(super) fn flag(name: &'static str, value: u32) -> Result<bool> {
    check_range(name, value.into(), 0, 1)?;
    Ok(value == 1)
}

coded!(Cascade, "the cascade":
    ZUMA_CASCADE_JOINED => Self::Joined,
    ZUMA_CASCADE_OFF => Self::Off,
    ZUMA_CASCADE_FRONT => Self::Front,
    ZUMA_CASCADE_BACK => Self::Back,
    ZUMA_CASCADE_EITHER => Self::Either);
coded!(Method, "the method":
    ZUMA_METHOD_AUTO => Self::Auto,
    ZUMA_METHOD_ASTAR => Self::Astar,
    ZUMA_METHOD_BFS => Self::Bfs);
coded!(Goal, "the goal":
    ZUMA_GOAL_CLEAR => Self::Clear,
    ZUMA_GOAL_BEST_EFFORT => Self::BestEffort);
coded!(Task, "the task":
    ZUMA_TASK_SOLVE => Self::Solve,
    ZUMA_TASK_MOVES => Self::Moves,
    ZUMA_TASK_GRADE => Self::Grade,
    ZUMA_TASK_ADVISE => Self::Advise,
    ZUMA_TASK_MEASURE => Self::Measure,
    ZUMA_TASK_VIEW => Self::View);
coded!(Outcome, "the outcome":
    ZUMA_OUTCOME_UNKNOWN => Self::Unknown,
    ZUMA_OUTCOME_SOLVED => Self::Solved,
    ZUMA_OUTCOME_OPTIMAL => Self::Optimal,
    ZUMA_OUTCOME_IMPOSSIBLE => Self::Impossible);
coded!(Stop, "the stop":
    ZUMA_STOP_DONE => Self::Done,
    ZUMA_STOP_PAUSED => Self::Paused,
    ZUMA_STOP_WORK_LIMIT => Self::WorkLimit,
    ZUMA_STOP_TIME_LIMIT => Self::TimeLimit,
    ZUMA_STOP_MEMORY_LIMIT => Self::MemoryLimit,
    ZUMA_STOP_CANCELLED => Self::Cancelled,
    ZUMA_STOP_OUT_OF_MEMORY => Self::OutOfMemory);
coded!(Option<Grade>, "the grade":
    ZUMA_GRADE_NONE => None,
    ZUMA_GRADE_POP => Some(Grade::Pop),
    ZUMA_GRADE_BESIDE => Some(Grade::Beside),
    ZUMA_GRADE_ANY => Some(Grade::Any));
coded!(EventKind, "the event kind":
    ZUMA_EVENT_INSERT => Self::Insert,
    ZUMA_EVENT_POP => Self::Pop,
    ZUMA_EVENT_BLAST => Self::Blast,
    ZUMA_EVENT_SWEEP => Self::Sweep);

/// The ball that a ZUMA_SPECIAL value stands for.
pub(super) fn special_ball(code: u32) -> Result<Option<Color>> {
    check_range("the recipe's special", code.into(), 0, ZUMA_SPECIAL_SWEEP.into())?;
    Ok(match code {
        ZUMA_SPECIAL_WILD => Some(Color::WILD),
        ZUMA_SPECIAL_BLAST => Some(Color::BLAST),
        ZUMA_SPECIAL_SWEEP => Some(Color::SWEEP),
        _ => None,
    })
}

// cbindgen needs literals, so the compiler holds them to the rules.
const _: () = assert!(
    ZUMA_MAX_COLORS as usize == crate::rules::COLORS
        && ZUMA_MAX_SOLVE_BALLS as usize == crate::Puzzle::MAX_BALLS
        && ZUMA_MAX_CHAIN_BALLS as usize == crate::Chain::MAX_BALLS
        && ZUMA_MAX_HAND_BALLS as usize == crate::Hand::MAX_BALLS
        && ZUMA_MAX_QUEUE_BALLS as usize == crate::Queue::MAX_BALLS
        && ZUMA_MAX_SOLUTIONS as usize == crate::Measures::MAX_SOLUTIONS
        && ZUMA_MAX_PATH_POINTS as usize == crate::Field::MAX_PATH_POINTS
        && ZUMA_MAX_FLYING_BALLS as usize == crate::Field::MAX_FLYING_BALLS
        && ZUMA_MAX_KINDS as usize == crate::rules::KINDS
        && ZUMA_BREAK == Color::BREAK.number()
        && ZUMA_BOMB == crate::rules::BOMB
        && ZUMA_WILD == Color::WILD.number()
        && ZUMA_BLAST == Color::BLAST.number()
        && ZUMA_SWEEP == Color::SWEEP.number()
        && ZUMA_UNLIMITED == crate::Hand::UNLIMITED
);

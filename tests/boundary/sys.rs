//! The C interface as a foreign host declares it, apart from the library's own definitions.

use std::ffi::c_char;

use zuma as _;

pub const OK: i32 = 0;
pub const NULL: i32 = -2;
pub const BAD_TEXT: i32 = -3;
pub const BAD_COLOR: i32 = -4;
pub const BAD_OPTION: i32 = -5;
pub const BAD_SLOT: i32 = -6;
pub const BAD_STRUCT: i32 = -7;
pub const TOO_LARGE: i32 = -8;
pub const OUT_OF_ORDER: i32 = -9;
pub const SHORT_BUFFER: i32 = -10;
pub const OUT_OF_MEMORY: i32 = -11;
pub const UNSETTLED: i32 = -12;
pub const UNMET_RECIPE: i32 = -13;
pub const BAD_GEOMETRY: i32 = -15;

pub const UNLIMITED: u32 = i32::MAX as u32;
pub const BREAK: u8 = 128;
pub const BOMB: u8 = 16;
pub const WILD: u8 = 9;
pub const BLAST: u8 = 10;
pub const SWEEP: u8 = 11;

pub const JOINED: u32 = 0;
pub const OFF: u32 = 1;
pub const FRONT: u32 = 2;
pub const BACK: u32 = 3;
pub const EITHER: u32 = 4;

pub const INSERTED: u32 = 0;
pub const POPPED: u32 = 1;
pub const BLASTED: u32 = 2;
pub const SWEPT: u32 = 3;

pub const AUTO: u32 = 0;
pub const ASTAR: u32 = 1;
pub const BFS: u32 = 2;
pub const BEST_EFFORT: u32 = 1;
pub const SOLVE: u32 = 0;
pub const MOVES: u32 = 1;
pub const GRADE: u32 = 2;
pub const ADVISE: u32 = 3;
pub const MEASURE: u32 = 4;
pub const VIEW: u32 = 5;

pub const UNKNOWN: u32 = 0;
pub const OPTIMAL: u32 = 2;
pub const IMPOSSIBLE: u32 = 3;

pub const DONE: u32 = 0;
pub const PAUSED: u32 = 1;
pub const WORK_LIMIT: u32 = 2;
pub const TIME_LIMIT: u32 = 3;
pub const MEMORY_LIMIT: u32 = 4;
pub const CANCELLED: u32 = 5;
pub const NO_MEMORY: u32 = 6;

/// Declares structs that hold only numbers, so that any bytes are a valid value.
macro_rules! plain {
    ($derive:tt $($name:ident { $($($field:ident)+: $type:ty),+ })+) => {$(
        #[repr(C)]
        #[derive(Clone, Copy, Debug, Default)]
        #$derive
        pub struct $name { $($(pub $field: $type,)+)+ }
    )+};
}

plain! {
    [derive(PartialEq, Eq)]
    Shot { slot: i32, color window_index: u8, reserved: u16 }
    Event { kind color start count depth reserved: u32 }
    MoveValue { shot: Shot, outcome: u32, shots lower_bound balls_left runs_left: i32, reserved: [u32; 1] }
    MoveScore { shot: Shot, score_bits reserved: u32 }
    Options {
        size match_length method goal: u32, work_limit time_limit memory_limit effort: u64, cascade radius: u32
    }
    Report {
        size stop outcome: u32, shots lower_bound balls_left: i32, hint: Shot, work: u64,
        grade: u32, first_shots keeping_par keeping_win: i32, levels reserved has_hint scores: u32,
        solutions: i64, difficulty_bits: u64, has_aim aims: u32, aim: Aim
    }
    PackLevel { line: u32, par: i32, match_length cascade radius window discard others: u32, reserved: [u32; 4] }
    PackProblem { line: u32, column: i32, is_error reserved: u32 }
    Aim { slot ball: i32, is_in_front: u32, float_bits: [u32; 8], reserved: u32 }
    Recipe {
        size version: u32, seed offset: u64,
        count length colors match_length min_par max_par slack longest_run grade reserved: u32,
        max_length max_singles window discard unique ramp: u32, min_difficulty_bits max_difficulty_bits: u64,
        cascade radius special reserved_2: u32
    }
}

plain! {
    [derive(PartialEq)]
    Feed { per_shot: f32, coming: u32, recoil: f32, reserved: u32 }
    PathPoint { x y along: f32, track is_hidden reserved: u32 }
    TrackBall {
        color: u32, along speed: f32, track is_popping is_joining: u32, future_time future_along: f32,
        reserved: [u32; 2]
    }
    FlyingBall { color: u32, x y vx vy: f32, reserved: u32 }
    Shooter {
        size: u32, x y speed ball_size shot_size muzzle delay slide_x slide_y dx dy steadiness: f32,
        reserved: u32
    }
}

impl MoveScore {
    /// The `float` is held as its bits, so that equal scores are the very same.
    pub fn score(&self) -> f32 {
        f32::from_bits(self.score_bits)
    }
}

pub type Solver = *mut std::ffi::c_void;
type Text = *const c_char;
type Length = *mut usize;

#[rustfmt::skip]
unsafe extern "C" {
    pub safe fn zuma_status_text(status: i32) -> Text;
    pub fn zuma_find_min_step(board: Text, hand: Text) -> i32;
    pub fn zuma_options_init(options: *mut Options, size: usize) -> i32;
    pub fn zuma_report_init(report: *mut Report, size: usize) -> i32;
    pub fn zuma_recipe_init(recipe: *mut Recipe, size: usize) -> i32;
    pub fn zuma_solver_new(solver: *mut Solver) -> i32;
    pub fn zuma_solver_free(solver: Solver);
    pub fn zuma_message(solver: Solver) -> Text;
    pub fn zuma_cancel(solver: Solver) -> i32;
    pub fn zuma_trim(solver: Solver) -> i32;
    pub fn zuma_set_options(solver: Solver, options: *const Options) -> i32;
    pub fn zuma_set_chain(solver: Solver, chain: *const u8, length: usize) -> i32;
    pub fn zuma_set_hand(solver: Solver, counts: *const u32, length: usize) -> i32;
    pub fn zuma_set_queue(solver: Solver, queue: *const u8, length: usize, window: u32, discard: u32) -> i32;
    pub fn zuma_set_mask(solver: Solver, mask: *const u8, length: usize) -> i32;
    pub fn zuma_set_room(solver: Solver, room: *const u32, length: usize) -> i32;
    pub fn zuma_set_odds(solver: Solver, odds: *const u32, length: usize) -> i32;
    pub fn zuma_shooter_init(shooter: *mut Shooter, size: usize) -> i32;
    pub fn zuma_set_feed(solver: Solver, feed: *const Feed, length: usize) -> i32;
    pub fn zuma_set_paths(solver: Solver, points: *const PathPoint, length: usize) -> i32;
    pub fn zuma_set_field(
        solver: Solver, shooter: *const Shooter,
        balls: *const TrackBall, balls_length: usize,
        flying: *const FlyingBall, flying_length: usize,
    ) -> i32;
    pub fn zuma_get_view(
        solver: Solver,
        chain: *mut u8, chain_capacity: usize, chain_length: Length,
        mask: *mut u8, mask_capacity: usize, mask_length: Length,
        room: *mut u32, room_capacity: usize, room_length: Length,
    ) -> i32;
    pub fn zuma_get_aims(solver: Solver, aims: *mut Aim, capacity: usize, length: Length) -> i32;
    pub fn zuma_close_gaps(
        solver: Solver, gaps: *const u32, gaps_length: usize,
        chain: *mut u8, chain_capacity: usize, chain_length: Length,
        events: *mut Event, events_capacity: usize, events_length: Length,
    ) -> i32;
    pub fn zuma_solve(solver: Solver, report: *mut Report) -> i32;
    pub fn zuma_start(solver: Solver, task: u32) -> i32;
    pub fn zuma_start_generating(solver: Solver, recipe: *const Recipe) -> i32;
    pub fn zuma_step(solver: Solver, work: u64, micros: u64, report: *mut Report) -> i32;
    pub fn zuma_get_plan(solver: Solver, plan: *mut Shot, capacity: usize, length: Length) -> i32;
    pub fn zuma_get_moves(solver: Solver, moves: *mut MoveValue, capacity: usize, length: Length) -> i32;
    pub fn zuma_get_scores(solver: Solver, scores: *mut MoveScore, capacity: usize, length: Length) -> i32;
    pub fn zuma_get_level(
        solver: Solver, index: usize, par: *mut i32,
        chain: *mut u8, chain_capacity: usize, chain_length: Length,
        counts: *mut u32, counts_capacity: usize, counts_length: Length,
    ) -> i32;
    pub fn zuma_get_level_queue(solver: Solver, index: usize, queue: *mut u8, capacity: usize, length: Length) -> i32;
    pub fn zuma_play_shot(solver: Solver, shot: *const Shot, events: *mut Event, capacity: usize, length: Length) -> i32;
    pub fn zuma_apply_shot(
        solver: Solver, shot: *const Shot,
        chain: *mut u8, chain_capacity: usize, chain_length: Length,
        events: *mut Event, events_capacity: usize, events_length: Length,
    ) -> i32;
    pub fn zuma_read_pack(solver: Solver, text: Text, length: usize) -> i32;
    pub fn zuma_get_pack_levels(solver: Solver, levels: *mut PackLevel, capacity: usize, length: Length) -> i32;
    pub fn zuma_get_pack_problems(solver: Solver, problems: *mut PackProblem, capacity: usize, length: Length) -> i32;
    pub fn zuma_set_pack_level(solver: Solver, level: usize) -> i32;
    pub fn zuma_add_pack_level(solver: Solver, name: Text, par: i32) -> i32;
    pub fn zuma_add_pack_cell(solver: Solver, title: Text, text: Text) -> i32;
    pub fn zuma_write_pack(solver: Solver, text: *mut c_char, capacity: usize, length: Length) -> i32;
    pub fn zuma_get_canonical(solver: Solver, text: *mut c_char, capacity: usize, length: Length) -> i32;
    pub fn zuma_parse_balls(solver: Solver, text: Text, balls: *mut u8, capacity: usize, length: Length) -> i32;
    pub fn zuma_parse_queue(solver: Solver, text: Text, queue: *mut u8, capacity: usize, length: Length) -> i32;
    pub fn zuma_parse_hand(solver: Solver, text: Text, counts: *mut u32, capacity: usize, length: Length) -> i32;
    pub fn zuma_format_balls(
        solver: Solver, balls: *const u8, balls_length: usize,
        text: *mut c_char, capacity: usize, length: Length,
    ) -> i32;
    pub fn zuma_format_hand(
        solver: Solver, counts: *const u32, counts_length: usize,
        text: *mut c_char, capacity: usize, length: Length,
    ) -> i32;
}

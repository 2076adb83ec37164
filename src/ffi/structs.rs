//! The structs of the C interface, and their conversions. None has padding.

use std::mem::offset_of;
use std::time::Duration;

use super::constants::{Coded, ZUMA_BREAK, ZUMA_DISCARD, ZUMA_SPECIAL_NONE, flag, special_ball};
use super::field_structs::ZumaAim;
use super::memory::Growing;
use super::status::{Checked, check_reserved};
use crate::error::Cause;
use crate::{
    Color, Difficulty, Event, Limits, MatchLength, MoveScore, MoveValue, Radius, Recipe, Report,
    Rules, Shot,
};

/// One ball into one slot, or thrown away.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct ZumaShot {
    /// The slot, counted from 0, which is before the first ball. The chain's length is after the last.
    /// Or ZUMA_DISCARD. For a blast or a sweep it is the index of the ball that is hit.
    pub slot: i32,
    /// A color, or a special ball.
    pub color: u8,
    /// With a queue, which ball of the window to take, counted from 0. With a hand, 0. Default 0.
    pub window_index: u8,
    pub reserved: u16,
}

/// One change to a chain. Indices count in the chain as the earlier events left it, so a game can
/// apply the events in order to its own list of balls.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaEvent {
    /// A ZUMA_EVENT value.
    pub kind: u32,
    /// The color of the balls, without any bomb. For a pop it is the first color in the run, or ZUMA_WILD if
    /// it has none. For what a blast or a bomb removes it is ZUMA_BLAST.
    pub color: u32,
    /// The index of the first ball, counted from 0.
    pub start: u32,
    /// The number of balls: 1 for an insertion.
    pub count: u32,
    /// 0 for the insertion and all that the shot itself removes; 1, 2, ... along a cascade. What a bomb
    /// removes has the depth of what set it off.
    pub depth: u32,
    pub reserved: u32,
}

/// The best that can be done after one first shot.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaMoveValue {
    pub shot: ZumaShot,
    /// A ZUMA_OUTCOME value, about the plans that start with this shot.
    pub outcome: u32,
    /// The length of the best such plan, this shot included, or -1.
    pub shots: i32,
    /// The best such plan has at least this many shots. 0 if there is none.
    pub lower_bound: i32,
    /// The balls that the plan leaves, or -1 with no plan.
    pub balls_left: i32,
    /// The runs that those balls make, or -1 with no plan. Best effort breaks ties by it.
    pub runs_left: i32,
    pub reserved: [u32; 1],
}

/// How good one shot looks to ZUMA_TASK_ADVISE. It is an estimate, never a proof.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaMoveScore {
    pub shot: ZumaShot,
    /// About how many shots it costs beyond the hint, with the risk of losing counted as shots. The
    /// hint has 0, and no shot has less.
    pub score: f32,
    pub reserved: u32,
}

/// The rules, the method and the limits. A limit of 0 means none.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaOptions {
    pub size: u32,
    /// The shortest run that pops: 3, 4 or 5. Default 3.
    pub match_length: u32,
    /// A ZUMA_METHOD value. Default ZUMA_METHOD_AUTO.
    pub method: u32,
    /// A ZUMA_GOAL value. Default ZUMA_GOAL_CLEAR.
    pub goal: u32,
    /// Work units for a whole task, of roughly a nanosecond each. Default 3,000,000,000.
    pub work_limit: u64,
    /// Time that a task may spend inside steps while this is set. Default 0.
    pub time_limit_micros: u64,
    /// Heap that the solver may hold. Default 256 MiB. A solver with no task holds up to 64 KiB
    /// whatever this says. Lowering it during a task stops growth, and the next task frees the excess.
    /// The copies of paths, a field and a feed count toward it, but are made even if they exceed it. A pack
    /// counts too, and is refused if it does not fit.
    pub memory_limit_bytes: u64,
    /// The work units that ZUMA_TASK_ADVISE plans to take. More gives better advice. The default, 0,
    /// stands for about a millisecond's worth.
    pub effort: u64,
    /// A ZUMA_CASCADE value: what pops where balls meet across a gap. Default ZUMA_CASCADE_JOINED.
    pub cascade: u32,
    /// The balls that a blast or a bomb removes on each side: 0 to 8. Default 3.
    pub radius: u32,
}

/// The state of a task after a step. Every claim in it is true, whatever stopped the step.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaReport {
    pub size: u32,
    /// A ZUMA_STOP value: why the step returned. Default ZUMA_STOP_PAUSED.
    pub stop: u32,
    /// A ZUMA_OUTCOME value: what is known about the puzzle. Unknown while advising or generating.
    pub outcome: u32,
    /// The length of the best plan so far, or -1.
    pub shots: i32,
    /// A best plan has at least this many shots. 0 if the puzzle is impossible.
    pub lower_bound: i32,
    /// The balls that the plan leaves, or -1 with no plan. Only best effort leaves any.
    pub balls_left: i32,
    /// The first shot of the plan, if `shots` is at least 1, or the shot that advice prefers.
    pub hint: ZumaShot,
    /// The work units that the task has taken.
    pub work: u64,
    /// ZUMA_TASK_GRADE: a ZUMA_GRADE value, as soon as it is known.
    pub grade: u32,
    /// ZUMA_TASK_GRADE: the number of first shots, or -1 until all of them are valued.
    pub first_shots: i32,
    /// ZUMA_TASK_GRADE: how many of them start a shortest plan, or -1.
    pub keeping_par: i32,
    /// ZUMA_TASK_GRADE: how many of them leave the puzzle winnable, or -1.
    pub keeping_win: i32,
    /// Generation: the number of levels that are ready.
    pub levels: u32,
    pub reserved: u32,
    /// 1 if `hint` holds a shot, in any task, and otherwise 0.
    pub has_hint: u32,
    /// ZUMA_TASK_ADVISE: the number of scores that are ready.
    pub scores: u32,
    /// ZUMA_TASK_MEASURE: the number of shortest plans, up to ZUMA_MAX_SOLUTIONS, or -1 until they are
    /// counted. Two that pass through the same positions are one.
    pub solutions: i64,
    /// ZUMA_TASK_MEASURE: a casual player needs about 2 to this power tries, rounded to hundredths,
    /// or -1 if the puzzle is impossible, or until it is rated.
    pub difficulty: f64,
    /// 1 if `aim` holds one, and otherwise 0. On a field every hint has one, unless a plan starts with a
    /// discard and no shot can leave the field.
    pub has_aim: u32,
    /// On a field, the number of aims that are ready.
    pub aims: u32,
    /// The safest way to make the hint's shot. Its slot may be another that leaves the same chain. It is
    /// absent on a chain, while there is no hint, and for a discard when no shot can leave the field.
    pub aim: ZumaAim,
}

/// What to generate. The same recipe gives the same levels on every platform and in every release.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ZumaRecipe {
    pub size: u32,
    /// The generator version: 1 or 2. Any field from `max_length` on that is not 0 selects version 2,
    /// but for `radius`. Default 1.
    pub version: u32,
    /// Any number. Default 0.
    pub seed: u64,
    /// A seed stands for an endless list of levels, and a run takes them from this index on, passing
    /// over any chain that it already has. Default 0.
    pub offset: u64,
    /// The number of levels, 1 to 10,000. Default 1.
    pub count: u32,
    /// The number of balls on the chain, or with `max_length` the least. Default 24.
    pub length: u32,
    /// The number of colors, 2 to 8. Each of them is on every chain. Default 4.
    pub colors: u32,
    /// Default 3.
    pub match_length: u32,
    /// The lowest par. Default 1.
    pub min_par: u32,
    /// The highest par. Default 4,096, which no chain exceeds.
    pub max_par: u32,
    /// The balls that the hand or queue holds beyond par. Default 0.
    pub slack: u32,
    /// The longest starting run. The default, 0, means one less than the match length, or one more under a
    /// cascade that pops a run on one side.
    pub longest_run: u32,
    /// A ZUMA_GRADE value that every level must have. Default ZUMA_GRADE_NONE.
    pub grade: u32,
    pub reserved: u32,
    /// The most balls on the chain. The default, 0, means `length`.
    pub max_length: u32,
    /// The most single balls in a row on the chain. The default, 0, means 4, or no cap if the longest
    /// run is 1.
    pub max_singles: u32,
    /// 1 to 4 for levels with a queue that has this window. The default, 0, gives levels with a hand.
    pub window: u32,
    /// 1 if a shot may throw its ball away, which needs a window. Default 0.
    pub discard: u32,
    /// 1 if every level must have exactly one solution. Default 0.
    pub unique: u32,
    /// 1 if the levels are spread over the ranges of par, length and difficulty. They are then kept in
    /// order of difficulty, so read them when the run has ended. Default 0.
    pub ramp: u32,
    /// The lowest difficulty. Default 0.
    pub min_difficulty: f64,
    /// The highest difficulty. The default, 0, means any.
    pub max_difficulty: f64,
    /// A ZUMA_CASCADE value, under which the pars hold. Default ZUMA_CASCADE_JOINED.
    pub cascade: u32,
    /// The radius of a blast: 0 to 8. Default 3.
    pub radius: u32,
    /// A ZUMA_SPECIAL value: a ball that every level holds, and needs to reach par. Default
    /// ZUMA_SPECIAL_NONE.
    pub special: u32,
    pub reserved_2: u32,
}

fn or_minus_one(count: Option<usize>) -> i32 {
    count.map_or(-1, |count| count as i32)
}

impl From<Shot> for ZumaShot {
    fn from(shot: Shot) -> Self {
        let slot = shot.slot.map_or(ZUMA_DISCARD, |slot| slot as i32);
        Self {
            slot,
            color: shot.color.number(),
            window_index: shot.window_index as u8,
            reserved: 0,
        }
    }
}

impl ZumaShot {
    pub(super) fn decode(self, balls: usize) -> Checked<Shot> {
        check_reserved(self.reserved.into(), "ZumaShot", offset_of!(Self, reserved))?;
        if self.color == ZUMA_BREAK {
            return Err(Cause::BreakIn("a shot").into());
        }
        let color = Color::new(self.color)?;
        match self.slot {
            ZUMA_DISCARD => Ok(Shot::discard(color)),
            slot @ 0.. => Ok(Shot::new(slot as usize, color)),
            slot => Err(Cause::NoSuchSlot { slot: slot.into(), balls }.into()),
        }
    }
}

impl From<Event> for ZumaEvent {
    fn from(event: Event) -> Self {
        Self {
            kind: event.kind.code(),
            color: event.color.number().into(),
            start: event.start as u32,
            count: event.count as u32,
            depth: event.depth as u32,
            reserved: 0,
        }
    }
}

impl From<MoveValue> for ZumaMoveValue {
    fn from(value: MoveValue) -> Self {
        Self {
            shot: value.shot.into(),
            outcome: value.outcome.code(),
            shots: or_minus_one(value.shots),
            lower_bound: value.lower_bound as i32,
            balls_left: or_minus_one(value.balls_left),
            runs_left: or_minus_one(value.runs_left),
            reserved: [0],
        }
    }
}

impl From<MoveScore> for ZumaMoveScore {
    fn from(score: MoveScore) -> Self {
        Self { shot: score.shot.into(), score: score.score, reserved: 0 }
    }
}

impl ZumaOptions {
    pub(super) fn rules(&self) -> Checked<Rules> {
        Ok(Rules {
            match_length: MatchLength::new(self.match_length as usize)?,
            cascade: Coded::decode(self.cascade)?,
            radius: Radius::new(self.radius as usize)?,
        })
    }

    pub(super) fn limits(&self) -> Limits {
        let set = |limit: u64| (limit != 0).then_some(limit);
        Limits {
            work: set(self.work_limit),
            time: set(self.time_limit_micros).map(Duration::from_micros),
            memory: set(self.memory_limit_bytes).and_then(|bytes| bytes.try_into().ok()),
        }
    }
}

// SAFETY: the struct is `repr(C)` numbers with no padding, and starts with a `u32` size.
unsafe impl Growing for ZumaOptions {
    const NAME: &'static str = "ZumaOptions";

    fn initial() -> Self {
        let limits = Limits::default();
        Self {
            size: 0,
            match_length: MatchLength::default().get() as u32,
            method: crate::Method::default().code(),
            goal: crate::Goal::default().code(),
            work_limit: limits.work.unwrap_or(0),
            time_limit_micros: limits.time.map_or(0, |time| time.as_micros() as u64),
            memory_limit_bytes: limits.memory.unwrap_or(0) as u64,
            effort: 0,
            cascade: crate::Cascade::default().code(),
            radius: Radius::default().get() as u32,
        }
    }
}

impl ZumaReport {
    pub(super) fn new(report: &Report) -> Self {
        Self {
            size: 0,
            stop: report.stop.code(),
            outcome: report.outcome.code(),
            shots: or_minus_one(report.shots),
            lower_bound: report.lower_bound as i32,
            balls_left: or_minus_one(report.balls_left),
            hint: report.hint.map(ZumaShot::from).unwrap_or_default(),
            work: report.work,
            grade: report.grade.code(),
            first_shots: or_minus_one(report.grading.map(|grading| grading.first_shots)),
            keeping_par: or_minus_one(report.grading.map(|grading| grading.keeping_par)),
            keeping_win: or_minus_one(report.grading.map(|grading| grading.keeping_win)),
            levels: 0,
            reserved: 0,
            has_hint: report.hint.is_some().into(),
            scores: 0,
            solutions: or_minus_one(report.measures.solutions).into(),
            difficulty: report.measures.difficulty.map_or(-1.0, Difficulty::get),
            has_aim: report.aim.is_some().into(),
            aims: 0,
            aim: report.aim.map_or_else(ZumaAim::none, ZumaAim::from),
        }
    }
}

// SAFETY: the struct is `repr(C)` numbers with no padding, and starts with a `u32` size.
unsafe impl Growing for ZumaReport {
    const NAME: &'static str = "ZumaReport";

    fn initial() -> Self {
        let (stop, outcome) = (crate::Stop::Paused, crate::Outcome::Unknown);
        let nothing = Report {
            stop,
            outcome,
            shots: None,
            lower_bound: 0,
            balls_left: None,
            hint: None,
            aim: None,
            grade: None,
            grading: None,
            measures: Default::default(),
            work: 0,
        };
        Self::new(&nothing)
    }
}

impl ZumaRecipe {
    pub(super) fn decode(&self) -> Checked<Recipe> {
        check_reserved(self.reserved, Self::NAME, offset_of!(Self, reserved))?;
        check_reserved(self.reserved_2, Self::NAME, offset_of!(Self, reserved_2))?;
        Ok(Recipe {
            version: self.version,
            seed: self.seed,
            offset: self.offset,
            count: self.count as usize,
            length: self.length as usize,
            colors: self.colors as usize,
            match_length: MatchLength::new(self.match_length as usize)?,
            min_par: self.min_par as usize,
            max_par: self.max_par as usize,
            slack: self.slack as usize,
            longest_run: self.longest_run as usize,
            grade: Coded::decode(self.grade)?,
            max_length: self.max_length as usize,
            max_singles: self.max_singles as usize,
            window: self.window as usize,
            discard: flag("discard", self.discard)?,
            unique: flag("unique", self.unique)?,
            ramp: flag("ramp", self.ramp)?,
            min_difficulty: Difficulty::new(self.min_difficulty)?,
            max_difficulty: Difficulty::new(self.max_difficulty)?,
            cascade: Coded::decode(self.cascade)?,
            radius: Radius::new(self.radius as usize)?,
            special: special_ball(self.special)?,
        })
    }
}

// SAFETY: the struct is `repr(C)` numbers with no padding, and starts with a `u32` size.
unsafe impl Growing for ZumaRecipe {
    const NAME: &'static str = "ZumaRecipe";

    fn initial() -> Self {
        let recipe = Recipe::default();
        Self {
            size: 0,
            version: recipe.version,
            seed: recipe.seed,
            offset: recipe.offset,
            count: recipe.count as u32,
            length: recipe.length as u32,
            colors: recipe.colors as u32,
            match_length: recipe.match_length.get() as u32,
            min_par: recipe.min_par as u32,
            max_par: recipe.max_par as u32,
            slack: recipe.slack as u32,
            longest_run: recipe.longest_run as u32,
            grade: recipe.grade.code(),
            reserved: 0,
            max_length: recipe.max_length as u32,
            max_singles: recipe.max_singles as u32,
            window: recipe.window as u32,
            discard: recipe.discard.into(),
            unique: recipe.unique.into(),
            ramp: recipe.ramp.into(),
            min_difficulty: recipe.min_difficulty.get(),
            max_difficulty: recipe.max_difficulty.get(),
            cascade: recipe.cascade.code(),
            radius: recipe.radius.get() as u32,
            special: ZUMA_SPECIAL_NONE,
            reserved_2: 0,
        }
    }
}

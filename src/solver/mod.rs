//! The solver that users hold: it starts tasks, advances them within budgets, and lends the results.

mod carryover;
mod computation;
mod limits;
mod report;
mod retired;

use std::fmt;
use std::sync::atomic::Ordering;
use std::task::Poll;
use std::time::Duration;

pub use limits::{Allowance, Limits};
pub use report::{Report, Stop};

use crate::budget::{Coroutine, Shortage, Stopwatch};
use crate::engine::Method;
use crate::error::{Cause, Result};
use crate::field::{Field, KeptHint, View};
use crate::rules::{Event, Goal, Puzzle, Shot, Supply};
use crate::tasks::{
    DEFAULT_EFFORT, Findings, Level, LevelRange, MoveScore, MoveValue, Recipe, Request, Task,
};
use carryover::Carryover;
use computation::{Computation, Phase, Results};
use retired::{KEPT_PART, Retired};

/// The work between two looks at the clock and the cancel flag.
const WATCH_INTERVAL: u64 = 10_000;
/// Set aside from the memory limit for copies of the input, here and in a C handle. Fields and feeds are
/// counted as they come.
const INPUT_BYTES: usize = 48 << 10;

/// A reusable solver. It runs one task at a time, whole or in steps, and keeps its memory for the
/// next. It starts no threads, and may move between them.
pub struct Solver {
    /// The method of the tasks that are started from now on.
    pub method: Method,
    /// The work units that [`Task::Advise`] plans to take, if it is started from now on. More gives
    /// better advice. The default, 0, stands for about a millisecond's worth.
    pub effort: u64,
    /// The limits, which apply from the next step on.
    pub limits: Limits,
    computation: Coroutine<Computation>,
    results: Results,
    retired: Retired,
    /// `None` with no task, and otherwise how the task ended, if it has.
    progress: Option<Poll<Result<()>>>,
    elapsed: Duration,
    /// The last hint of advice on a field, from before the current task.
    kept: Option<KeptHint>,
    carryover: Carryover,
    /// The heap of a C handle's own field, feed and pack, which counts toward the memory limit.
    pub(crate) handle_bytes: usize,
}

impl Solver {
    /// A solver with the default method and limits.
    pub fn new() -> Result<Self> {
        Ok(Self {
            method: Method::default(),
            effort: 0,
            limits: Limits::default(),
            computation: Coroutine::new()?,
            results: Results::default(),
            retired: Retired::default(),
            progress: None,
            elapsed: Duration::ZERO,
            kept: None,
            carryover: Carryover::default(),
            handle_bytes: 0,
        })
    }

    /// Solves a puzzle in one call, within the limits.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Report> {
        self.start(Task::Solve, puzzle)?;
        self.step(Allowance::default())
    }

    /// Begins a task on a copy of the puzzle, in place of any other task. [`Solver::step`] does the
    /// work. A puzzle that is refused leaves the earlier task as it was. The task starts with what
    /// [`Solver::play_shot`] has kept for it.
    pub fn start(&mut self, task: Task, puzzle: &Puzzle) -> Result<()> {
        Puzzle::check_length(puzzle.chain.len())?;
        puzzle.check_mask(puzzle.mask.len())?;
        puzzle.check_tracks(puzzle.track_count())?;
        if task == Task::View {
            return Err(Cause::OutOfOrder("only a field has a view, and this is a chain").into());
        }
        self.begin_task(task, |own| own.puzzle.assign(puzzle))
    }

    /// Begins a task on a copy of a field. Its first steps make the [view](Solver::view), whose chain and
    /// mask replace the puzzle's, as its room does unless the puzzle has one. The report then has an aim with
    /// each hint. Advice prefers wide openings, and keeps to the last hint that it gave on a field.
    pub fn start_on(&mut self, task: Task, puzzle: &Puzzle, field: &Field) -> Result<()> {
        if !field.has_balls() {
            return Err(Cause::OutOfOrder("a field needs its balls, after its paths").into());
        }
        puzzle.check_tracks(field.tracks())?;
        let kept = self.last_advice();
        self.begin_task(task, |own| own.begin_viewing(puzzle, field, kept))
    }

    /// Makes a shot in a puzzle, ends the task, and keeps what is still known for the next ones. The ball leaves
    /// the hand or the queue, `visit` gets each event, and the mask, the room and the feed are removed. The shot
    /// need not be one that the mask allows. After an error nothing has changed.
    ///
    /// If the shot leaves the position that the hint leaves, later tasks on that chain start with the rest of the
    /// plan, provided that it still replays under their balls, rules, mask and goal. While the balls and the rules
    /// are the same too, they also start with the old bound less one, or the shot's own if it had a move value,
    /// unless the old mask hid the shot or the method was [`Method::Astar`].
    ///
    /// ```
    /// use zuma::{Outcome, Puzzle, Solver};
    ///
    /// let mut puzzle = Puzzle::parse("RRYYBB", "RYB")?;
    /// let mut solver = Solver::new()?;
    /// let mut report = solver.solve(&puzzle)?;
    /// while let Some(hint) = report.hint {
    ///     solver.play_shot(&mut puzzle, hint, |event| println!("{event:?}"))?;
    ///     report = solver.solve(&puzzle)?;
    ///     assert_eq!((report.outcome, report.work), (Outcome::Optimal, 0));
    /// }
    /// assert!(puzzle.chain.is_empty());
    /// # Ok::<(), zuma::Error>(())
    /// ```
    pub fn play_shot(
        &mut self,
        puzzle: &mut Puzzle,
        shot: Shot,
        visit: impl FnMut(Event),
    ) -> Result<()> {
        let found = self.progress.and_then(|_| self.computation.routine().knowledge(&self.results));
        self.carryover.play(puzzle, shot, found, visit)?;
        self.end_task();
        Ok(())
    }

    /// Like [`Solver::start`], but if the last task was on the very same puzzle, this one starts with its plan and its
    /// bound. So a level that is graded and then measured is solved once.
    pub fn start_next(&mut self, task: Task, puzzle: &Puzzle) -> Result<()> {
        let found = self.progress.and_then(|_| self.computation.routine().knowledge(&self.results));
        let Some(found) = found.filter(|found| found.puzzle == puzzle) else {
            return self.start(task, puzzle);
        };
        // Its bound may hold only under this mask, so it must not outlast this start.
        let kept = Carryover::of(found)?;
        let of_last_shot = std::mem::replace(&mut self.carryover, kept);
        let started = self.start(task, puzzle);
        self.carryover = of_last_shot;
        started
    }

    fn last_advice(&self) -> Option<KeptHint> {
        let latest = self.view().zip(self.results.findings.hint);
        latest.map(|(view, hint)| KeptHint::new(view.chain(), hint)).or(self.kept)
    }

    fn begin_task(
        &mut self,
        task: Task,
        copy: impl FnOnce(&mut Computation) -> Result<()>,
    ) -> Result<()> {
        let effort = if self.effort == 0 { DEFAULT_EFFORT } else { self.effort };
        let request = match task {
            Task::Solve => Request::Solve(self.method),
            Task::Moves => Request::Moves(self.method),
            Task::Grade => Request::Grade(self.method),
            Task::Advise => Request::Advise { effort },
            Task::Measure => Request::Measure,
            Task::View => Request::View,
        };
        self.begin(request, |own| {
            copy(own)?;
            if matches!(task, Task::Grade | Task::Measure) {
                own.puzzle.goal = Goal::Clear;
            }
            Ok(())
        })
    }

    /// Begins to generate levels, in place of any other task. [`Solver::step`] does the work, always
    /// by [`Method::Auto`]. A budget only pauses it, and never changes which levels come out.
    pub fn start_generating(&mut self, recipe: &Recipe) -> Result<()> {
        self.begin(Request::Generate(LevelRange::new(recipe)?), |_| Ok(()))
    }

    /// Begins to make only the level at `offset` in the list of a recipe's seed, such as one step of a ramp.
    /// A whole run takes those levels in order, and passes over any chain that it already has.
    pub fn start_generating_at(&mut self, recipe: &Recipe, offset: u64) -> Result<()> {
        self.begin(Request::Generate(LevelRange::new(recipe)?.only(offset)), |_| Ok(()))
    }

    /// It moves a whole workspace, which would give every start a large frame on the stack.
    #[cold]
    #[inline(never)]
    fn retire(&mut self, held: usize) {
        self.retired = Retired::new(self.computation.reset(), held);
        self.results = Results::default();
    }

    fn begin(
        &mut self,
        request: Request,
        copy: impl FnOnce(&mut Computation) -> Result<()>,
    ) -> Result<()> {
        self.end_task();
        // What one task kept must not starve the next, which may need its memory for other things.
        let held = self.computation.routine().meter.held();
        if held > self.memory_for_tasks() / KEPT_PART {
            self.retire(held);
        }
        let (computation, _) = self.computation.parts();
        computation.request = request;
        copy(computation)?;
        if self.carryover.is_set() {
            self.take_over()?;
        }
        self.computation.start();
        self.progress = Some(Poll::Pending);
        Ok(())
    }

    /// Forgets the task and its results, and keeps all storage.
    fn end_task(&mut self) {
        self.kept = self.last_advice();
        self.progress = None;
        self.elapsed = Duration::ZERO;
        self.results.plan.clear();
        self.results.findings.clear();
        let (computation, workspace) = self.computation.parts();
        computation.clear(workspace);
    }

    /// Puts the carryover into the results before the first step, so that no budget can leave it out.
    fn take_over(&mut self) -> Result<()> {
        let computation = self.computation.routine();
        computation.exchange(&mut self.results);
        let room = computation.make_room_for(&self.carryover);
        if room.is_ok() {
            computation.take_over(&self.carryover);
        }
        computation.exchange(&mut self.results);
        self.assign_window_indices();
        room
    }

    /// Advances the task until it is done, the allowance is used up, or a limit is reached. However a
    /// task is sliced, it ends with the same results and the same count of work.
    ///
    /// It fails if no task was started, or if a recipe turns out to be one that cannot be met.
    pub fn step(&mut self, allowance: Allowance<'_>) -> Result<Report> {
        let progress = self.progress.ok_or(Cause::OutOfOrder("no task has been started"))?;
        let time_left = self.limits.time.map(|limit| limit.saturating_sub(self.elapsed));
        let time = allowance.time.into_iter().chain(time_left).min();
        let clock = time.map(|_| Stopwatch::start());
        let first_work = self.computation.routine().meter.work();
        let mut stop = Stop::Done;
        if progress.is_pending() {
            self.computation.routine().exchange(&mut self.results);
            stop = self.advance(allowance, clock);
            self.computation.routine().exchange(&mut self.results);
            self.assign_window_indices();
        } else if let Some(flag) = allowance.cancel {
            flag.store(false, Ordering::Relaxed);
        }
        if !self.retired.is_gone() && stop != Stop::Cancelled {
            let done = self.computation.routine().meter.work() - first_work;
            let work = allowance.work.map(|work| work.saturating_sub(done));
            self.give_back(Allowance { work, time, ..allowance }, clock);
        }
        if let Some(Poll::Ready(Err(error))) = self.progress {
            return Err(error);
        }
        Ok(self.report(stop))
    }

    /// Frees retired storage for as long as an allowance lasts. It leaves a cancel for the next step.
    fn give_back(&mut self, allowance: Allowance<'_>, clock: Option<Stopwatch>) {
        let mut work = 0;
        while !self.retired.is_gone()
            && allowance.work.is_none_or(|allowed| work < allowed)
            && allowance.time.zip(clock).is_none_or(|(time, clock)| clock.elapsed() < time)
            && allowance.cancel.is_none_or(|flag| !flag.load(Ordering::Relaxed))
        {
            work += self.retired.give_back();
        }
    }

    fn advance(&mut self, allowance: Allowance<'_>, clock: Option<Stopwatch>) -> Stop {
        let watched = clock.is_some() || allowance.cancel.is_some();
        let work_limit = self.limits.work.unwrap_or(u64::MAX);
        let first_work = self.computation.routine().meter.work();
        let step_end = first_work.saturating_add(allowance.work.unwrap_or(u64::MAX));
        let mut spent = Duration::ZERO;
        let stop = loop {
            let meter = &self.computation.routine().meter;
            let work = meter.work();
            if allowance.cancel.is_some_and(|flag| {
                flag.load(Ordering::Relaxed) && flag.swap(false, Ordering::Relaxed)
            }) {
                break Stop::Cancelled;
            } else if work >= work_limit {
                break Stop::WorkLimit;
            } else if self.limits.time.is_some_and(|limit| self.elapsed + spent >= limit) {
                break Stop::TimeLimit;
            } else if work >= step_end || allowance.time.is_some_and(|time| spent >= time) {
                break Stop::Paused;
            }
            let look_at = if watched { work + WATCH_INTERVAL } else { u64::MAX };
            let for_tasks = self.memory_for_tasks();
            let memory = self.retired.leaves(for_tasks);
            meter.share_out(for_tasks);
            meter.allow(look_at.min(step_end).min(work_limit), memory);
            let progress = self.resume();
            self.progress = Some(progress);
            spent = clock.map_or(spent, |clock| clock.elapsed());
            match (progress, self.computation.routine().meter.shortage()) {
                (Poll::Ready(_), _) => break Stop::Done,
                (_, Some(_)) if !self.retired.is_gone() => _ = self.retired.give_back(),
                (_, Some(Shortage::Limit)) => break Stop::MemoryLimit,
                (_, Some(Shortage::Allocator)) => break Stop::OutOfMemory,
                (_, None | Some(Shortage::Crowded)) => {}
            }
        };
        if self.limits.time.is_some() {
            self.elapsed += spent;
        }
        stop
    }

    /// Goes on until the task pauses or ends, from its view to its answer if it gets so far.
    fn resume(&mut self) -> Poll<Result<()>> {
        let progress = self.computation.resume();
        if progress.is_pending() || !self.computation.routine().is_viewing() {
            return progress;
        }
        let (computation, workspace) = self.computation.parts();
        computation.take_view(workspace)?;
        computation.take_over(&self.carryover);
        self.computation.start();
        self.computation.resume()
    }

    fn memory_for_tasks(&self) -> usize {
        let Computation { field, puzzle, .. } = self.computation.routine();
        let copies =
            self.handle_bytes + field.bytes() + puzzle.feed_bytes() + self.carryover.bytes();
        let fixed = self.computation.bytes() + Retired::OWN_BYTES + INPUT_BYTES + copies;
        self.limits.memory.unwrap_or(usize::MAX).saturating_sub(fixed)
    }

    /// The methods see a window as counts of colors, so places in it are filled in afterwards.
    fn assign_window_indices(&mut self) {
        if let Supply::Queue(queue) = &self.computation.routine().puzzle.supply {
            queue.assign_window_indices(&mut self.results.plan);
            let Findings { moves, scores, hint, .. } = &mut self.results.findings;
            let values = moves.iter_mut().map(|value| &mut value.shot);
            for shot in values.chain(scores.iter_mut().map(|score| &mut score.shot)).chain(hint) {
                shot.window_index = queue.place_of(shot.color);
            }
        }
    }

    pub(crate) fn report(&self, stop: Stop) -> Report {
        let Computation { record, puzzle, meter, .. } = self.computation.routine();
        let hint = self.plan().first().copied().or(self.results.findings.hint);
        Report {
            stop,
            outcome: record.outcome(puzzle.goal),
            shots: record.score().map(|score| score.shots),
            lower_bound: record.lower_bound(puzzle.goal),
            balls_left: record.score().map(|score| score.balls),
            hint,
            aim: self.view().zip(hint).and_then(|(view, hint)| view.aim(hint)),
            grade: self.results.findings.grade,
            grading: self.results.findings.grading(),
            measures: self.results.findings.measures,
            work: meter.work(),
        }
    }

    /// The best plan so far, or nothing. Each slot counts in the chain as it stands at that shot.
    pub fn plan(&self) -> &[Shot] {
        &self.results.plan
    }

    /// The move values so far: for each color that may be shot now, each slot that the mask allows,
    /// and then the discard if there is one.
    pub fn moves(&self) -> &[MoveValue] {
        &self.results.findings.moves
    }

    /// The advice so far, with the shots in the order of [`Solver::moves`]. It is empty until there is a
    /// hint, and stays so if the chain is cleared or no shot can be made.
    pub fn scores(&self) -> &[MoveScore] {
        &self.results.findings.scores
    }

    /// What the task has made of its field, once it has got that far.
    pub fn view(&self) -> Option<&View> {
        self.computation.routine().view()
    }

    pub(crate) fn is_on_field(&self) -> bool {
        !matches!(self.computation.routine().phase, Phase::OnChain)
    }

    /// The levels generated so far. Those of a ramp are in order of difficulty, so a new one may come
    /// before earlier ones.
    pub fn levels(&self) -> impl ExactSizeIterator<Item = Level<'_>> {
        (0..self.results.findings.levels.len())
            .map(|index| self.level(index).expect("the level is made"))
    }

    pub(crate) fn level(&self, index: usize) -> Option<Level<'_>> {
        let Ok(Request::Generate(range)) = self.request() else { return None };
        Level::of(&self.results.findings, range, index)
    }

    /// Drops the task and its results, and gives back the memory that they and earlier ones took. Advice
    /// forgets its last hint, and what [`Solver::play_shot`] has kept is forgotten too.
    pub fn trim(&mut self) {
        self.kept = None;
        self.carryover = Carryover::default();
        drop(self.computation.reset());
        self.retired = Retired::default();
        self.results = Results::default();
        self.progress = None;
    }

    /// What was started last. Fails if nothing was.
    pub(crate) fn request(&self) -> Result<&Request> {
        let request = self.progress.map(|_| &self.computation.routine().request);
        request.ok_or(Cause::OutOfOrder("no task has been started").into())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("method", &self.method)
            .field("effort", &self.effort)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}

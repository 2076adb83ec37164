//! The calls that start and advance a task, and read its results.

use super::Session;
use crate::host::{Job, defaults};
use crate::model::Position;
use crate::removal::{can_be_shot, fits, shoot};
use crate::sys::*;

impl Session<'_> {
    fn begin(&mut self, job: Option<Job>) {
        (self.job, self.is_done, self.levels) = (job, false, 0);
    }

    fn begin_play(&mut self, task: u32) {
        let goal = if matches!(task, GRADE | MEASURE) { 0 } else { self.position.goal };
        let position = Position { goal, effort: self.host.options.effort, ..self.position.clone() };
        self.begin(Some(Job::Play { task, method: self.host.options.method, position }));
    }

    pub(super) fn start(&mut self) {
        let (solver, task) = (self.solver(), self.dice.number(SOLVE, VIEW));
        self.fault(task > VIEW, BAD_OPTION);
        let is_ready = if task == VIEW { self.position.field.is_some() } else { self.has_supply };
        self.fault(!self.has_chain || !is_ready, OUT_OF_ORDER);
        self.fault(self.position.chain.len() > 1024, TOO_LARGE);
        if self.judge("start", Some(solver), unsafe { zuma_start(solver, task) }) {
            self.begin_play(task);
        }
    }

    pub(super) fn start_generating(&mut self) {
        let own = self.position.match_length;
        let recipe = Recipe {
            seed: self.dice.below(256) as u64,
            offset: self.dice.pick(&[0, u64::MAX]),
            count: self.dice.pick(&[1, 2, 3, 1, 2, 3, 10_000, 0]),
            length: self.dice.pick(&[8, 6, 12, 7, 5, 2, 1024, 1025]),
            colors: self.dice.pick(&[2, 3, 2, 3, 2, 4, 8, 9]),
            match_length: if self.dice.below(2) == 0 { own } else { self.dice.number(3, 5) },
            min_par: self.dice.pick(&[1, 1, 0, 2, 3, 40]),
            slack: self.dice.pick(&[0, 0, 1, 4000]),
            longest_run: self.dice.pick(&[0, 0, 1, 4, 1024]),
            grade: self.dice.number(0, 3),
            cascade: self.position.cascade,
            reserved: self.dice.rarely().into(),
            ..defaults(zuma_recipe_init)
        };
        let recipe = if self.dice.below(2) == 0 { recipe } else { self.of_version_2(recipe) };
        let (mut held, recipe) = self.versioned_input(recipe, zuma_recipe_init);
        let is_in_range = (3..=5).contains(&recipe.match_length)
            && (recipe.count > 0 && recipe.length <= 1024)
            && (recipe.colors <= 8 && recipe.grade <= 3)
            && (recipe.max_length == 0 || (recipe.length..=1024).contains(&recipe.max_length))
            && (recipe.discard..=4).contains(&recipe.window)
            && recipe.discard.max(recipe.unique).max(recipe.ramp) <= 1
            && (recipe.window == 0 || recipe.slack < 256)
            && (recipe.cascade <= EITHER && recipe.radius <= 8 && recipe.special <= 3);
        self.fault(!is_in_range, BAD_OPTION);
        self.fault(own != 3 && own != recipe.match_length, BAD_OPTION);
        let Position { cascade, radius, .. } = self.position;
        self.fault(![JOINED, recipe.cascade].contains(&cascade), BAD_OPTION);
        self.fault(recipe.special == 2 && ![3, recipe.radius].contains(&radius), BAD_OPTION);
        self.fault(recipe.reserved != 0, BAD_STRUCT);
        let (solver, pointer) = (self.solver(), self.or_null(held.pointer(), true));
        let status = unsafe { zuma_start_generating(solver, pointer) };
        // Which recipes can be met is for the generator to say.
        self.fault(status == UNMET_RECIPE, UNMET_RECIPE);
        if self.judge("start_generating", Some(solver), status) {
            self.begin(Some(Job::Generate(recipe)));
        }
    }

    fn of_version_2(&mut self, recipe: Recipe) -> Recipe {
        Recipe {
            version: self.dice.pick(&[1, 2]),
            max_length: self.dice.pick(&[0, 14, 14, 1024]),
            max_singles: self.dice.pick(&[0, 0, 1, 1024]),
            window: self.dice.number(0, 4),
            discard: self.dice.number(0, 1),
            unique: self.dice.number(0, 1),
            ramp: self.dice.number(0, 1),
            min_difficulty_bits: self.dice.pick(&[0.0, 0.0, 0.5, 99.0_f64]).to_bits(),
            cascade: if self.dice.below(2) == 0 { recipe.cascade } else { self.cascade() },
            radius: self.dice.pick(&[3, self.position.radius, 0, 3, 3, 3, 8, 9]),
            special: self.dice.pick(&[0, 0, 0, 0, 1, 2, 3, 4]),
            ..recipe
        }
    }

    pub(super) fn solve(&mut self) {
        self.fault(!self.has_chain || !self.has_supply, OUT_OF_ORDER);
        self.fault(self.position.chain.len() > 1024, TOO_LARGE);
        self.advance("solve", 0, |solver, report| unsafe { zuma_solve(solver, report) });
    }

    pub(super) fn step(&mut self) {
        let work = self.dice.pick(&[0, 0, 1, 500, 20_000, u64::MAX]);
        let micros = self.dice.pick(&[0, u64::MAX]);
        self.fault(self.job.is_none(), OUT_OF_ORDER);
        let call = |solver, report| unsafe { zuma_step(solver, work, micros, report) };
        self.advance("step", work, call);
    }

    fn advance(
        &mut self,
        name: &'static str,
        work: u64,
        call: impl Fn(Solver, *mut Report) -> i32,
    ) {
        let mut held = self.versioned(Report::default());
        let (solver, pointer) = (self.solver(), self.or_null(held.pointer(), true));
        let (before, is_sound) = (held.bytes().to_vec(), self.faults.is_empty());
        let status = call(solver, pointer);
        let is_generating = name == "step" && matches!(self.job, Some(Job::Generate(_)));
        self.fault(is_sound && is_generating && status == UNMET_RECIPE, UNMET_RECIPE);
        self.judge(name, Some(solver), status);
        if !is_sound {
            return assert_eq!(held.bytes(), before, "a refused call wrote its report");
        }
        held.assert_written();
        if name == "solve" {
            self.begin_play(SOLVE);
        }
        let report = held.over(Report::default());
        let Options { work_limit, memory_limit, .. } = self.host.options;
        let is_whole = held.size >= size_of::<Report>();
        match (self.is_done, std::mem::take(&mut self.is_cancelled), report.stop) {
            (true, _, DONE) | (false, true, CANCELLED) | (false, false, DONE) => {}
            (false, false, PAUSED) => assert!(work > 0 && (!is_whole || report.work >= work)),
            (false, false, WORK_LIMIT) => assert!(!is_whole || report.work >= work_limit),
            (false, false, MEMORY_LIMIT) => assert_ne!(memory_limit, 0),
            unexpected => panic!("done, cancelled and stop are {unexpected:?}"),
        }
        self.is_done = report.stop == DONE;
        self.levels = (0..).take_while(|&index| self.host.level(index).is_ok()).count();
        if is_whole {
            self.check_report(report, status);
        }
    }

    fn check_report(&mut self, report: Report, status: i32) {
        assert_eq!(report.levels as usize, self.levels);
        let Some(job) = &self.check_view(&report) else { return };
        let is_measured = matches!(job, Job::Play { task: MEASURE, .. });
        let known = (report.solutions >= 0, f64::from_bits(report.difficulty_bits) >= 0.0);
        if !is_measured || self.is_done {
            assert_eq!(known, (is_measured, is_measured && report.outcome == OPTIMAL), "{job:?}");
        }
        let position = match job {
            Job::Play { task: ADVISE, position, .. } => {
                position.check_advice(&report, &self.host.scores().unwrap(), self.is_done);
                assert_eq!(self.host.plan(), Ok(Vec::new()));
                // The handle kept the room, the feed, the odds and the effort that the model says it did.
                let asked = self.job.as_ref().expect("a step worked");
                let is_steadied =
                    position.field.as_ref().is_some_and(|it| it.shooter.steadiness > 0.0);
                return assert!(
                    !self.is_done
                        || is_steadied
                        || asked.answer().scores == self.host.scores().unwrap(),
                    "{job:?}"
                );
            }
            Job::Play { position, .. } => position,
            Job::Generate(recipe) => {
                assert_eq!((report.has_hint, report.scores), (0, 0));
                return assert!(!self.is_done || (status == OK) == (report.levels == recipe.count));
            }
        };
        let plan = self.host.plan().unwrap();
        assert_eq!(plan.len() as i32, report.shots.max(0));
        assert_eq!((report.has_hint, report.scores), ((report.shots > 0).into(), 0));
        if report.shots >= 0 {
            assert_eq!(position.replay(&plan) as i32, report.balls_left, "{position:?}");
            assert_eq!(report.hint, plan.first().copied().unwrap_or_default());
        }
        let is_settled = matches!(report.outcome, OPTIMAL | IMPOSSIBLE);
        assert!(is_settled || !self.is_done, "{report:?} for {position:?}");
        if position.is_tiny() {
            let (balls, shots) = position.best().unwrap_or((-1, -1));
            let is_best = (report.balls_left, report.shots) == (balls, shots);
            assert!(is_best || !is_settled, "{report:?} for {position:?}");
            assert!(shots < 0 || report.lower_bound <= shots, "{report:?} for {position:?}");
        }
    }

    /// The hint, another shot that may be made, or any shot.
    fn shot_to_play(&mut self) -> Shot {
        let hint = self.host.plan().unwrap_or_default().first().copied();
        let legal = Position { mask: Vec::new(), ..self.position.clone() }.shots();
        match (self.dice.below(4), hint) {
            (0..=1, Some(hint)) => hint,
            (0..=2, _) if !legal.is_empty() => self.dice.pick(&legal),
            _ => Shot {
                slot: self.dice.number(0, self.position.chain.len() as u32 + 1).wrapping_sub(1)
                    as i32,
                color: self.dice.pick(&[0, 1, 2, 0, 1, WILD, BLAST, SWEEP, BREAK, BOMB, 8]),
                window_index: self.dice.pick(&[0, 0, 1, 4]),
                reserved: self.dice.rarely().into(),
            },
        }
    }

    pub(super) fn play_shot(&mut self) {
        let (shot, before) = (self.shot_to_play(), self.position.clone());
        let is_held = match before.window {
            0 => before.hand.get(usize::from(shot.color)).is_some_and(|&count| count > 0),
            _ => before.queue.get(usize::from(shot.window_index)) == Some(&shot.color),
        };
        self.fault(!self.has_chain || !self.has_supply || before.field.is_some(), OUT_OF_ORDER);
        self.fault(!can_be_shot(shot.color) || !is_held, BAD_COLOR);
        self.fault(!fits(&before.chain, shot), BAD_SLOT);
        self.fault(u32::from(shot.window_index) >= before.window.max(1), BAD_OPTION);
        self.fault(shot.slot == -1 && (before.window == 0 || before.discard == 0), BAD_OPTION);
        self.fault(shot.reserved != 0, BAD_STRUCT);
        let is_legal = self.faults.is_empty();
        let expected = if is_legal {
            shoot(&mut before.chain.clone(), shot, before.rules())
        } else {
            Vec::new()
        };
        let (mut events, mut count) = (self.buffer(expected.len()), usize::MAX);
        let to_events = self.or_null(events.pointer(), events.capacity > 0);
        let (solver, to_shot) = (self.solver(), self.or_null(&raw const shot, true));
        let status =
            unsafe { zuma_play_shot(solver, to_shot, to_events, events.capacity, &mut count) };
        if self.judge("play_shot", Some(solver), status) {
            events.assert_holds(&expected);
            self.position = Position { room: Vec::new(), feed: Vec::new(), ..before.after(shot) };
            self.begin(None);
        } else {
            events.assert_holds(&[]);
        }
        assert_eq!(
            count,
            if matches!(status, OK | SHORT_BUFFER) { expected.len() } else { usize::MAX }
        );
    }

    pub(super) fn get_plan(&mut self) {
        self.fault(!matches!(self.job, Some(Job::Play { .. })), OUT_OF_ORDER);
        let plan = self.host.plan().unwrap_or_default();
        self.output("get_plan", (&plan, 0), |solver, items, capacity, length| unsafe {
            zuma_get_plan(solver, items, capacity, length)
        });
    }

    pub(super) fn get_moves(&mut self) {
        let moves = self.host.moves().unwrap_or_default();
        if let Some(Job::Play { task: MOVES | GRADE, position, .. }) = &self.job {
            let legal = self.as_viewed(position).shots();
            assert!(moves.iter().take(50).all(|value| legal.contains(&value.shot)));
        } else {
            self.fault(true, OUT_OF_ORDER);
        }
        self.output("get_moves", (&moves, 0), |solver, items, capacity, length| unsafe {
            zuma_get_moves(solver, items, capacity, length)
        });
    }

    pub(super) fn get_scores(&mut self) {
        self.fault(!matches!(self.job, Some(Job::Play { task: ADVISE, .. })), OUT_OF_ORDER);
        let scores = self.host.scores().unwrap_or_default();
        self.output("get_scores", (&scores, 0), |solver, items, capacity, length| unsafe {
            zuma_get_scores(solver, items, capacity, length)
        });
    }

    pub(super) fn get_level(&mut self) {
        let index = self.dice.pick(&[0, 0, 1, 2, usize::MAX]);
        self.fault(index >= self.levels, OUT_OF_ORDER);
        let level = self.host.level(index).unwrap_or_default();
        if let (Some(Job::Generate(recipe)), true) = (&self.job, index < self.levels) {
            let lengths = recipe.length..=recipe.length.max(recipe.max_length);
            assert!(lengths.contains(&(level.chain.len() as u32)));
            assert_eq!(
                level.queue.len() as u32,
                (level.par as u32 + recipe.slack) * recipe.window.min(1)
            );
            assert_eq!(level.hand.iter().sum::<u32>(), level.par as u32 + recipe.slack);
        }
        let (mut counts, mut colors, mut par) = (self.buffer(level.hand.len()), 0, -1);
        let to_counts = self.or_null(counts.pointer(), counts.capacity > 0);
        let to_colors = self.or_null(&raw mut colors, true);
        let (to_par, room) = (self.or_null(&raw mut par, true), counts.capacity);
        self.output("get_level", (&level.chain, 0), |solver, chain, capacity, length| unsafe {
            zuma_get_level(
                solver, index, to_par, chain, capacity, length, to_counts, room, to_colors,
            )
        });
        counts.assert_holds(if par == -1 { &[] } else { &level.hand });
        assert!(par == -1 || (par, colors) == (level.par, level.hand.len()));

        self.fault(index >= self.levels, OUT_OF_ORDER);
        self.output(
            "get_level_queue",
            (&level.queue, 0),
            |solver, items, capacity, length| unsafe {
                zuma_get_level_queue(solver, index, items, capacity, length)
            },
        );
    }

    pub(super) fn cancel(&mut self) {
        let solver = self.solver();
        self.is_cancelled |= self.judge("cancel", None, unsafe { zuma_cancel(solver) });
    }

    pub(super) fn trim(&mut self) {
        let solver = self.solver();
        if self.judge("trim", Some(solver), unsafe { zuma_trim(solver) }) {
            self.begin(None);
        }
    }
}

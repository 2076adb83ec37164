//! A hash of every result and count of work on a fixed set of tasks. A change that is meant to alter
//! neither leaves `tests/cases/signature.txt` as it is, and any other change says so by refreshing it:
//!
//!     ZUMA_REFRESH=1 cargo test --test solver signature

use zuma::{Aim, Allowance, Goal, Grade, Method, Puzzle, Queue, Recipe, Shot, Solver, Task};

use crate::arcade::{self, Scene};
use crate::case_files::load;
use crate::check::solver;
use crate::draw::Draw;
use crate::marbles::Level;
use crate::marbles::course::Course;
use crate::marbles::player::{moments, puzzle_of};

/// The FNV-1a hash of some tasks' results, and the sum of their work.
struct Signature {
    hash: u64,
    work: u64,
}

impl Signature {
    fn new() -> Self {
        Self { hash: 0xcbf2_9ce4_8422_2325, work: 0 }
    }

    fn add(&mut self, numbers: impl IntoIterator<Item = Option<usize>>) {
        for number in numbers {
            for byte in number.map_or(u32::MAX, |number| number as u32).to_le_bytes() {
                self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }

    fn add_shot(&mut self, shot: Shot) {
        self.add([shot.slot, Some(shot.color.number().into()), Some(shot.window_index)]);
    }

    fn add_aim(&mut self, aim: &Aim) {
        self.add([aim.slot, aim.ball, Some(aim.is_in_front.into())]);
        let numbers = [aim.x, aim.y, aim.dx, aim.dy, aim.tolerance, aim.hit_x, aim.hit_y, aim.time];
        self.add(numbers.map(|it| Some(it.to_bits() as usize)));
    }

    /// Runs the task that was started, and takes in all that it found.
    fn add_task(&mut self, solver: &mut Solver) {
        let report = solver.step(Allowance::default()).unwrap();
        self.work += report.work;
        self.add([report.stop as usize, report.outcome as usize, report.work as usize].map(Some));
        self.add([report.shots, Some(report.lower_bound), report.balls_left]);
        for &shot in report.hint.iter().chain(solver.plan()) {
            self.add_shot(shot);
        }
        for value in solver.moves() {
            self.add([Some(value.outcome as usize), Some(value.lower_bound)]);
            self.add([value.shots, value.balls_left, value.runs_left]);
        }
        if let Some(grading) = report.grading {
            self.add([grading.keeping_par, grading.keeping_win].map(Some));
            self.add([grading.grade.map(|grade| grade as usize)]);
        }
        let hundredths = report.measures.difficulty.map(|it| (100.0 * it.get()).round() as usize);
        self.add([report.measures.solutions, hundredths]);
        self.add(solver.scores().iter().map(|it| Some(it.score.to_bits() as usize)));
        if let Some(view) = solver.view() {
            self.add(view.chain().iter().map(|it| Some(it.number().into())));
            self.add(view.room().iter().map(|&it| Some(it as usize)));
            view.aims().iter().chain(&report.aim).for_each(|aim| self.add_aim(aim));
        }
        for level in solver.levels() {
            self.add(level.chain.iter().chain(level.queue).map(|it| Some(it.number().into())));
            self.add([Some(level.par)]);
        }
    }

    fn line(&self, name: &str) -> String {
        format!("{:016x} {:>10} {name}\n", self.hash, self.work)
    }
}

fn within(method: Method, work: u64) -> Solver {
    let mut solver = solver(method);
    solver.limits.work = Some(work);
    solver
}

fn sign(name: &str, solver: &mut Solver, task: Task, puzzles: &[Puzzle]) -> String {
    let mut signature = Signature::new();
    for puzzle in puzzles {
        solver.start(task, puzzle).unwrap();
        signature.add_task(solver);
    }
    signature.line(&format!("{task:?}, {name}").to_lowercase())
}

fn cases(name: &str, step: usize) -> Vec<Puzzle> {
    load(name).into_iter().step_by(step).map(|case| case.puzzle).collect()
}

/// Queues on chains that are too long for exhaustive search, with masks, tracks and both goals.
fn long_queues(draw: &mut Draw) -> Vec<Puzzle> {
    let puzzle = |i: usize| {
        let goal = [Goal::Clear, Goal::BestEffort][i % 2];
        let known = if goal == Goal::Clear { 40 } else { 2 + i % 11 };
        let queue = Queue::new(&draw.balls(known, 4), 1 + i / 2 % 4, i % 5 < 2).unwrap();
        let mut puzzle = Puzzle::new(draw.chain(16 + i, 4, 3), queue);
        if i % 7 < 2 {
            puzzle.chain = draw.with_breaks(&puzzle.chain, 3);
        }
        if i.is_multiple_of(3) {
            puzzle.mask = (0..=puzzle.chain.len()).map(|_| draw.one_in(4)).collect();
        }
        puzzle.goal = goal;
        puzzle
    };
    (0..48).map(puzzle).collect()
}

fn sign_case_files() -> String {
    let mut solver = within(Method::Auto, 20_000_000);
    let small = ["classic", "rules", "traps", "queue", "tracks"];
    let knots = ["knots", "hard-knots", "charged"];
    let long = ["long", "scarce", "effort", "planted"];
    let files = [&small[..], &knots, &long].concat().into_iter().map(|name| (name, 1));
    let mut lines = String::new();
    for (name, step) in files.chain([("shooter", 2), ("tight", 4)]) {
        lines += &sign(name, &mut solver, Task::Solve, &cases(name, step));
    }
    for name in ["pieces", "powered"] {
        lines += &sign(name, &mut within(Method::Auto, 2_000_000), Task::Solve, &cases(name, 1));
    }
    for (name, step) in [("long", 12), ("scarce", 4), ("knots", 10), ("planted", 12)] {
        lines += &sign(name, &mut solver, Task::Grade, &cases(name, step));
    }
    lines
}

fn sign_drawn_puzzles() -> String {
    let mut draw = Draw::new(40);
    let small: Vec<_> = (0..300).map(|_| draw.any_rules(4)).collect();
    let (queues, mut lines) = (long_queues(&mut draw), String::new());
    let mut solver = within(Method::Auto, 3_000_000);
    for task in [Task::Solve, Task::Moves, Task::Grade, Task::Measure, Task::Advise] {
        lines += &sign("small", &mut solver, task, &small);
        lines += &sign("long queues", &mut solver, task, &queues);
    }
    for method in [Method::Astar, Method::Bfs] {
        let name = format!("small, by {method:?}");
        lines += &sign(&name, &mut within(method, 300_000), Task::Solve, &small);
    }
    lines
}

fn sign_fields() -> String {
    let (mut solver, mut lines) = (within(Method::Auto, 50_000_000), String::new());
    let courses = [
        ("a tunnel", Course::spiral(80).with_tunnel(300.0..600.0)),
        ("two tracks", Course::double_spiral()),
        ("a slide", Course::serpentine()),
    ];
    for (name, course) in courses {
        let games = moments(&Level { interval: 14, ..Level::new(course, 1.5) }, 40);
        for task in [Task::View, Task::Advise] {
            let mut signature = Signature::new();
            for game in &games {
                solver.start_on(task, &puzzle_of(game), &game.snapshot().field().unwrap()).unwrap();
                signature.add_task(&mut solver);
            }
            lines += &signature.line(&format!("{task:?}, a field with {name}").to_lowercase());
        }
    }
    lines
}

fn sign_moving_levels() -> String {
    let scenes = [Scene::TWO_TRACKS, Scene::FAST_FEED, Scene::RECOIL].into_iter().cycle();
    let puzzles: Vec<_> =
        scenes.zip(0..30).map(|(scene, seed)| arcade::Level::new(scene, seed).puzzle()).collect();
    let told = Scene { specials: [20; 3], tells_specials: true, ..Scene::BLASTS };
    let scenes =
        [Scene::CASCADE_OFF, Scene::CASCADE_EITHER, Scene::BOMBS, told].into_iter().cycle();
    let with_pieces: Vec<_> =
        scenes.zip(0..20).map(|(scene, seed)| arcade::Level::new(scene, seed).puzzle()).collect();
    sign("moving levels", &mut solver(Method::Auto), Task::Advise, &puzzles)
        + &sign("moving levels with pieces", &mut solver(Method::Auto), Task::Advise, &with_pieces)
}

fn sign_generators() -> String {
    let (mut solver, mut lines) = (within(Method::Auto, 50_000_000), String::new());
    for (version, window) in [(1, 0), (2, 0), (2, 2)] {
        let mut signature = Signature::new();
        for grade in [None, Some(Grade::Pop), Some(Grade::Any)] {
            let mut recipe = Recipe::default();
            recipe.count = 4;
            recipe.version = version;
            recipe.window = window;
            recipe.grade = grade;
            solver.start_generating(&recipe).unwrap();
            signature.add_task(&mut solver);
        }
        lines += &signature.line(&format!("generate, version {version}, window {window}"));
    }
    lines
}

#[test]
fn results_and_work_are_those_of_the_checked_in_signature() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/signature.txt");
    let found = sign_case_files()
        + &sign_drawn_puzzles()
        + &sign_moving_levels()
        + &sign_generators()
        + &sign_fields();
    if std::env::var_os("ZUMA_REFRESH").is_some() {
        std::fs::write(path, &found).unwrap();
    }
    let expected = std::fs::read_to_string(path).unwrap();
    let changed: Vec<_> = found.lines().filter(|line| !expected.contains(line)).collect();
    assert!(
        found.lines().eq(expected.lines()),
        "these have changed: {changed:#?}\n\
         If that is meant, run: ZUMA_REFRESH=1 cargo test --test solver signature"
    );
}

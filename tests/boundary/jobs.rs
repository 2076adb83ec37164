//! The puzzles and recipes that the tests share.

use oorandom::Rand32;

use crate::fields;
use crate::host::{Job, defaults};
use crate::model::{self, Position};
use crate::sys::*;

/// A position from text. With a `window`, `supply` is a queue.
pub fn position(chain: &str, supply: &str, window: u32) -> Position {
    Position {
        chain: model::balls(chain.as_bytes()).unwrap(),
        hand: model::hand(supply.as_bytes()).unwrap(),
        queue: model::queue(supply.as_bytes()).unwrap_or_default(),
        window,
        match_length: 3,
        radius: 3,
        ..Position::default()
    }
}

/// Every `stride`th position of a file in `tests/cases`.
pub fn cases(name: &str, stride: usize) -> Vec<Position> {
    let path = format!("{}/tests/cases/{name}.tsv", env!("CARGO_MANIFEST_DIR"));
    let case = |line: &str| {
        let fields: Vec<&str> = line.split('\t').collect();
        let number = |column: usize| fields[column].parse().unwrap();
        let (match_length, discard) = (number(3), number(5));
        Position { match_length, discard, ..position(fields[1], fields[2], number(4)) }
    };
    std::fs::read_to_string(path).unwrap().lines().skip(1).step_by(stride).map(case).collect()
}

pub fn random_balls(seed: u64, length: usize, colors: u32) -> Vec<u8> {
    let mut random = Rand32::new(seed);
    (0..length).map(|_| random.rand_range(0..colors) as u8).collect()
}

/// The same balls, with a bomb on every fifth, and a wild in place of every eleventh.
pub fn with_specials(balls: &[u8]) -> Vec<u8> {
    let special = |(i, &ball)| if i % 11 == 10 { WILD } else { ball + BOMB * u8::from(i % 5 == 4) };
    balls.iter().enumerate().map(special).collect()
}

pub fn play(task: u32, method: u32, position: Position) -> Job {
    Job::Play { task, method, position }
}

/// Small jobs of advice that between them use all that it takes.
pub fn advice() -> Vec<Job> {
    let arcade = Position { chain: random_balls(5, 40, 4), ..position("", "RY", 2) };
    let tracks = Position {
        discard: 1,
        mask: (0..22).map(|slot| (slot % 7 != 2).into()).collect(),
        room: vec![2, UNLIMITED, 30],
        odds: vec![3, 0, 1, 1, 2],
        effort: 150_000,
        ..position("RRYBBYGRYYB//GGRBYYRB", "GGYRBY", 3)
    };
    let hand = Position { match_length: 4, effort: 50_000, ..position("RRRYYBRBBYYY", "R2B*", 0) };
    let specials = Position {
        cascade: EITHER,
        radius: 1,
        odds: vec![0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 8, 2],
        effort: 150_000,
        ..position("RR!YB?YGRYYB/GGRB!YYRB", "?!~", 3)
    };
    [arcade, tracks, hand, specials].map(|position| play(ADVISE, AUTO, position)).into()
}

/// Advice on inputs at the size limits: the most runs, the most shots to score, and the most tracks.
pub fn largest_advice() -> Vec<Job> {
    let base = Position { chain: random_balls(3, 1024, 8), ..position("", "RY", 2) };
    let with = |chain: Vec<u8>| {
        let position = Position { chain, mask: vec![1; 1025], ..base.clone() };
        Position { room: vec![1; position.tracks()], ..position }
    };
    let positions = [
        with((0..1024).map(|i| (i % 8) as u8).collect()),
        with([0, BREAK].repeat(512)),
        with([vec![BREAK; 1023], vec![0]].concat()),
        Position { hand: vec![UNLIMITED; 8], window: 0, match_length: 5, ..base.clone() },
        Position {
            queue: random_balls(4, 256, 8),
            window: 4,
            discard: 1,
            odds: vec![u32::MAX; 8],
            ..base.clone()
        },
        Position { chain: with_specials(&base.chain), queue: vec![SWEEP, BLAST], ..base.clone() },
        Position { chain: vec![WILD; 1024], cascade: EITHER, queue: vec![WILD, 0], ..base.clone() },
        base,
    ];
    positions.map(|position| play(ADVISE, AUTO, position)).into()
}

/// Small jobs that between them use every task, method, goal and supply.
pub fn variety() -> Vec<Job> {
    let classic = position("RRWWRRBBRR", "WBR", 0);
    let queue = Position { discard: 1, ..position("RRYYBRBBYYRGGR", "GBYRYBRG", 2) };
    let long = Position { chain: random_balls(1, 40, 4), ..position("", "R*Y*B*G*", 0) };
    let effort = |position| Position { goal: BEST_EFFORT, ..position };
    let masked = Position { mask: vec![1, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1], ..classic.clone() };
    let recipe = Recipe { count: 3, length: 16, slack: 1, ..defaults(zuma_recipe_init) };
    let tracks = position("RRYYR/BRRB//YY", "YYRBB", 0);
    let jobs = vec![
        play(SOLVE, AUTO, classic.clone()),
        play(SOLVE, ASTAR, position("RRYGGYYRRYYGGYRR", "GGBBB", 0)),
        play(SOLVE, BFS, classic.clone()),
        play(SOLVE, AUTO, masked),
        play(SOLVE, AUTO, long),
        play(SOLVE, AUTO, cases("knots", 1).swap_remove(0)),
        play(SOLVE, AUTO, cases("long", 1).swap_remove(2)),
        play(SOLVE, AUTO, cases("planted", 1).swap_remove(0)),
        play(SOLVE, AUTO, effort(position("RYBGRRYBBGYRGGB", "RYBG", 0))),
        play(MOVES, AUTO, classic.clone()),
        play(MOVES, AUTO, queue.clone()),
        play(MEASURE, AUTO, queue),
        play(MEASURE, AUTO, classic.clone()),
        play(MOVES, AUTO, effort(position("RYBGRRYBBGYR", "RYB", 1))),
        play(GRADE, AUTO, classic),
        play(GRADE, AUTO, tracks),
        play(SOLVE, AUTO, effort(position("RYBGRRY/BBGYR", "RYBG", 2))),
        play(SOLVE, AUTO, Position { cascade: OFF, ..position("RRYYRBBGB", "RYBBGGR", 0) }),
        play(SOLVE, AUTO, Position { radius: 1, ..position("RR!YB?GYYB/GRB", "RG?!~", 0) }),
        play(MOVES, AUTO, Position { cascade: FRONT, ..position("RRRYYBGB", "Y~B", 2) }),
        play(MEASURE, AUTO, Position { radius: 1, ..position("RRYBGR", "?!", 0) }),
        Job::Generate(Recipe {
            count: 1,
            length: 10,
            cascade: OFF,
            special: 2,
            radius: 1,
            ..recipe
        }),
        Job::Generate(recipe),
        Job::Generate(Recipe { grade: 2, ..recipe }),
        Job::Generate(Recipe {
            window: 1,
            unique: 1,
            ramp: 1,
            max_length: 20,
            max_par: 4,
            ..recipe
        }),
    ];
    [jobs, advice(), fields::small()].concat()
}

/// A job that outlasts any test.
pub fn endless() -> Job {
    play(SOLVE, BFS, Position { chain: random_balls(2, 60, 4), ..position("", "R*Y*B*G*", 0) })
}

/// Inputs at the size limits, for each task, method, goal and supply.
pub fn largest() -> Vec<Job> {
    let base = Position { chain: random_balls(3, 1024, 8), match_length: 3, ..Position::default() };
    let unlimited = Position { hand: vec![UNLIMITED; 8], ..base.clone() };
    let positions = [
        Position { hand: vec![512; 8], match_length: 5, ..base.clone() },
        Position { hand: vec![3; 8], goal: BEST_EFFORT, mask: vec![1; 1025], ..base.clone() },
        Position {
            chain: with_specials(&base.chain),
            hand: vec![300, 300, 300, 300, 300, 300, 300, 300, 0, 2, 2, 1],
            cascade: EITHER,
            radius: 8,
            ..base.clone()
        },
        Position { queue: random_balls(4, 256, 8), window: 4, discard: 1, ..base },
        Position { chain: [0, 1, 1, BREAK].repeat(256), ..unlimited.clone() },
        unlimited.clone(),
    ];
    let mut jobs =
        Vec::from([MOVES, GRADE, MEASURE].map(|task| play(task, AUTO, unlimited.clone())));
    for method in [AUTO, ASTAR, BFS] {
        jobs.extend(positions.iter().map(|position| play(SOLVE, method, position.clone())));
    }
    let recipe = Recipe { count: 10_000, length: 1024, colors: 8, ..defaults(zuma_recipe_init) };
    jobs.extend([recipe, Recipe { window: 4, ramp: 1, ..recipe }].map(Job::Generate));
    jobs.extend(largest_advice());
    jobs
}

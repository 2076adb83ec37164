//! A Rust program written against release 1.0. It uses every public item, and must build and pass
//! unchanged against every later release. It relies only on what 1.0 promises, so never edit it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use zuma::{
    Allowance, Chain, Color, Error, ErrorKind, Event, EventKind, Events, Goal, Grade, Grading,
    Hand, Level, Limits, MatchLength, Method, MoveValue, Outcome, Puzzle, Queue, Recipe, Report,
    Result, Shot, Solver, Stop, Supply, Task,
};

fn color(letter: char) -> Color {
    Color::from_letter(letter).unwrap()
}

fn refusal<T: Debug>(result: Result<T>) -> ErrorKind {
    result.unwrap_err().kind()
}

/// Solves, and plays the plan.
fn solved(solver: &mut Solver, puzzle: &Puzzle, par: usize, left: usize) -> Result<Shot> {
    let report: Report = solver.solve(puzzle)?;
    let Report { stop, outcome, shots, lower_bound, balls_left, hint, grading, work, .. } = report;
    assert_eq!((stop, outcome, grading), (Stop::Done, Outcome::Optimal, None));
    assert_eq!((shots, lower_bound, balls_left), (Some(par), par, Some(left)));
    assert!(work > 0u64);
    let plan: &[Shot] = solver.plan();
    let mut chain = puzzle.chain.clone();
    for &shot in plan {
        chain.shoot(shot, puzzle.match_length)?;
    }
    assert_eq!((plan.len(), chain.len(), hint), (par, left, Some(plan[0])));
    Ok(plan[0])
}

/// No exhaustive search finishes this one.
fn endless() -> Result<(Solver, Puzzle)> {
    let mut solver = Solver::new()?;
    solver.method = Method::Bfs;
    Ok((solver, Puzzle::parse("YRRBRRGBGGBGYGRRGBBGRRGBRRBBGYYGBGGBBGGR", "R3Y2BG4")?))
}

/// Compiles only while each type has the traits that it had.
const _: () = {
    const fn has<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn compares<T: Eq>() {}
    const fn copies<T: Copy>() {}
    const fn defaults<T: Default>() {}
    const fn hashes<T: Hash>() {}
    const fn orders<T: Ord>() {}
    const fn displays<T: Display>() {}
    const fn fails<T: std::error::Error + 'static>() {}
    const fn moves_between_threads<T: Send + Debug + 'static>() {}
    macro_rules! each {
        ($check:ident: $($type:ty),+) => { $($check::<$type>();)+ };
    }
    each!(has: Allowance, Chain, Color, Error, ErrorKind, Event, EventKind, Events, Goal, Grade,
        Grading, Hand, Level, Limits, MatchLength, Method, MoveValue, Outcome, Puzzle, Queue, Recipe,
        Report, Shot, Stop, Supply, Task);
    each!(compares: Chain, Color, Error, ErrorKind, Event, EventKind, Goal, Grade, Grading, Hand,
        Level, Limits, MatchLength, Method, MoveValue, Outcome, Puzzle, Queue, Recipe, Report, Shot,
        Stop, Supply, Task);
    each!(copies: Allowance, Color, Error, ErrorKind, Event, EventKind, Goal, Grade, Grading, Hand,
        Level, Limits, MatchLength, Method, MoveValue, Outcome, Recipe, Report, Shot, Stop, Task);
    each!(defaults: Allowance, Chain, Color, Goal, Hand, Limits, MatchLength, Method, Puzzle, Recipe,
        Task);
    each!(hashes: Chain, Color, Grade, Hand, MatchLength, Shot);
    each!(orders: Color, Grade);
    each!(displays: Chain, Color, Error, Hand, Queue);
    each!(fails: Error);
    each!(moves_between_threads: Solver);
};

#[test]
fn constants_and_defaults_keep_their_values() {
    let sizes: [usize; 4] = [Puzzle::MAX_BALLS, Chain::MAX_BALLS, Hand::MAX_BALLS, Queue::MAX_BALLS];
    assert_eq!((sizes, Hand::UNLIMITED), ([1024, 8192, 4096, 256], 2_147_483_647u32));
    assert_eq!((Recipe::MAX_COUNT, Recipe::MAX_REPEATS), (10_000usize, 1000usize));
    assert_eq!((Method::default(), Goal::default()), (Method::Auto, Goal::Clear));
    assert_eq!((Task::default(), MatchLength::default().get()), (Task::Solve, 3usize));
    assert_eq!(Puzzle::default(), Puzzle::new(Chain::default(), Hand::default()));
    assert!(Grade::Pop < Grade::Beside && Grade::Beside < Grade::Any);
    let Limits { work, time, memory, .. } = Limits::default();
    assert!(work > Some(0u64) && time == None::<Duration> && memory > Some(0usize));
    let Allowance { work, time, cancel, .. } = Allowance::default();
    assert!(work.is_none() && time.is_none() && cancel.is_none());

    // No input brings these about on every machine.
    assert_ne!(Stop::OutOfMemory, Stop::MemoryLimit);
    assert_ne!(ErrorKind::OutOfMemory, ErrorKind::TooLarge);
    // `Outcome` is not `non_exhaustive`, so a program may match it with no wildcard.
    let has_plan = |outcome| match outcome {
        Outcome::Optimal | Outcome::Solved => true,
        Outcome::Impossible | Outcome::Unknown => false,
    };
    assert!(has_plan(Outcome::Solved));
}

#[test]
fn values_are_read_and_written() -> Result<()> {
    assert_eq!(Color::all().clone().map(Color::letter).collect::<String>(), "RYBGWPOC");
    assert_eq!((Color::new(2u8)?, color('b').number()), (color('B'), 2u8));
    assert_eq!((Color::default().to_string(), color('R') < color('Y')), ("R".into(), true));

    let chain: Chain = "r2Yb".parse()?;
    let balls: &[Color] = &chain;
    assert_eq!(balls, ['R', 'R', 'Y', 'B'].map(color));
    assert_eq!(Chain::new(balls)?.to_string(), "RRYB");
    assert_eq!(Chain::default().to_string(), "-");

    let mut hand: Hand = "RRRB*".parse()?;
    hand.set_count(color('Y'), 1u32)?;
    assert_eq!((hand.count(color('R')), hand.count(color('B'))), (3, Hand::UNLIMITED));
    assert_eq!((hand.to_string(), Supply::from(hand)), ("R3YB*".into(), Supply::Hand(hand)));

    let queue = Queue::new(balls, 2usize, true)?;
    assert_eq!((queue.balls(), queue.window(), queue.allows_discard()), (balls, 2, true));
    assert_eq!((queue.to_string(), &queue), ("RRYB".into(), &Queue::parse("R2YB", 2, true)?));
    assert_eq!(Supply::from(queue.clone()), Supply::Queue(queue));
    Ok(())
}

#[test]
fn each_method_and_rule_solves() -> Result<()> {
    let mut solver = Solver::new()?;
    for method in [Method::Bfs, Method::Astar, Method::Auto] {
        solver.method = method;
        solved(&mut solver, &Puzzle::parse("RRWWRRBBRR", "WB")?, 2, 0)?;
    }

    let mut puzzle = Puzzle::new("RRYYR".parse()?, Queue::parse("BY", 2, false)?);
    let hint = solved(&mut solver, &puzzle, 1, 0)?;
    assert_eq!((hint.color, hint.window_index), (color('Y'), 1usize));
    puzzle.supply = Queue::parse("BY", 1, true)?.into();
    assert_eq!(solved(&mut solver, &puzzle, 2, 0)?, Shot::discard(color('B')));

    let mut puzzle = Puzzle::parse("RRYYR", "Y")?;
    puzzle.mask = vec![false, false, false, true, false, false];
    assert_eq!(solved(&mut solver, &puzzle, 1, 0)?.slot, Some(3usize));
    puzzle.mask.rotate_left(3);
    let report = solver.solve(&puzzle)?;
    assert_eq!((report.outcome, report.shots, report.hint), (Outcome::Impossible, None, None));

    let mut puzzle = Puzzle::parse("RRYYYR", "Y")?;
    (puzzle.goal, puzzle.match_length) = (Goal::BestEffort, MatchLength::new(4usize)?);
    solved(&mut solver, &puzzle, 1, 3).map(drop)
}

#[test]
fn moves_are_valued_and_levels_graded() -> Result<()> {
    let mut solver = Solver::new()?;
    solver.start(Task::Moves, &Puzzle::parse("RRYYR", "Y4B")?)?;
    assert_eq!(solver.step(Allowance::default())?.stop, Stop::Done);
    let moves: &[MoveValue] = solver.moves();
    let MoveValue { shot, outcome, shots, lower_bound, balls_left, .. } = moves[1];
    assert_eq!((moves.len(), shot, outcome), (12, Shot::new(1, color('Y')), Outcome::Optimal));
    assert_eq!((shots, lower_bound, balls_left), (Some(4usize), 4usize, Some(0usize)));
    assert_eq!((moves[6].outcome, moves[6].shots), (Outcome::Impossible, None));

    for (chain, hand, expected, counts) in [
        ("RRYYR", "Y4B", Grade::Pop, [12usize, 3, 6]),
        ("R", "RR", Grade::Beside, [2, 2, 2]),
        ("RRWWRRBBRR", "WB", Grade::Any, [22, 2, 2]),
    ] {
        solver.start(Task::Grade, &Puzzle::parse(chain, hand)?)?;
        let grading = solver.step(Allowance::default())?.grading.unwrap();
        let Grading { grade, first_shots, keeping_par, keeping_win, .. } = grading;
        assert_eq!((grade, [first_shots, keeping_par, keeping_win]), (Some(expected), counts));
    }
    Ok(())
}

#[test]
fn allowances_and_limits_stop_a_task() -> Result<()> {
    let (mut solver, puzzle) = endless()?;
    let (flag, moment) = (AtomicBool::new(true), Duration::from_micros(1));
    solver.start(Task::Solve, &puzzle)?;
    let report = solver.step(Allowance::work(1u64).or_cancel(&flag))?;
    assert_eq!((report.stop, report.outcome), (Stop::Cancelled, Outcome::Unknown));
    assert!(!flag.load(Ordering::Relaxed));
    let mut by_field = Allowance::default();
    (by_field.work, by_field.time, by_field.cancel) = (Some(1), Some(moment), Some(&flag));
    for allowance in [Allowance::work(1), Allowance::time(moment), by_field] {
        assert_eq!(solver.step(allowance)?.stop, Stop::Paused);
    }

    let mut limits = [Limits::default(); 3];
    (limits[0].work, limits[1].time, limits[2].memory) = (Some(1), Some(moment), Some(1));
    for (limits, stop) in limits.into_iter().zip([Stop::WorkLimit, Stop::TimeLimit, Stop::MemoryLimit]) {
        solver.limits = limits;
        assert_eq!(solver.solve(&puzzle)?.stop, stop);
    }
    solver.trim();
    assert_eq!(refusal(solver.step(Allowance::default())), ErrorKind::OutOfOrder);
    Ok(())
}

#[test]
fn a_recipe_gives_the_levels_that_it_gave() -> Result<()> {
    let mut solver = Solver::new()?;
    let mut made = |recipe: &Recipe| -> Result<Vec<String>> {
        solver.start_generating(recipe)?;
        assert_eq!(solver.step(Allowance::default())?.stop, Stop::Done);
        assert_eq!(solver.levels().len(), recipe.count);
        let text = |Level { chain, hand, par, .. }: Level<'_>| {
            let (chain, hand, par): (&[Color], Hand, usize) = (chain, hand, par);
            Ok(format!("{} {hand} {par}", Chain::new(chain)?))
        };
        solver.levels().map(text).collect()
    };
    let mut recipe = Recipe::default();
    assert_eq!(made(&recipe)?, ["RRGGBBYBRRBGGRRGGYRRGRRG R3Y4 7"]);
    (recipe.version, recipe.seed, recipe.offset, recipe.count) = (1u32, 7u64, 3u64, 2usize);
    (recipe.length, recipe.colors, recipe.match_length) = (14usize, 3usize, MatchLength::new(4)?);
    (recipe.min_par, recipe.max_par, recipe.slack) = (6usize, 7usize, 1usize);
    (recipe.longest_run, recipe.grade) = (2usize, Some(Grade::Beside));
    assert_eq!(made(&recipe)?, ["YYRRYYBBRBBRYY Y2B5 6", "BBRRYRBBYBBRBB RY6 6"]);
    recipe.length = 2;
    assert_eq!(refusal(made(&recipe)), ErrorKind::UnmetRecipe);
    Ok(())
}

#[test]
fn a_shot_has_events() -> Result<()> {
    let chain: Chain = "RRYYRB".parse()?;
    let events: Events<'_> = chain.events(Shot::new(2, color('Y')), MatchLength::default())?;
    let fields = |Event { kind, color, start, count, depth, .. }| (kind, color, [start, count, depth]);
    let expected = [
        (EventKind::Insert, color('Y'), [2usize, 1, 0]),
        (EventKind::Pop, color('Y'), [2, 3, 0]),
        (EventKind::Pop, color('R'), [0, 3, 1]),
    ];
    assert_eq!(events.map(fields).collect::<Vec<_>>(), expected);
    Ok(())
}

#[test]
fn bad_input_has_its_kind() -> Result<()> {
    let error: Error = "RRX".parse::<Chain>().unwrap_err();
    assert_eq!((error.kind(), error.position()), (ErrorKind::BadText, Some(2usize)));
    assert!(!error.to_string().is_empty());
    assert_eq!(refusal(Color::new(8)), ErrorKind::BadColor);
    assert_eq!(refusal(MatchLength::new(1)), ErrorKind::BadOption);
    assert_eq!(refusal(Puzzle::parse("R1025", "R")), ErrorKind::TooLarge);
    let outside = Shot::new(1, color('R'));
    assert_eq!(refusal(Chain::default().shoot(outside, MatchLength::default())), ErrorKind::BadSlot);
    Ok(())
}

//! Balls that come in order: against exhaustive search where the queue is short, and against planted
//! plays where it is long.

use zuma::{Goal, Method, Outcome, Puzzle, Queue, Supply};

use crate::case_files;
use crate::check::{agrees_with_oracle, par, replay, settled, solver};
use crate::claims::assert_proven_in_a_second;
use crate::draw::{Draw, hand_of};
use crate::plant::Planted;
use crate::size::size;

const GOALS: [Goal; 2] = [Goal::Clear, Goal::BestEffort];

/// A planted play of `shots` shots. Every fifth ends by going through a knot.
fn plays(count: usize, shots: (usize, usize)) -> impl Iterator<Item = Planted> {
    let (mut draw, mut solver) = (Draw::new(count as u64), solver(Method::Auto));
    let knots = case_files::load("knots");
    (0..count).map(move |i| {
        let knot = (i % 5 == 0 && shots.1 > 6).then(|| &knots[i / 5 % knots.len()].puzzle);
        let mut play =
            knot.and_then(|knot| Planted::solved(&mut solver, knot)).unwrap_or_else(|| {
                Planted::empty([3, 3, 3, 4, 5][draw.between(0, 4)], draw.between(0, 5) / 4)
            });
        let (length, colors) = (draw.between(shots.0, shots.1), draw.between(2, 5));
        while play.shots.len() < length {
            play.undo(&mut draw, colors);
        }
        play
    })
}

/// Best effort has the same bound for a hand, so every seventh queue becomes one.
fn free_the_hand(puzzle: &mut Puzzle, number: usize) {
    if let Supply::Queue(queue) = &puzzle.supply
        && number.is_multiple_of(7)
        && !queue.allows_discard()
    {
        puzzle.supply = hand_of(queue.balls()).into();
    }
}

fn no_claim_is_refuted_by_a_planted_play(count: usize) {
    let (mut draw, mut solver) = (Draw::new(30), solver(Method::Auto));
    solver.limits.work = Some(3_000_000);
    let (mut proven, mut met) = (0, 0);
    for (i, mut play) in plays(count, (3, 16)).enumerate() {
        let goal = GOALS[i / 8 % 2];
        if goal == Goal::BestEffort {
            play.shots.truncate(draw.between(1, play.shots.len()));
        }
        let mut puzzle = play.deal(&mut draw, 1 + i % 4, i / 4 % 2 == 0, goal);
        free_the_hand(&mut puzzle, i);
        let planted = (1..=play.shots.len()).map(|shots| play.score(shots)).min().unwrap();
        let report = solver.solve(&puzzle).unwrap();
        let found = replay(&solver, &puzzle, &report);
        assert!(report.outcome != Outcome::Impossible, "{puzzle:?}");
        assert!(planted.0 > 0 || report.lower_bound <= planted.1, "{puzzle:?}");
        if report.outcome == Outcome::Optimal && play.score(0).0 > 0 {
            assert!(found <= Some(planted), "{puzzle:?}");
            (proven, met) = (proven + 1, met + usize::from(found == Some(planted)));
        }
    }
    println!("{proven} of {count} proven, and {met} as long as planted");
    // docs/solver.md has 196,012 in 200,000 proven. A sample may stray by three standard deviations.
    let share = 196_012.0 / 200_000.0;
    let expected = share * count as f64;
    assert!(proven as f64 >= expected - 3.0 * (expected * (1.0 - share)).sqrt());
    // A play refutes a bound that is one too high only if it is itself a best play.
    assert!(met * 10 > count);
}

#[test]
fn planted_plays_refute_no_claim() {
    no_claim_is_refuted_by_a_planted_play(size(800, 2000));
}

#[test]
#[ignore = "takes minutes"]
fn in_full_planted_plays_refute_no_claim() {
    no_claim_is_refuted_by_a_planted_play(200_000);
}

/// Planted queues, half of them with one ball changed, so that many fall just short.
fn short_queues(count: usize, most_shots: usize) -> impl Iterator<Item = Puzzle> {
    let mut draw = Draw::new(31);
    plays(count, (2, most_shots)).enumerate().map(move |(i, mut play)| {
        let (window, discard) = (1 + i % 4, i / 4 % 2 == 0);
        let mut puzzle = play.deal(&mut draw, window, discard, GOALS[i / 8 % 2]);
        let Supply::Queue(queue) = &puzzle.supply else { unreachable!() };
        let mut balls = queue.balls().to_vec();
        let (one, other) = (draw.between(0, balls.len() - 1), draw.between(0, balls.len() - 1));
        match draw.between(0, 3) {
            0 => balls[one] = draw.color(4),
            1 => balls.swap(one, other),
            _ => {}
        }
        balls.truncate(most_shots.max(window + 1));
        puzzle.supply = Queue::new(&balls, window, discard).unwrap().into();
        free_the_hand(&mut puzzle, i);
        puzzle
    })
}

fn equal_exhaustive_search(count: usize, most_shots: usize, most_balls: usize) {
    let [mut auto, mut bfs] = [Method::Auto, Method::Bfs].map(solver);
    let mut cleared = [0; 2];
    for puzzle in short_queues(count, most_shots).filter(|it| it.chain.len() <= most_balls) {
        let best = settled(&mut bfs, &puzzle);
        assert_eq!(settled(&mut auto, &puzzle), best, "{puzzle:?}");
        cleared[usize::from(best.is_some_and(|(balls, ..)| balls == 0))] += 1;
    }
    println!("{} cleared, {} not", cleared[1], cleared[0]);
    assert!(cleared.iter().all(|&some| some * 10 > cleared[0] + cleared[1]), "{cleared:?}");
}

#[test]
fn queues_of_every_window_equal_exhaustive_search() {
    equal_exhaustive_search(size(250, 1500), 4, 16);
    equal_exhaustive_search(size(50, 400), 6, 7);
    let mut solver = solver(Method::Auto);
    short_queues(size(100, 300), 3).filter(|it| it.chain.len() < 10).for_each(|puzzle| {
        agrees_with_oracle(&mut solver, &puzzle);
    });
}

#[test]
#[ignore = "takes minutes"]
fn in_full_queues_of_every_window_equal_exhaustive_search() {
    equal_exhaustive_search(40_000, 4, 22);
    equal_exhaustive_search(20_000, 6, 10);
}

#[test]
fn queues_whose_order_forces_waste_are_proven_within_the_default_limits() {
    for (chain, balls, discard, shots) in [
        ("YWGWWBW", "RRRGRYGYBYGYRYRGGBB", true, Some(18)),
        ("GRRBYPPR", "GBYBWWBWWRYBPBWYGPW", false, Some(18)),
        ("PBYPPRBGBBBBYBGRRGBBWBBGGGGBBYGGGYYYWBWRWWR", "YBBPBWWYBYBWYPRRGG", false, None),
    ] {
        let puzzle = Puzzle::new(chain.parse().unwrap(), Queue::parse(balls, 2, discard).unwrap());
        assert_eq!(par(&mut solver(Method::Auto), &puzzle), shots, "{puzzle:?}");
    }
}

fn shooter(draw: &mut Draw, length: usize, known: usize, window: usize, discard: bool) -> Puzzle {
    let queue = Queue::new(&draw.balls(known, 4), window, discard).unwrap();
    Puzzle::new(draw.chain(length, 4, 3), queue)
}

/// Random queues of every window on 20 to 99 balls, a third of them on several tracks.
fn long_shooters() -> Vec<Puzzle> {
    let mut draw = Draw::new(32);
    let puzzle = |i: usize| {
        let mut puzzle = shooter(&mut draw, 20 + i, 60, 1 + i % 4, i % 8 < 4);
        if i.is_multiple_of(3) {
            puzzle.chain = draw.with_breaks(&puzzle.chain, 2);
        }
        puzzle
    };
    (0..80).map(puzzle).collect()
}

#[test]
fn bound_is_at_least_that_of_the_balls_in_reach_as_a_free_hand() {
    let mut solver = solver(Method::Auto);
    solver.limits.work = Some(30_000_000);
    for mut puzzle in long_shooters() {
        let report = solver.solve(&puzzle).unwrap();
        assert!(replay(&solver, &puzzle, &report).is_some(), "{puzzle:?}");
        let Supply::Queue(queue) = puzzle.supply.clone() else { unreachable!() };
        puzzle.supply = hand_of(&queue.balls()[..report.lower_bound + queue.window() - 1]).into();
        assert!(par(&mut solver, &puzzle).is_some_and(|par| par <= report.lower_bound));
    }
}

/// The README says so, and the worst such row of docs/performance.md has 48 in 50 proven.
#[test]
fn only_a_few_random_queues_in_a_hundred_end_without_a_proof() {
    let puzzles = long_shooters();
    assert_proven_in_a_second(&puzzles, (puzzles.len() * 48).div_ceil(50), |_, _, _| ());
}

/// docs/performance.md has every puzzle of this kind proven within a frame. These are other draws than its own,
/// so they are held to that, at a nanosecond a unit, and not to its slowest time.
#[test]
fn best_effort_with_six_balls_on_a_long_chain_is_proven() {
    let (mut draw, mut solver) = (Draw::new(33), solver(Method::Auto));
    solver.limits.work = Some(16_000_000);
    for i in 0..20 {
        let mut puzzle = shooter(&mut draw, 128, 6, 2, i % 2 == 0);
        puzzle.goal = Goal::BestEffort;
        assert!(settled(&mut solver, &puzzle).is_some());
    }
}

#[test]
fn lack_of_memory_slows_a_search_and_does_not_end_it() {
    let queue = Queue::parse("GBBYBBBRWRGGRWBYYGG", 1, false).unwrap();
    let puzzle = Puzzle::new("BBBBBBBBRRGGGBBBRGGGGRRRWRWWWRRR".parse().unwrap(), queue);
    let [mut roomy, mut cramped] = [Method::Auto; 2].map(solver);
    cramped.limits.memory = Some(1 << 20);
    assert_eq!(settled(&mut cramped, &puzzle), settled(&mut roomy, &puzzle));
    let [less, more] = [roomy, cramped].map(|mut solver| solver.solve(&puzzle).unwrap().work);
    assert!(less < more, "the memory ran short");
}

//! What advice makes of the known balls, held against a search of every play.

use zuma::{Chain, Color, Feed, Goal, Hand, MatchLength, MoveScore, Puzzle, Queue, Solver, Task};

use super::plays::{Fate, Search, lengths};
use crate::check::finish;
use crate::draw::{Draw, hand_of};
use crate::oracle::Oracle;
use crate::plant::Planted;
use crate::size::size;

/// Under other rules than the plain ones, a search that may have used up its least allowance is given more.
const LEAST_ALLOWANCE: u64 = 125_000;
const AMPLE_EFFORT: u64 = 20_000_000;

/// Holds the hint and the scores to the search. Returns the best fate, and whether some shot that does
/// not overflow at once has a worse one.
fn check(solver: &mut Solver, puzzle: &Puzzle) -> (Fate, bool) {
    let mut report = finish(solver, Task::Advise, puzzle);
    let mut search = Search::of(puzzle);
    let start = search.start.clone();
    if !search.is_plain && report.work >= LEAST_ALLOWANCE {
        solver.effort = AMPLE_EFFORT;
        report = finish(solver, Task::Advise, puzzle);
    }
    let hint = report.hint;
    let judge = |&MoveScore { shot, score, .. }| (shot, score, search.first_fate(shot));
    let shots: Vec<_> = solver.scores().iter().map(judge).collect();
    let Some(&(hint, _, own)) = shots.iter().find(|it| Some(it.0) == hint) else {
        return Default::default();
    };
    let clears_in = shots.iter().filter_map(|it| it.2.clears_in).min();
    let lasts = shots.iter().map(|it| it.2.lasts).max().unwrap();
    assert_eq!(own.lasts, lasts, "{hint:?} for {puzzle:?}");
    for &(shot, score, fate) in &shots {
        assert_eq!(score == 1000.0, fate.lasts < lasts, "{shot:?} {fate:?} for {puzzle:?}");
        if let Some(shortest) = clears_in.filter(|_| score == 0.0) {
            assert!(
                fate.clears_in == clears_in || search.always_clears(&start, shot, shortest - 1),
                "{shot:?} {fate:?} against {shortest} for {puzzle:?}"
            );
        }
    }
    (Fate { clears_in, lasts }, shots.iter().any(|it| (1..lasts).contains(&it.2.lasts)))
}

/// Gives a puzzle any of a mask, fixed odds, and a room of at most `most_room` on each track.
fn restrict(draw: &mut Draw, puzzle: &mut Puzzle, most_room: usize) {
    if !draw.one_in(6) {
        puzzle.room = lengths(&puzzle.chain).map(|_| draw.between(0, most_room) as u32).collect();
    }
    if draw.one_in(2) {
        puzzle.odds = std::array::from_fn(|_| draw.between(0, 3) as u32);
    }
    if draw.one_in(4) {
        puzzle.mask = (0..=puzzle.chain.len()).map(|_| !draw.one_in(3)).collect();
    }
}

/// Tells each track's feed, or a part of it, or nothing.
fn tell_feed(draw: &mut Draw, puzzle: &mut Puzzle) {
    let feed = |_| {
        let per_shot = (!draw.one_in(6)).then(|| draw.between(0, 8) as f32 / 4.0);
        let coming = [None, None, Some(0), Some(draw.between(1, 4) as u32)][draw.between(0, 3)];
        Feed::new(per_shot, coming, [0.0, 0.75, 2.0, 6.0][draw.between(0, 3)]).unwrap()
    };
    puzzle.feed = lengths(&puzzle.chain).map(feed).collect();
}

/// Gives a puzzle other rules, and at times odds of special balls.
fn add_pieces(draw: &mut Draw, puzzle: &mut Puzzle) {
    draw.add_pieces(puzzle);
    if draw.one_in(4) {
        puzzle.special_odds = std::array::from_fn(|_| [0, 0, 10, 100][draw.between(0, 3)]);
    }
    if draw.one_in(2) {
        tell_feed(draw, puzzle);
    }
}

/// A puzzle with a play of this many shots that clears it, if there is room.
fn planted(draw: &mut Draw, shots: usize, window: usize, discard: bool) -> Puzzle {
    let breaks = usize::from(draw.one_in(4));
    let mut play = Planted::empty([3, 3, 4, 5][draw.between(0, 3)], breaks);
    let colors = draw.between(2, 4);
    (0..shots).for_each(|_| play.undo(draw, colors));
    play.deal(draw, window, discard, Goal::Clear)
}

fn balls_of(puzzle: &Puzzle) -> Vec<Color> {
    Oracle::of(puzzle).1.balls
}

#[test]
fn hint_starts_a_shortest_clear_of_the_known_balls() {
    check_clears(60, |_, _| {});
}

#[test]
fn clear_counts_only_if_it_comes_before_any_ball_of_the_feed() {
    check_clears(63, tell_feed);
}

#[test]
fn hint_starts_a_shortest_clear_under_any_rules() {
    check_clears(65, add_pieces);
}

#[test]
fn every_clear_in_two_shots_is_found_on_longer_chains_under_any_rules() {
    let (mut draw, mut solver, mut clears) = (Draw::new(67), Solver::new().unwrap(), 0);
    solver.effort = 1;
    for _ in 0..size(150, 400) {
        let mut puzzle = planted(&mut draw, 2, 2, false);
        puzzle.supply = hand_of(&balls_of(&puzzle)[..2]).into();
        // Pairs around a chain pop with it, and put its ends far from the shots.
        let mut chain = puzzle.chain.to_vec();
        for color in Color::all().skip(4).take(draw.between(1, 4)) {
            chain = [&[color; 3], &chain[..], &[color; 2]].concat();
        }
        puzzle.chain = Chain::new(&chain).unwrap();
        draw.add_pieces(&mut puzzle);
        let shortest = check(&mut solver, &puzzle).0.clears_in;
        let mut search = Search::of(&puzzle);
        for it in solver.scores().iter().filter(|_| shortest == Some(2)) {
            let clears = search.first_fate(it.shot).clears_in == shortest;
            assert_eq!(it.score == 0.0, clears, "{it:?} for {puzzle:?}");
        }
        clears += usize::from(shortest == Some(2));
    }
    assert!(clears > 0);
}

fn check_clears(seed: u64, tell: fn(&mut Draw, &mut Puzzle)) {
    let (mut draw, mut solver) = (Draw::new(seed), Solver::new().unwrap());
    let (mut by_length, mut forbidden) = ([0; 6], 0);
    for i in 0..size(400, 900) {
        let (shots, window, discard) = (draw.between(2, 4), draw.between(1, 4), draw.one_in(3));
        let mut puzzle = planted(&mut draw, shots, window, discard);
        let balls = balls_of(&puzzle);
        if puzzle.chain.len() > [0, 0, 40, 30, 22, 12, 0, 0, 0, 0, 0][balls.len()] {
            continue;
        }
        if draw.one_in(6) {
            puzzle.supply = hand_of(&balls[..shots]).into();
        }
        restrict(&mut draw, &mut puzzle, 2);
        tell(&mut draw, &mut puzzle);
        solver.effort = [1, 100_000][i % 2];
        let clears_in = check(&mut solver, &puzzle).0.clears_in;
        by_length[clears_in.unwrap_or(0)] += 1;
        forbidden += usize::from(solver.solve(&puzzle).unwrap().shots != clears_in);
    }
    assert!(by_length[..5].iter().all(|&count| count > 0) && forbidden > 0, "{by_length:?}");
}

#[test]
fn hint_overflows_as_late_as_the_known_balls_allow() {
    check_overflows(61, 1500, 2, |_, _| {});
}

#[test]
fn hint_overflows_as_late_as_the_told_feed_and_its_recoil_allow() {
    check_overflows(64, 1500, 5, tell_feed);
}

#[test]
fn hint_overflows_as_late_as_the_known_balls_allow_under_any_rules() {
    check_overflows(66, 500, 2, add_pieces);
}

fn check_overflows(seed: u64, puzzles: usize, most_room: usize, tell: fn(&mut Draw, &mut Puzzle)) {
    let (mut draw, mut solver) = (Draw::new(seed), Solver::new().unwrap());
    let (mut avoided, mut put_off) = ([0; 6], 0);
    for i in 0..puzzles {
        let (known, colors) = (draw.between(2, 5), draw.between(2, 5));
        let (match_length, length) = (draw.between(3, 5), draw.between(3, 12));
        // Short runs leave few pops, and so make traps.
        let longest_run = draw.between(2, match_length);
        let mut chain = draw.chain(length, colors, longest_run);
        if draw.one_in(4) {
            chain = draw.with_breaks(&chain, 1);
        }
        let balls = draw.balls(known, colors);
        let queue = Queue::new(&balls, [1, 1, 2, 3][draw.between(0, 3)], draw.one_in(10)).unwrap();
        let mut puzzle = Puzzle::new(chain, queue);
        puzzle.match_length = MatchLength::new(match_length).unwrap();
        if draw.one_in(8) {
            puzzle.supply = hand_of(&balls).into();
        }
        restrict(&mut draw, &mut puzzle, most_room);
        tell(&mut draw, &mut puzzle);
        if known > 3 && puzzle.room.is_empty() {
            continue;
        }
        solver.effort = [1, 100_000][i % 2];
        let (best, has_trap) = check(&mut solver, &puzzle);
        avoided[known] += usize::from(has_trap && best.lasts == usize::MAX);
        put_off += usize::from(has_trap && best.lasts < usize::MAX);
    }
    assert!(avoided[2..].iter().all(|&count| count > 0) && put_off > 0, "{avoided:?}");
}

#[test]
fn every_recorded_clear_is_taken_and_every_recorded_trap_avoided() {
    let mut solver = Solver::new().unwrap();
    for line in include_str!("../../cases/sure.tsv").lines().skip(1) {
        let cells: Vec<_> = line.split('\t').collect();
        let queue = Queue::parse(cells[2], cells[4].parse().unwrap(), cells[5] == "1").unwrap();
        let mut puzzle = Puzzle::new(cells[1].parse().unwrap(), queue);
        puzzle.match_length = MatchLength::new(cells[3].parse().unwrap()).unwrap();
        for flag in cells[6].split("--").skip(1) {
            match flag.trim().split_once(' ').unwrap() {
                ("room", room) => puzzle.room = vec![room.parse().unwrap()],
                ("odds", odds) => {
                    let odds: Hand = odds.parse().unwrap();
                    puzzle.odds = std::array::from_fn(|i| odds.count(Color::new(i as u8).unwrap()));
                }
                (_, ranges) => {
                    puzzle.mask = vec![false; puzzle.chain.len() + 1];
                    for (from, to) in ranges.split(',').map(|it| it.split_once("..").unwrap()) {
                        puzzle.mask[from.parse().unwrap()..=to.parse().unwrap()].fill(true);
                    }
                }
            }
        }
        let best = check(&mut solver, &puzzle).0;
        assert!(
            if cells[0] == "clear" { best.clears_in == Some(2) } else { best.lasts >= 2 },
            "{line}"
        );
    }
}

#[test]
fn clear_of_two_shots_is_found_at_any_effort_on_the_longest_chain() {
    let half = "RRYYBB".repeat(85);
    let chain = format!("{half}G{}", half.chars().rev().collect::<String>());
    let mut solver = Solver::new().unwrap();
    solver.effort = 1;
    let mut puzzle = Puzzle::new(chain.parse().unwrap(), Queue::parse("GGRY", 4, false).unwrap());
    puzzle.room = vec![1];
    let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
    assert_eq!((hint.slot, hint.color.letter()), (Some(half.len()), 'G'));
}

#[test]
fn long_known_queue_is_played_in_par() {
    let (mut draw, mut solver) = (Draw::new(62), Solver::new().unwrap());
    solver.effort = 20_000_000;
    for window in [1, 2, 4] {
        let mut balls = draw.balls(Queue::MAX_BALLS, 4);
        let queue = |balls: &[Color]| Queue::new(balls, window, true).unwrap();
        let mut puzzle = Puzzle::new(draw.chain(24, 4, 3), queue(&balls));
        puzzle.odds = [1, 1, 1, 1, 0, 0, 0, 0];
        for _ in 0..solver.solve(&puzzle).unwrap().shots.unwrap() {
            let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
            puzzle.chain.shoot(hint, puzzle.match_length).unwrap();
            balls.remove(hint.window_index);
            puzzle.supply = queue(&balls).into();
        }
        assert_eq!(puzzle.chain, Chain::default());
    }
}

#[test]
fn ball_that_is_drawn_again_can_make_a_shorter_clear_certain() {
    // The known balls take five shots. But once the reds are gone, the next ball can only be yellow.
    let mut puzzle = Puzzle::new("RRYY".parse().unwrap(), Queue::parse("RRRRY", 1, false).unwrap());
    let mut solver = Solver::new().unwrap();
    assert_eq!(check(&mut solver, &puzzle).0.clears_in, Some(5));
    let hint = finish(&mut solver, Task::Advise, &puzzle).hint.unwrap();
    puzzle.chain.shoot(hint, puzzle.match_length).unwrap();
    assert_eq!(puzzle.chain.to_string(), "YY");
}

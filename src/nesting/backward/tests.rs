//! The backward search alone, with no other tactic to cover for it. It speaks of plays of just one length, so any
//! winning play tests it, however wasteful.

use std::collections::HashSet;

use oorandom::Rand32;

use super::*;
use crate::proof::{Job, Record};
use crate::rules::{Chain, Mask, MatchLength, Position, Puzzle, Shot};

fn below(random: &mut Rand32, end: usize) -> usize {
    random.rand_range(0..end as u32) as usize
}

/// A chain that some shot turns into `after`, with that shot. It may pop with a cascade, split a run, or be of no use.
fn undo(
    random: &mut Rand32,
    after: &[Color],
    colors: usize,
    whole: MatchLength,
) -> (Vec<Color>, Color) {
    loop {
        let (mut chain, mut slot) = (after.to_vec(), below(random, after.len() + 1));
        let color = if slot < chain.len() && below(random, 3) > 0 {
            chain.remove(slot)
        } else {
            for _ in 0..below(random, 4) {
                let pieces = [0; 2].map(|_| {
                    let longest =
                        if below(random, 8) == 0 { whole.get() + 1 } else { whole.get() - 1 };
                    1 + below(random, longest)
                });
                chain.splice(
                    slot..slot,
                    vec![Color::from_index(below(random, colors)); pieces[0] + pieces[1]],
                );
                slot += pieces[0];
            }
            let color = Color::from_index(below(random, colors));
            chain.splice(slot..slot, vec![color; whole.get() - 1 + below(random, 8) / 7]);
            color
        };
        let mut played = Chain::new(&chain).unwrap();
        if played.shoot(Shot::new(slot, color), whole).is_ok()
            && *played == *after
            && chain.iter().any(|ball| !ball.is_break())
        {
            return (chain, color);
        }
    }
}

/// A puzzle whose queue has a winning play of just `shots` shots, and then only what fills the window, or less.
fn planted(random: &mut Rand32, shots: usize) -> Puzzle {
    let whole = MatchLength::new([3, 3, 3, 4, 5][below(random, 5)]).unwrap();
    let (colors, window, discard) =
        (2 + below(random, 7), 1 + below(random, 4), below(random, 3) == 0);
    let mut chain = vec![Color::BREAK; below(random, 8) / 6];
    let mut balls: Vec<_> = (0..below(random, 2 * window).min(window - 1))
        .map(|_| Color::from_index(below(random, colors)))
        .collect();
    for shot in 0..shots {
        let mut color = Color::from_index(below(random, colors));
        if !discard || shot == 0 || below(random, 4) > 0 {
            (chain, color) = undo(random, &chain, colors, whole);
        }
        balls.insert(below(random, window.min(balls.len() + 1)), color);
    }
    let mut puzzle =
        Puzzle::new(Chain::new(&chain).unwrap(), Queue::new(&balls, window, discard).unwrap());
    puzzle.match_length = whole;
    puzzle
}

/// What the search makes of each of some lengths in turn. A record replays each plan.
fn search(
    meter: &Meter,
    backward: &mut Backward,
    puzzle: &Puzzle,
    lengths: impl Iterator<Item = u32>,
) -> Vec<Progress> {
    let record = Record::default();
    let job = Job::new(meter, &record, puzzle);
    backward.clear();
    let mut work_on = |shots| match Backward::first_work(Sequel::of(&job), shots) {
        Some(_) => meter.finish(backward.work_on(Sequel::of(&job), shots, 2_000_000)).unwrap(),
        None => Progress::Open,
    };
    lengths.map(&mut work_on).collect()
}

fn planted_plays_are_not_ruled_out(plays: usize) {
    let (mut random, mut backward, mut planned) = (Rand32::new(21), Backward::default(), 0);
    let meter = Meter::default();
    for number in 0..plays {
        let shots = 1 + number as u32 % 24;
        let puzzle = planted(&mut random, shots as usize);
        // Shorter plays come first, so that what is learned about them is put to the test too.
        let found = search(&meter, &mut backward, &puzzle, shots.saturating_sub(2).max(1)..=shots);
        assert_ne!(found.last(), Some(&Progress::RuledOut), "{shots} shots clear {puzzle:?}");
        planned += usize::from(found.last() == Some(&Progress::Planned));
    }
    println!("{planned} of {plays} planned");
    assert!(2 * planned > plays, "most are searched to the end");
}

#[test]
fn no_planted_play_is_ruled_out() {
    planted_plays_are_not_ruled_out(1200);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_no_planted_play_is_ruled_out() {
    planted_plays_are_not_ruled_out(200_000);
}

/// Planted plays that are lost with one small slip, which only one in thousands shows.
#[test]
fn plays_that_need_a_rare_step_are_planned() {
    let (meter, mut backward) = (Meter::default(), Backward::default());
    for (chain, balls, window, shots) in [
        // A lost group sets off a cascade.
        ("W", "GWGWWG", 2, 6),
        ("/PR", "BRPPRPBB", 1, 8),
        // A moment that has failed comes again with other quotas.
        ("BBBBBBBWWBWRBBGGBRRWYYBW", "GBYYBWB", 1, 7),
        // One separator stands between two holes.
        ("GPPWWYYCCYYWPPPBBCCBCCPBGG", "BCCCYB", 2, 5),
    ] {
        let queue = Queue::parse(balls, window, false).unwrap();
        let puzzle = Puzzle::new(chain.parse().unwrap(), queue);
        let found = search(&meter, &mut backward, &puzzle, shots - 2..=shots);
        assert_eq!(found.last(), Some(&Progress::Planned), "{puzzle:?}");
    }
}

/// For each number of shots from 1 on, whether some play first clears the chain with that shot.
fn winning_lengths(puzzle: &Puzzle) -> Vec<bool> {
    let (meter, record, mut storage) = (Meter::default(), Record::default(), Buffer::default());
    let job = Job::new(&meter, &record, puzzle);
    let mut layer = HashSet::from([(job.start.chain.to_vec(), job.start.stock)]);
    let mut advance = |_| {
        let mut wins = false;
        for (chain, stock) in std::mem::take(&mut layer) {
            let position = Position::new(&chain, stock);
            for shot in position.legal_shots(&job.game, Mask::default()) {
                let after = meter.finish(job.play(position, shot, &mut storage)).unwrap();
                wins |= after.is_cleared();
                layer.extend((!after.is_cleared()).then(|| (after.chain.to_vec(), after.stock)));
            }
        }
        wins
    };
    (0..job.game.shots_left(job.start.stock)).map(&mut advance).collect()
}

fn lengths_equal_exhaustive_search(puzzles: usize, most_balls: usize) {
    let (mut random, meter, mut backward) =
        (Rand32::new(22), Meter::default(), Backward::default());
    // The lengths with no play and those with one, and how many of each it settles.
    let (mut lengths, mut settled) = ([0; 2], [0; 2]);
    while lengths[1] < puzzles {
        let shots = 2 + below(&mut random, most_balls - 1);
        let mut puzzle = planted(&mut random, shots);
        let crate::Supply::Queue(queue) = &puzzle.supply else { unreachable!() };
        let mut balls = queue.balls().to_vec();
        let places = [0; 2].map(|_| below(&mut random, balls.len()));
        balls.swap(places[0], places[1]);
        puzzle.supply = Queue::new(&balls, queue.window(), queue.allows_discard()).unwrap().into();
        if balls.len() > most_balls || puzzle.chain.len() + 3 * balls.len() > 26 {
            continue;
        }
        let wins = winning_lengths(&puzzle);
        for (found, wins) in
            search(&meter, &mut backward, &puzzle, 1..=wins.len() as u32).into_iter().zip(wins)
        {
            assert_ne!(
                found,
                if wins { Progress::RuledOut } else { Progress::Planned },
                "{puzzle:?}"
            );
            lengths[usize::from(wins)] += 1;
            settled[usize::from(wins)] +=
                usize::from(matches!(found, Progress::RuledOut | Progress::Planned));
        }
    }
    println!("{settled:?} of {lengths:?} ruled out and planned");
    assert!((0..2).all(|kind| 2 * settled[kind] > lengths[kind]), "{settled:?} of {lengths:?}");
}

#[test]
fn short_queues_have_the_lengths_that_exhaustive_search_finds() {
    lengths_equal_exhaustive_search(400, 5);
}

#[test]
#[ignore = "takes minutes"]
fn in_full_short_queues_have_the_lengths_that_exhaustive_search_finds() {
    lengths_equal_exhaustive_search(20_000, 7);
}
